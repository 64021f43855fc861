"""Keeping the program's log off the full screen. Elsewhere it goes to standard error at once."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import MemoryHandler


@contextmanager
def log_held_back() -> Iterator[None]:
    """What is logged within the block is written to standard error after it."""
    logger = logging.getLogger("uno_tui")
    held = MemoryHandler(sys.maxsize, flushLevel=sys.maxsize, target=logging.lastResort)
    logger.addHandler(held)
    try:
        yield
    finally:
        logger.removeHandler(held)
        held.close()
