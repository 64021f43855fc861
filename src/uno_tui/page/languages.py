"""A guest's choice of language, and the two controls that offer it."""

import htpy as h

from uno_tui.language import tr, trp
from uno_tui.language.choosing import AUTO, language_names
from uno_tui.page.controls import button, is_pressed, words_of

COOKIE = "uno-language"  # the script copies the choice into it, for what does not come by socket


def language_tag(code: str) -> str:
    """Write a language's code as HTML does: pt-BR."""
    return code.replace("_", "-")


def language_rows(chosen: str) -> h.Node:
    """Make the settings' list of languages."""
    rows = [
        button("row", "like", "language", code, aria_pressed=is_pressed(code == chosen))[
            h.span(lang=tag)[name]
        ]
        for code, name, tag in _choices()
    ]
    return [h.h3[tr("Language")], rows]


def language_list(chosen: str) -> h.Element:
    """Make the drop-down list of languages, for the door."""
    return h.select(aria_label=tr("Language"), data_do=words_of("language"))[
        (
            h.option(value=code, lang=tag, selected=code == chosen)[name]
            for code, name, tag in _choices()
        )
    ]


def _choices() -> list[tuple[str, str, str | None]]:
    """List each choice with its name, and the language of that name if it is not the reader's."""
    languages = [(code, name, language_tag(code)) for code, name in language_names().items()]
    return [(AUTO, trp("language", "Automatic"), None), *languages]
