#!python
"""Installed as sudoku-audit where the command could not be built. pip completes the first line."""

import sys

print(
    "sudoku-audit: not built, because CMake found SQLite's headers but not its library.\n"
    "Install libsqlite3-dev (Debian, Ubuntu) or sqlite-devel (Fedora), or set\n"
    "CMAKE_ARGS=-DSUDOKU_SQLITE_SOURCE=FOLDER to a folder with sqlite3.c. Then install\n"
    "sqlite-sudoku again, with pip's --force-reinstall --no-cache-dir.",
    file=sys.stderr,
)
sys.exit(2)
