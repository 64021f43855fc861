"""Click in the reader's language: our help is worded when it is shown, and so are its own words."""

import sys
from collections.abc import Callable
from typing import Any

import click

from uno_tui.language import Phrase, phrase, tr

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

# Each place is filled with the field that click has there, and fills afterwards.
_CLICKS_WORDS = (
    phrase("Usage:"),
    # Translators: a heading in the help of a command, over its flags.
    phrase("Options"),
    phrase("Commands"),
    phrase("default: {value}", value="{default}"),
    # Translators: of a flag that must be given.
    phrase("required"),
    phrase("Error: {reason}", reason="{message}"),
    phrase("No such command {command}.", command="{name!r}"),
    phrase("No such option {flag}.", flag="{name!r}"),
    phrase("Did you mean {word}?", word="{possibility}"),
    phrase("(Did you mean one of: {words}?)", words="{possibilities}"),
    phrase("Missing command."),
    # Translators: the argument's name follows.
    phrase("Missing argument"),
    # Translators: the flag follows.
    phrase("Missing option"),
    phrase("Got unexpected extra argument ({text})", text="{args}"),
    phrase("Got unexpected extra arguments ({text})", text="{args}"),
    phrase("Option {flag} requires an argument.", flag="{name!r}"),
    phrase("Option {flag} does not take a value.", flag="{name!r}"),
    phrase("Invalid value for {flag}: {reason}", flag="{param_hint}", reason="{message}"),
    phrase("{text} is not one of {choices}.", text="{value!r}", choices="{choices}"),
    phrase("{text} does not match the format {format}.", text="{value!r}", format="{format}"),
    phrase("{number} is not in the range {range}.", number="{value}", range="{range}"),
)
_OURS = {words.english.format_map(words.places): words for words in _CLICKS_WORDS} | {
    # Click would put an English word into it, and every number that we take is whole.
    "{value!r} is not a valid {number_type}.": phrase(
        "{text} is not a valid integer.", text="{value!r}"
    )
}


def translate_clicks_own_words() -> None:
    """Take the place of gettext in click, as that has one language for the whole process.

    Words that another release of click spells differently stay English.
    """

    def gettext(english: str) -> str:
        return str(_OURS.get(english, english))

    def ngettext(one: str, many: str, count: int) -> str:
        return gettext(one if count == 1 else many)

    modules = (click.core, click.exceptions, click.formatting, click.parser, click.termui)
    for module in (*modules, click.types):
        vars(module).update(_=gettext, ngettext=ngettext)


class Option(click.Option):
    """A flag whose help is a Phrase."""

    def __init__(self, *args: Any, help: Phrase | None = None, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self._help = help

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = str(self._help or "")
        return super().get_help_record(ctx)


class Command(click.Command):
    """A command whose help is a Phrase."""

    def __init__(self, *args: Any, help: Phrase, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self._help = help

    def get_short_help_str(self, limit: int = 45) -> str:
        self.help = str(self._help)
        return super().get_short_help_str(sys.maxsize)  # a long one goes on in the next line

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = str(self._help)
        super().format_help(ctx, formatter)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if flag := super().get_help_option(ctx):
            flag.help = tr("Show this message and exit.")
        return flag


class Group(Command, click.Group):
    """A command that has others under it."""

    command_class = Command


def option(*names: str, **settings: Any) -> Decorator:
    """Add an Option to a command."""
    return click.option(*names, cls=Option, **settings)
