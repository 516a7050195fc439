"""What the two plug-ins share."""

import logging
from functools import cache

from . import Connection, load


def load_or_warn(connection: Connection) -> bool:
    """A plug-in runs unasked, so whatever keeps it from loading, its host must go on working."""
    try:
        load(connection)
    except Exception as error:
        warn_once(str(error))
        return False
    return True


@cache
def warn_once(reason: str) -> None:
    # Not warnings.warn, which raises under -W error.
    logging.getLogger("sqlite_sudoku").warning("The sudoku plug-in is off. %s", reason)
