"""Keeping the program's log off the full screen. Elsewhere it goes to standard error at once."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def log_held_back() -> Iterator[None]:
    """Hold back what is logged within the block, and write it to standard error after it."""
    logger = logging.getLogger("uno_tui")
    held = logging.StreamHandler(io.StringIO())
    logger.addHandler(held)
    try:
        yield
    finally:
        logger.removeHandler(held)
        print(held.stream.getvalue(), end="", file=sys.stderr)
