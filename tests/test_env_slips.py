import pytest

from bot.env_file import BadSetting, read_env
from bot.paths import read_path
from bot.settings import NAMES


def read(folder, text):
    (folder / ".env").write_text(text, encoding="utf-8")
    return read_env(folder / ".env", NAMES)


@pytest.mark.parametrize("before", ["\u200b", "OTHER=1\n\ufeff", "$env:"])
def test_a_pasted_name_is_not_taken_for_another_programs(tmp_path, before):
    assert read(tmp_path, f"{before}UNO_DATABASE=mine.db\n") == {"UNO_DATABASE": "mine.db"}


def test_a_contact_is_not_cut_at_a_channels_name(tmp_path):
    with pytest.raises(BadSetting, match="line 1: put the value in quotes"):
        read(tmp_path, "UNO_CONTACT=Ask in #help\n")
    assert read(tmp_path, 'UNO_CONTACT="Ask in #help"\n') == {"UNO_CONTACT": "Ask in #help"}
    assert read(tmp_path, "UNO_CONTACT=Ada # for now\n") == {"UNO_CONTACT": "Ada"}


def test_a_missing_folder_does_not_become_a_file(tmp_path):
    with pytest.raises(ValueError, match="no such folder"):
        read_path("backups/", tmp_path)
    (tmp_path / "backups").touch()
    assert read_path("backups/", tmp_path) == tmp_path / "backups"
