"""The upgrade step of docs/reference/schemas.md, pasted at the prompt of the shell SQLITE_SHELL.

A prompt goes on after an error, which the SQL tests cannot imitate.
"""

import contextlib
import os
import re
import sqlite3
import subprocess
import tempfile
import unittest
from pathlib import Path

import sqlite_sudoku

MANUAL = (Path(__file__).parents[2] / "docs" / "reference" / "schemas.md").read_text()
STEP = re.sub(r"(?m)^-->.*\n", "", re.findall(r"(?s)```sql\n(\.bail on.*?)```", MANUAL)[0])

# The second puzzle is refused now. A step that fails at `puzzles` has already been through `early`.
SCHEMA = """
CREATE TABLE early (grid TEXT CHECK (sudoku_clues(grid) > 0));
CREATE TABLE puzzles (id INTEGER PRIMARY KEY, grid TEXT CHECK (sudoku_clues(grid) > 0), note);
CREATE TABLE plays (puzzle REFERENCES puzzles ON DELETE CASCADE);
CREATE TRIGGER forget AFTER DELETE ON puzzles BEGIN DELETE FROM plays; END;
PRAGMA ignore_check_constraints = ON;
INSERT INTO early VALUES (printf('%.81c', '.'));
INSERT INTO puzzles VALUES (1, sudoku_generate(1), zeroblob(100000));
INSERT INTO puzzles SELECT 2, grid, 'two' FROM early;
INSERT INTO plays VALUES (1), (2);
"""


class Pasted(unittest.TestCase):
    def setUp(self):
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))
        self.db = sqlite3.connect("my.db", isolation_level=None)
        self.addCleanup(self.db.close)
        sqlite_sudoku.load(self.db)
        self.db.executescript(SCHEMA)

    def rows(self, query):
        return self.db.execute(query).fetchall()

    def paste(self, before="", step=STEP):
        """What the shell says. The last COMMIT saves any harm that the step has left pending."""
        return subprocess.run(
            [os.environ["SQLITE_SHELL"], "-init", os.devnull, "-interactive", "my.db"],
            input=f".load '{sqlite_sudoku.loadable_path()}'\n{before}\n{step}COMMIT;\n",
            env={**os.environ, "HOME": ".", "SQLITE_HISTORY": os.devnull},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ).stdout

    def assert_refused(self, words, before="", step=STEP, lock=None):
        dump = list(self.db.iterdump())
        if lock:
            self.db.executescript(lock)
        said = self.paste(before, step)
        self.db.rollback()
        self.assertIn(words, said)
        self.assertEqual(list(self.db.iterdump()), dump)

    def test_it_sets_aside_only_the_refused_row(self):
        self.assertIn("Rows set aside", self.paste("PRAGMA foreign_keys = ON;\n.mode csv"))
        self.assertEqual(self.rows("SELECT id, length(note) FROM puzzles"), [(1, 100000)])
        self.assertEqual(self.rows("SELECT id, note FROM puzzles_to_mend"), [(2, "two")])
        self.assertEqual(self.rows("SELECT * FROM plays"), [(1,), (2,)])

    def test_odd_names_and_types_come_through(self):
        self.db.executescript("""
            CREATE TABLE "a ""b's" ("rowid", "order", "c,d" CHECK (sudoku_clues("c,d") IS NOT 0));
            INSERT INTO "a ""b's" (oid, rowid, "order", "c,d")
            VALUES (5, 1, '007', NULL), (9, 1, 2.0, printf('%.81c', '.'))""")
        self.paste()
        self.assertEqual(self.rows('SELECT oid, * FROM "a ""b\'s"'), [(5, 1, "007", None)])
        self.assertEqual(self.rows('SELECT oid, * FROM "a ""b\'s_to_mend"'), [(9, 1, 2, "." * 81)])

    def test_a_copy_that_exists_stops_it(self):
        self.db.execute("CREATE TABLE puzzles_to_mend AS SELECT 7 AS id, '' AS grid, 1 AS note")
        self.assert_refused("already exists")

    def test_a_writer_stops_it(self):
        self.assert_refused("locked", lock="BEGIN IMMEDIATE")

    def test_a_reader_stops_it(self):
        self.assert_refused("locked", lock="BEGIN; SELECT * FROM plays")

    def test_a_full_disk_stops_it(self):
        ((pages,),) = self.rows("PRAGMA page_count")
        self.assert_refused("is full", f"PRAGMA max_page_count = {pages + 5};")

    def test_a_row_that_raises_on_its_way_back_stops_it(self):
        self.db.execute("CREATE TABLE risky (grid CHECK (sudoku_format(grid, grid) NOT NULL))")
        self.db.execute("INSERT INTO risky VALUES ('no such style')")
        self.assert_refused("sudoku_format")

    def test_a_transaction_that_keeps_foreign_keys_on_stops_it(self):
        self.assert_refused("Not upgraded: this", "PRAGMA foreign_keys = ON;\nBEGIN;")

    def test_a_temporary_trigger_stops_it(self):
        trigger = "CREATE TEMP TRIGGER t AFTER DELETE ON puzzles BEGIN DELETE FROM plays; END;"
        self.assert_refused("Not upgraded: this", trigger)

    def test_a_typo_stops_it_and_an_earlier_script_does_not_run(self):
        Path("sudoku-upgrade.tmp").write_text("DELETE FROM plays; RELEASE upgrade;\n")
        self.assert_refused("no such column", step=STEP.replace("instr(lower(sql)", "instr((sq)"))

    def test_a_shell_without_the_extension_says_so(self):
        self.assert_refused("no such function: sudoku_", ".open my.db")
