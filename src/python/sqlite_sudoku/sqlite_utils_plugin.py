"""Gives every connection of sqlite-utils the sudoku functions."""

from sqlite_utils import hookimpl

from . import Connection
from ._plugin import load_or_warn


@hookimpl
def prepare_connection(conn: Connection) -> None:
    load_or_warn(conn)
