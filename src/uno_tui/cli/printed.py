"""What the commands print."""

import click

from uno_tui.core.editions import Edition
from uno_tui.text.names import Names
from uno_tui.text.rulebook import how_to_play, the_pieces
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.rulebook import paint_sections
from uno_tui.ui.themes import COLORLESS

_WIDTH = 79


def print_rules(edition: Edition) -> None:
    deck = Deck.of(Look(COLORLESS, pixels=False), Names(edition, ()))
    sections = [*how_to_play(edition, None), *the_pieces(edition, None)]
    page = Canvas(_WIDTH, paint_sections(Canvas(_WIDTH, 0), deck, sections, art.SMALL))
    paint_sections(page, deck, sections, art.SMALL)
    click.echo(f" {edition.title}, for 2 to {edition.most_players} players\n")
    click.echo("\n".join(page.lines()))
