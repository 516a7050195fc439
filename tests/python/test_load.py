"""The installed package, with the standard library alone. Runs in any Python, able or not."""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import Mock, patch

import sqlite_sudoku

CAN_LOAD = hasattr(sqlite3.Connection, "enable_load_extension")


@unittest.skipUnless(CAN_LOAD, "this Python cannot load extensions")
class Loaded(unittest.TestCase):
    def setUp(self):
        self.db = sqlite3.connect(":memory:")
        self.addCleanup(self.db.close)
        sqlite_sudoku.load(self.db)

    def test_an_audit_finds_the_broken_puzzle(self):
        self.db.execute("CREATE TABLE games (puzzle TEXT)")
        self.db.execute("INSERT INTO games VALUES (sudoku_generate(1)), (?)", ["." * 80 + "1"])
        findings = self.db.execute("SELECT id, finding FROM sudoku_audit").fetchall()
        self.assertEqual(findings, [(2, "multiple")])

    def test_the_package_has_the_version_of_the_module(self):
        (version,) = self.db.execute("SELECT sudoku_version()").fetchone()
        self.assertEqual(sqlite_sudoku.__version__, version)

    def test_loading_that_was_off_stays_off(self):
        self.db.enable_load_extension(False)
        sqlite_sudoku.load(self.db)
        with self.assertRaisesRegex(sqlite3.OperationalError, "not authorized"):
            self.db.load_extension(sqlite_sudoku.loadable_path())
        with self.assertRaisesRegex(sqlite3.OperationalError, "not authorized"):
            self.db.execute("SELECT load_extension('absent')")

    def test_loading_that_was_on_stays_on(self):
        self.db.enable_load_extension(True)
        sqlite_sudoku.load(self.db)
        with self.assertRaisesRegex(sqlite3.OperationalError, "absent"):
            self.db.execute("SELECT load_extension('absent')")

    def test_a_damaged_module_is_named_and_leaves_loading_as_it_was(self):
        damaged = Path(self.enterContext(tempfile.TemporaryDirectory()), "sudoku.so")
        damaged.write_text("no library")
        self.enterContext(patch("sqlite_sudoku.loadable_path", return_value=str(damaged)))
        for was_on, answer in (True, "absent"), (False, "not authorized"):
            self.db.enable_load_extension(was_on)
            with self.assertRaisesRegex(sqlite3.OperationalError, "sudoku.so: file too short"):
                sqlite_sudoku.load(self.db)
            with self.assertRaisesRegex(sqlite3.OperationalError, answer):
                self.db.load_extension("absent")


class LookAlikes(unittest.TestCase):
    def test_the_older_names_of_apsw_serve(self):
        db = Mock(spec=["enableloadextension", "loadextension"])
        sqlite_sudoku.load(db)
        db.loadextension.assert_called_once_with(sqlite_sudoku.loadable_path().removesuffix(".so"))

    def test_a_python_that_cannot_load_is_told_what_to_do(self):
        db = Mock(spec=["cursor"]) if CAN_LOAD else sqlite3.connect(":memory:")
        with self.assertRaisesRegex(sqlite3.NotSupportedError, "unable to load.*/usr/bin/python3"):
            sqlite_sudoku.load(db)

    def test_a_file_name_is_no_connection(self):
        with self.assertRaisesRegex(TypeError, "takes a SQLite connection, not str"):
            sqlite_sudoku.load("games.db")


class Files(unittest.TestCase):
    def test_the_module_lies_in_a_typed_package(self):
        module = Path(sqlite_sudoku.loadable_path())
        self.assertTrue(module.is_absolute() and module.is_file())
        self.assertTrue(module.with_name("py.typed").exists())

    def test_the_command_lies_beside_python_and_audits(self):
        command = shutil.which("sudoku-audit", path=Path(sys.executable).parent)
        audit = subprocess.run([command], input="." * 80 + "1", capture_output=True, text=True)
        self.assertEqual(audit.returncode, 1)
        self.assertIn("<stdin>:1: multiple", audit.stdout)
