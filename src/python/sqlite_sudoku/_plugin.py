"""What the two plug-ins share."""

import sqlite3
import warnings

from . import Connection, load


def load_or_warn(connection: Connection) -> bool:
    """A plug-in runs unasked, so in a Python that cannot load it, its host must go on working."""
    try:
        load(connection)
    except sqlite3.NotSupportedError as error:
        warnings.warn(f"The sudoku plug-in is off. {error}", RuntimeWarning, stacklevel=1)
        return False
    return True
