"""The file of interaction tokens, whole and damaged."""

import stat

import pytest

from bot.store.db.token_file import SavedToken, TokenFile

TOKENS = [SavedToken(1, reader, False, 900.5, f"secret-{reader}", "@original") for reader in range(450)]


@pytest.fixture
def file(tmp_path):
    return TokenFile(tmp_path / "uno.sqlite3", application_id=7)


def test_the_latest_token_for_a_screen_is_read_and_a_rewrite_leaves_no_other(file, tmp_path):
    newer = TOKENS[3]._replace(secret="newer")
    file.rewrite(TOKENS)
    file.append([newer])
    assert file.read() == [*TOKENS[:3], newer, *TOKENS[4:]]
    file.rewrite([newer])
    assert b"secret-" not in file.path.read_bytes()
    file.rewrite([])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("write", [TokenFile.append, TokenFile.rewrite])
def test_only_the_owner_can_read_it(file, write):
    write(file, TOKENS)
    assert stat.S_IMODE(file.path.stat().st_mode) == 0o600


def test_a_rewrite_takes_over_neither_rights_nor_tokens_from_what_was_left_lying(file, tmp_path):
    for left in (file.path, tmp_path / "uno.sqlite3.tokens.partial"):
        left.write_text("left")
        left.chmod(0o644)
    file.rewrite(TOKENS)
    assert {path: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {file.path: 0o600}


def test_a_damaged_file_or_one_of_an_earlier_version_holds_none(file):
    file.rewrite(TOKENS)
    for damaged in (file.path.read_bytes()[:6000], b"", b'0a1b2c3d [[1,2,false,900.5,"secret"]]\n'):
        file.path.write_bytes(damaged)
        assert file.read() == []
    file.rewrite(TOKENS)
    assert file.read() == TOKENS


def test_another_application_reads_none(file, tmp_path):
    file.rewrite(TOKENS)
    assert TokenFile(tmp_path / "uno.sqlite3", application_id=8).read() == []


def test_a_token_does_not_print_its_secret():
    assert "secret" not in f"{TOKENS[0]} {TOKENS!r}"
