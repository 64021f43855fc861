"""Keys by their place, so that they work on a Cyrillic layout as they do on a Latin one."""

_CYRILLIC = "ёйцукенгшщзхъфыівапролджэячсмитьбю"
_LATIN = "`qwertyuiop[]assdfghjkl;'zxcvbnm,."
_SHIFTED = '~QWERTYUIOP{}ASSDFGHJKL:"ZXCVBNM<>'
_LETTERS = dict(zip(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _SHIFTED, strict=True))
_MARKS = {".": "/", ",": "?"}  # a Latin layout has these too, on other keys


def by_position(key: str) -> str:
    """Return what a Latin layout has on the key of a Cyrillic letter. Other keys stay the same."""
    return _LETTERS.get(key, key)


class Keyboard:
    """One person's keyboard. The last letter that was typed tells its layout."""

    def __init__(self) -> None:
        self._is_cyrillic = False

    def in_latin(self, character: str) -> str:
        """Note a character, and return what its key would have typed on a Latin layout."""
        if character.isalpha():
            self._is_cyrillic = character in _LETTERS
        return _MARKS.get(character, by_position(character)) if self._is_cyrillic else character
