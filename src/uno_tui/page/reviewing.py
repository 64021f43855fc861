"""One page's review of a finished match. It outlasts that match's table."""

from contextlib import suppress

from uno_tui.bots.findings import Mistake, Review
from uno_tui.table.protocol import Connection, NoReplay, Replayed, Report, Snapshot, Viewpoint


class Reviewing:
    """What the coach has found in a match, and which of its positions the person has tried."""

    def __init__(self, connection: Connection, now: Snapshot) -> None:
        self.connection = connection
        self.now = now
        self.report: Report | None = None
        self.review: Review | None = None
        self.tries: dict[int, str] = {}  # the coach's verdict, by the index of a mistake

    async def judge(self) -> None:
        with suppress(NoReplay):  # the others have taken the round back
            self.report = await self.connection.report()
            self.review = await self.connection.review(Viewpoint(0, self.now.home))

    async def reword(self) -> None:
        """Judge again, in a new language. A position that has been tried keeps its answer open."""
        await self.judge()
        for mistake in self.review.mistakes if self.review else ():
            if mistake.index in self.tries:
                self.tries[mistake.index] = mistake.told

    def puzzle(self, index: str) -> tuple[Mistake, Replayed] | None:
        """Return the mistake at an index with its position, if it can be tried again."""
        for mistake in self.review.mistakes if self.review else ():
            if mistake.setting and str(mistake.index) == index:
                return mistake, self.connection.replay(Viewpoint(mistake.index, self.now.home))
        return None
