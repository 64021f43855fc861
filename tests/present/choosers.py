"""A person at a table, with no screen: all that a front end does besides drawing."""

from contextlib import asynccontextmanager

from tests.table.sitting import settle, sitting
from uno_tui.present import acting, keeping
from uno_tui.present.actions import ChooseCard, GiveAnswer, PlayCard
from uno_tui.present.choosing import Chosen
from uno_tui.present.scene import table_scene
from uno_tui.storage.settings import Settings
from uno_tui.text.tinted import plain


class Chooser:
    def __init__(self, room, connection):
        self.room, self.connection = room, connection
        self.now = connection.snapshot()
        home = self.now.home
        self.chosen = keeping.start_afresh(self.now, Chosen(viewer=home, anchor=home, player=home))

    @property
    def moves(self):
        return self.room.moves

    @property
    def scene(self):
        return table_scene(self.now, self.chosen, Settings())

    @property
    def status(self):
        return plain(self.scene.status)

    async def do(self, *actions):
        """Carry out actions, letting the bots answer each."""
        for action in actions:
            decision = acting.act(self.now, self.chosen, action)
            refusal = decision.command and self.connection.send(decision.command, self.now.revision)
            if not refusal:
                self.chosen = decision.chosen
            await self.look()
            if refusal:
                self.chosen = self.chosen.with_note(refusal.reason, refused=True)

    async def play(self, card):
        await self.do(ChooseCard(card), PlayCard(card))

    async def answer(self, label):
        answers = {answer.label: answer for answer in self.scene.question.answers}
        await self.do(GiveAnswer(answers[label].forms))

    async def look(self):
        """Take in what has happened at the table."""
        await settle()
        await self.room.wait(0)
        was, self.now = self.now, self.connection.snapshot()
        self.chosen = keeping.what_stands(was, self.now, self.chosen)
        self.chosen = keeping.pass_the_keyboard(self.now, self.chosen)


@asynccontextmanager
async def choosing_in(match, guests=(), **pace):
    async with sitting(match, guests, slowness=0, **pace) as room:
        person = Chooser(room, (await room.come()).seat)
        await person.look()
        yield person
