"""The installed package with apsw, sqlite-utils and Datasette, and the recipes of its manual."""

import contextlib
import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import Mock

import apsw
import sqlite_utils
from datasette.app import Datasette

import sqlite_sudoku
from sqlite_sudoku import datasette_plugin, sqlite_utils_plugin

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "python.md"
GRID = ".....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....."


class Connections(unittest.TestCase):
    def test_apsw_takes_the_functions(self):
        with contextlib.closing(apsw.Connection(":memory:")) as db:
            sqlite_sudoku.load(db)
            self.assertEqual(list(db.execute("SELECT sudoku_clues(?)", [GRID])), [(26,)])

    def test_apsw_keeps_loading_as_it_was(self):
        for was_on, answer in (True, "absent"), (False, "not authorized"):
            with contextlib.closing(apsw.Connection(":memory:")) as db:
                db.enable_load_extension(was_on)
                sqlite_sudoku.load(db)
                self.assertRaisesRegex(apsw.Error, answer, db.load_extension, "absent")

    def test_sqlite_utils_keeps_loading_on(self):
        connection = sqlite3.connect(":memory:")
        connection.enable_load_extension(True)
        with contextlib.closing(sqlite_utils.Database(connection)):
            self.assertRaisesRegex(sqlite3.Error, "absent", connection.load_extension, "absent")

    def test_sqlite_utils_has_them_unasked(self):
        with contextlib.closing(sqlite_utils.Database(memory=True)) as db:
            db["games"].insert_all([{"puzzle": GRID}, {"puzzle": GRID[1:]}])
            findings = db.execute("SELECT id, finding FROM sudoku_audit").fetchall()
        self.assertEqual(findings, [(2, "malformed")])

    def test_a_python_that_cannot_load_gets_a_warning_and_keeps_its_tools(self):
        with self.assertLogs("sqlite_sudoku") as logs:
            for plugin in datasette_plugin, sqlite_utils_plugin:
                plugin.prepare_connection(Mock(spec=["cursor"]))
        (warning,) = logs.output
        self.assertRegex(warning, "plug-in is off.*unable to load")


class DamagedModule(unittest.TestCase):
    def run_tool(self, *arguments):
        """What the tool prints with a package whose module is damaged, after it has warned once."""
        folder = self.enterContext(tempfile.TemporaryDirectory())
        package = Path(folder, "sqlite_sudoku")
        shutil.copytree(Path(sqlite_sudoku.__file__).parent, package)
        (package / "sudoku.so").write_text("no library")
        tool = subprocess.run(
            [sys.executable, "-W", "error::RuntimeWarning", "-m", *arguments],
            env={**os.environ, "PYTHONPATH": folder},
            capture_output=True,
            text=True,
        )
        self.assertEqual(tool.returncode, 0, tool.stderr)
        self.assertEqual(len(re.findall("plug-in is off.*too short", tool.stderr)), 1, tool.stderr)
        return tool.stdout

    def test_sqlite_utils_goes_on(self):
        self.assertEqual(self.run_tool("sqlite_utils", ":memory:", "SELECT 7 n"), '[{"n": 7}]\n')

    def test_datasette_goes_on(self):
        self.assertIn(
            f">{GRID}<", self.run_tool("datasette", "--get", f"/_memory?sql=SELECT'{GRID}'")
        )


class DatasettePages(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "app.db")
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("CREATE TABLE games (puzzle TEXT)")
            db.execute("INSERT INTO games VALUES (?), (?)", [GRID, GRID[1:]])
        self.client = Datasette([str(path)]).client

    async def get(self, path, **parameters):
        response = await self.client.get(path, params=parameters, follow_redirects=True)
        self.assertEqual(response.status_code, 200)
        return response

    async def page_of(self, value):
        return (await self.get("/app", sql="SELECT :value", value=value)).text

    async def test_a_query_can_audit(self):
        audit = await self.get("/app.json", sql="SELECT id, finding FROM sudoku_audit")
        self.assertEqual(audit.json()["rows"], [[2, "malformed"]])

    async def test_a_table_draws_its_grid_but_not_the_damaged_one(self):
        page = (await self.get("/app/games")).text
        self.assertEqual(page.count("aria-label='Sudoku grid'"), 1)
        self.assertIn(f">{GRID}<", page)
        self.assertIn(f">{GRID[1:]}<", page)

    async def test_other_layouts_and_labelled_sizes_are_drawn(self):
        rows = "\n".join(re.findall(".{9}", GRID))
        numbers = str([None if cell == "." else int(cell) for cell in GRID])
        for value in rows, numbers, "sudoku:4x4/2x2:1......2.3....4.":
            with self.subTest(value):
                self.assertIn("Sudoku grid", await self.page_of(value))

    async def test_ids_and_prose_are_left_alone(self):
        ids = ["7", "1234123412341234", "5f3a" * 16, "123e4567-e89b-12d3-a456-426614174000"]
        prose = ["", "Row 8 has a problem.", f"Solve this: {GRID}", f"Solve\n{GRID}\nfor me."]
        for value in *ids, *prose:
            with self.subTest(value):
                self.assertNotIn("Sudoku grid", await self.page_of(value))

    async def test_markup_in_a_value_stays_text(self):
        beside_a_picture = await self.page_of("sudoku:4x4/2x2:<b>1......2.3....4.</b>")
        self.assertIn("Sudoku grid", beside_a_picture)
        self.assertNotIn("<b>1", beside_a_picture)
        self.assertNotIn("<svg><b>", await self.page_of("<svg><b>1</b></svg>"))


class Manual(unittest.TestCase):
    def test_each_example_prints_what_the_manual_shows(self):
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))
        shutil.copy(sqlite_sudoku.loadable_path(), ".")
        manual = MANUAL.read_text()
        examples = re.findall(r"```python\n(.*?)```\n```text\n(.*?)```", manual, re.DOTALL)
        self.assertEqual(len(examples), manual.count("```python"))

        names = {}  # each example goes on from the one before
        for code, shown in examples:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(code, names)
            self.assertEqual(printed.getvalue(), shown, code)
