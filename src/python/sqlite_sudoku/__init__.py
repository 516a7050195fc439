"""Loads the SQLite extension sudoku, whose SQL functions audit, solve, rate and make puzzles."""

import sqlite3
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Protocol

__all__ = ["Connection", "load", "loadable_path"]
__version__ = version("sqlite-sudoku")


class Connection(Protocol):
    """A connection of sqlite3, or of a module like it, such as apsw."""

    def enable_load_extension(self, enable: bool, /) -> object: ...
    def load_extension(self, path: str, /) -> object: ...


def loadable_path() -> str:
    """The full path of the module's file, for any program that loads SQLite extensions."""
    suffix = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
    return str(Path(__file__).resolve().with_name("sudoku" + suffix))


def load(connection: Connection) -> None:
    """Adds the sudoku functions to the connection, and leaves extension loading as it was.

    Raises sqlite3.NotSupportedError in a Python that cannot load extensions.
    """
    if hasattr(connection, "enable_load_extension"):
        enable, load_extension = connection.enable_load_extension, connection.load_extension
    elif hasattr(connection, "enableloadextension") and hasattr(connection, "loadextension"):
        # Older releases of apsw, such as Debian 12's.
        enable, load_extension = connection.enableloadextension, connection.loadextension
    elif hasattr(connection, "cursor"):
        raise sqlite3.NotSupportedError(
            f"This Python ({sys.executable}) was built unable to load SQLite extensions. "
            "Use one that can, such as Debian's /usr/bin/python3 or conda-forge's; or connect with "
            "apsw; or rebuild it with --enable-loadable-sqlite-extensions (for pyenv, put that in "
            "PYTHON_CONFIGURE_OPTS)."
        )
    else:
        raise TypeError(f"load() takes a SQLite connection, not {type(connection).__name__}")

    # SQLite adds the suffix last, and reports only its last try: "no sudoku.so.so" would hide why.
    path = str(Path(loadable_path()).with_suffix(""))
    try:
        load_extension(path)  # in Python 3.11, trying is the only way to ask whether loading is on
    except Exception as error:  # each library has its own classes
        if not str(error).endswith("not authorized"):
            raise
    else:
        return

    enable(True)
    try:
        load_extension(path)
    finally:
        enable(False)  # or any query could call load_extension()
