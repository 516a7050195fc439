"""Gives every connection of Datasette the sudoku functions, and shows grids as pictures."""

import re
from functools import cache
from sqlite3 import Connection

from datasette import hookimpl
from datasette.utils import sqlite3  # Datasette's choice: the module serves one SQLite at a time
from markupsafe import Markup

from ._plugin import load_or_warn

LETTER = re.compile(r"[^\W\d_]")
SPELLED_BLANK = re.compile(r"null|none|nan|x", re.IGNORECASE)

# The stored text stays in reach, to be copied. Markup.format escapes it.
CELL = Markup(
    '<div class="sudoku">{picture}<details><summary>Text</summary>'
    '<pre style="white-space: pre-wrap; word-break: break-all">{text}</pre></details></div>'
)


@hookimpl
def prepare_connection(conn: Connection) -> None:
    load_or_warn(conn)


@hookimpl
def render_cell(value: object) -> Markup | None:
    if not isinstance(value, str) or is_prose(value) or not (db := drawing_connection()):
        return None
    (picture,) = db.execute("SELECT sudoku_format(?, 'svg')", [value]).fetchone()
    # The picture is safe as markup: nothing of the value is in it but the digits that were read.
    return CELL.format(picture=Markup(picture), text=value) if picture else None


def is_prose(text: str) -> bool:
    """The extension finds a grid among words too, but a picture would hide them."""
    return not text.startswith("sudoku:") and bool(LETTER.search(SPELLED_BLANK.sub("", text)))


@cache
def drawing_connection() -> Connection | None:
    """Our own, since drawing takes less time than a trip to one of Datasette's threads."""
    db: Connection = sqlite3.connect(":memory:", check_same_thread=False)
    return db if load_or_warn(db) else None
