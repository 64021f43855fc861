from uno_tui.storage.tomlfile import read_toml


def test_half_a_letter_at_the_very_end_is_dropped(tmp_path):
    (path := tmp_path / "settings.toml").write_bytes('pace = "fast"\n'.encode("utf-16") + b"\n")
    assert read_toml(path, dict[str, str]) == {"pace": "fast"}
