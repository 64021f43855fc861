"""What the commands print."""

import click
from rich.cells import cell_len, set_cell_size

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.art.themes import COLORLESS
from uno_tui.cli.options import chosen_rule_set, edition_called
from uno_tui.core.editions import DEFAULT_EDITION
from uno_tui.language import tr, trn, trp
from uno_tui.storage import labels
from uno_tui.storage.files import printable
from uno_tui.storage.library import Library, samples
from uno_tui.text.rulebook import every_rule, rulebook
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.rulebook import paint_sections

_WIDTH = 79


def print_rules(edition: str | None, rule_set: str | None) -> None:
    """Print the rules of an edition or of a rule set. Raises SetupError."""
    if rule_set is None:
        book = every_rule(edition_called(DEFAULT_EDITION if edition is None else edition))
    else:
        book = rulebook(chosen_rule_set(rule_set, edition).checked())
    deck, sections = Deck.of(Look(COLORLESS, pixels=False), book.names), [*book.rules, *book.pieces]
    page = Canvas(_WIDTH, paint_sections(Canvas(_WIDTH, 0), deck, sections, 0))
    paint_sections(page, deck, sections, 0)
    heading = trn(
        "{title}, for 2 to {count} player",
        "{title}, for 2 to {count} players",
        book.names.edition.most_players,
        title=book.title,
    )
    click.echo(f" {heading}\n")
    click.echo("\n".join(page.lines()))


def print_saves(library: Library) -> None:
    entries = library.entries()
    rows = [
        (
            trp("column", "Id"),
            trp("column", "Match"),
            trp("column", "How far"),
            trp("column", "Scores"),
            trp("column", "Last played"),
        )
    ]
    rows += [(printable(entry.id), *labels.row(entry)) for entry in entries]
    # The scores come last: with ten players they are by far the longest.
    rows = [(id_, name, how_far, played, scores) for id_, name, how_far, scores, played in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
    click.echo("\n".join(table) if entries else tr("There are no saved matches yet."))
    click.echo()
    click.echo(tr("Folder: {folder}", folder=printable(library.folders.saves, 500)))
    click.echo(tr("Samples: {files}", files=", ".join(sample.stem for sample in samples())))
