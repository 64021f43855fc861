"""Which language a computer, or a browser, asks for."""

import sys
from collections.abc import Mapping

from uno_tui.language.catalogues import ENGLISH, catalogue, codes, nearest_language
from uno_tui.language.messages import marked

AUTO = "auto"  # in place of a language's code: the one that the system or the browser asks for
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
_MOST_WISHES = 20
# Translators: the name of your own language, in that language.
_OWN_NAME = marked("English", "the name of this language")


def language_names() -> dict[str, str]:
    """Return what each language calls itself, by its code."""
    return {
        code: catalogue(code).pgettext("the name of this language", _OWN_NAME) for code in codes()
    }


def of_environment(variables: Mapping[str, str]) -> str:
    """Return the language that the first of gettext's variables to be set asks for."""
    wishes = next((variables[name] for name in _VARIABLES if variables.get(name)), "")
    return nearest_language(wishes.split(":")[:_MOST_WISHES])


def of_this_computer(setting: str, variables: Mapping[str, str]) -> str:
    """Return the language of the setting, or if that is AUTO, of the system."""
    if setting != AUTO:
        return nearest_language([setting])
    if sys.platform == "win32" and not any(map(variables.get, _VARIABLES)):
        import ctypes
        import locale

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return nearest_language([locale.windows_locale.get(number, ENGLISH)])
    return of_environment(variables)


def of_browser(accept_language: str) -> str:
    """Return the language that an Accept-Language header likes best."""
    liked = {}
    for wish in accept_language.split(",")[:_MOST_WISHES]:
        tag, _, weight = wish.replace(" ", "").lower().partition(";q=")
        # A weight is from 0 to 1 with up to three decimals, so padded ones compare as text.
        liked[tag] = (weight or "1").replace(".", "").ljust(4, "0")
    wanted = sorted(liked, key=liked.__getitem__, reverse=True)
    return nearest_language(tag for tag in wanted if liked[tag] != "0000")
