import re
from importlib.metadata import version
from unittest.mock import Mock

import pytest

from bot.cli.main import SUBCOMMANDS, main


def said(capsys, *words):
    with pytest.raises(SystemExit) as end:
        main(words)
    assert end.value.code == 0
    return capsys.readouterr().out


def test_version(capsys):
    assert said(capsys, "--version") == f"uno-bot {version('uno-bot')}\n"


def test_no_subcommand_lists_them_all(capsys):
    assert main([]) == 2
    assert re.findall(r"(?m)^    ([\w-]+)", capsys.readouterr().out) == list(SUBCOMMANDS)


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_subcommand_has_help(capsys, name):
    assert said(capsys, name, "--help").startswith(f"usage: uno-bot {name}")


def test_ctrl_c_while_a_subcommand_loads_ends_quietly(monkeypatch):
    monkeypatch.setattr("bot.cli.main.import_module", Mock(side_effect=KeyboardInterrupt))
    assert main(["simulate"]) == 130
