"""A last line that was cut short is dropped, even if an editor has since ended it."""

import pytest

from uno_tui.storage.reader import Reader

LINE = r'{"line":"x","a":[true,false,null,-12],"name":"Zo\u00eb \"B\" \\","b":{"c":1}}'


def read(tmp_path, last):
    (path := tmp_path / "save").write_text(f"{{}}\n{last}\n")
    reader = Reader(path)
    return len(list(reader)), reader.torn


def test_a_line_that_stops_anywhere_is_torn(tmp_path):
    assert {read(tmp_path, LINE[:cut]) for cut in range(1, len(LINE))} == {(1, 2)}


@pytest.mark.parametrize("last", [LINE, LINE.replace(":", ";", 1), LINE + "}", "x", '{"a":1}"b'])
def test_a_line_that_is_whole_or_wrong_is_kept_to_be_judged(tmp_path, last):
    assert read(tmp_path, last) == (2, None)
