"""Computer players. They see one seat's View and nothing else."""

from uno_tui.bots.base import Bot
from uno_tui.bots.levels import create_bot

__all__ = ["Bot", "create_bot"]
