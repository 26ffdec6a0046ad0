import asyncio
import signal
import socket
import sys
from importlib.metadata import version

import aiohttp
import pytest

from bot.cli.main import main
from tests.browser.demo_process import demo
from tests.patience import PATIENCE

NO_NETWORK = """
import sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print(event, arguments, file=sys.stderr)
        raise OSError("no network")
sys.addaudithook(watch)
"""
BROWSER = "import pathlib, webbrowser; webbrowser.open = pathlib.Path('opened').write_text"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server


async def test_it_serves_its_port_with_no_network_and_leaves_nothing_behind(tmp_path, listener):
    port = listener.getsockname()[1]
    listener.close()
    real = str(tmp_path / "real.sqlite3")
    words = ("--port", str(port), "--no-browser")
    first = NO_NETWORK + BROWSER
    async with demo(tmp_path, *words, first=first, python=sys.executable, UNO_DATABASE=real) as running:
        address = await running.address()
        assert address.startswith(f"http://127.0.0.1:{port}/")
        async with aiohttp.ClientSession() as session, session.get(address) as page:
            assert page.status == 200
        assert await running.stop() == (0, "")
    assert list(tmp_path.iterdir()) == []


async def test_it_opens_the_browser_and_stops_when_terminated(tmp_path):
    opened = tmp_path / "opened"
    async with demo(tmp_path, first=BROWSER) as running:
        address = await running.address()
        async with asyncio.timeout(PATIENCE):
            while not (opened.exists() and opened.read_text()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert opened.read_text() == address
        assert await running.stop(signal.SIGTERM) == (0, "")
    assert list(tmp_path.iterdir()) == [opened]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
async def test_it_stops_when_killed_as_a_background_job(tmp_path, number):
    as_a_shell_does = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)"
    hang_up = "signal.signal(signal.SIGHUP, signal.SIG_DFL)"  # the tests may be running under `nohup`
    async with demo(tmp_path, "--no-browser", first=f"{as_a_shell_does}; {hang_up}") as running:
        await running.address()
        assert await running.stop(number) == (0, "")
    assert list(tmp_path.iterdir()) == []


async def test_a_busy_port_gets_one_sentence(tmp_path, listener):
    port = listener.getsockname()[1]
    async with demo(tmp_path, "--port", str(port)) as running:
        said = f"Port {port} is in use or not allowed; give another with --port.\n"
        assert await running.end() == (1, said)


async def test_without_the_extra_it_says_what_to_install(tmp_path):
    without = "import sys; sys.modules['simcord'] = None"
    async with demo(tmp_path, first=without, python=sys.executable) as running:
        code, said = await running.end()
    assert (code, said.count("\n")) == (1, 1)
    assert sys.executable in said
    assert f' -m pip install "uno-bot[demo]=={version("uno-bot")}"' in said


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_must_be_one(port, capsys):
    with pytest.raises(SystemExit):
        main(["demo", "--port", port])
    assert "must be a number from 0 to 65535" in capsys.readouterr().err
