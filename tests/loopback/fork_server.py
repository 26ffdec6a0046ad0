"""A process that has imported the bot once, and forks a real one for each start. It is used on Linux only.

Importing and filling caches are most of a start. A fork has its own pid, session, folder, environment,
signals and exit code. It shares its hash seed and much of its memory with the server, so it is not for
measuring.
"""

import ctypes
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

LINUX = sys.platform == "linux"
PR_SET_PDEATHSIG = 1
UNBUFFERED = {"PYTHONUNBUFFERED": "1"}
READ_AT_IMPORT = ("PYTHON", "LANG", "LC_", "SSL_CERT_")
"""Variables that begin with these cannot be changed in a fork, so changing one takes a new interpreter."""


class Fork:
    """The part of `subprocess.Popen` that the tests use. `arguments` are those of `python`."""

    def __init__(self, arguments, folder, env, output, errors):
        order = json.dumps([arguments, folder, env], default=os.fspath).encode()
        reading, writing = os.pipe()
        self._reports = os.fdopen(reading, "rb", buffering=0)
        try:
            socket.send_fds(_server()[1], [order], [output.fileno(), errors.fileno(), writing])
        finally:
            os.close(writing)
        self.returncode = None
        if not (pid := self._reports.readline()):
            raise RuntimeError("The fork server has stopped; its error is on standard error")
        self.pid = int(pid)

    def poll(self):
        if self.returncode is None:
            reports = select.poll()
            reports.register(self._reports)
            if reports.poll(0):
                self.wait()
        return self.returncode

    def wait(self):
        if self.returncode is None:
            with self._reports:
                self.returncode = int(self._reports.readline())
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


def spawn(command, folder, env, output, errors, *, fresh):
    """Start a command in a session of its own. Unless it is to be `fresh`, it must run on this Python."""
    if LINUX and not fresh and _read_at_import(env) == _read_at_import(os.environ | UNBUFFERED):
        return Fork(command[1:], folder, env, output, errors)
    return subprocess.Popen(
        command,
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=errors,
        start_new_session=True,
        preexec_fn=_die_with_parent if LINUX else None,
    )


def _read_at_import(env):
    return {name: value for name, value in env.items() if name.startswith(READ_AT_IMPORT)}


def _die_with_parent():
    """The calling process ends even when the test run itself is killed."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))


@cache
def _server():
    """The process, and the socket that takes its orders. It ends when that closes."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command, env = (sys.executable, "-P", __file__), _read_at_import(os.environ | UNBUFFERED)
        return subprocess.Popen(command, stdin=theirs, env=env, start_new_session=True), ours


def _warm_up():
    """Do once what every start of the bot would do for itself."""
    for module in pkgutil.walk_packages(import_module("cogs").__path__, "cogs."):
        import_module(module.name)
    catalogue, localizer = import_module("bot.ui.catalogue"), import_module("bot.ui.localizer")
    for language in catalogue.languages():
        for message in catalogue.catalogue_of(catalogue.ENGLISH).texts:
            if language == catalogue.ENGLISH or message.startswith("command-"):
                localizer.localizer_for(language).translates(message)
    import_module("bot.ui.emojis").wanted()
    import_module("bot.cli.run").after_start()


def _serve():
    """Returns only in a fork, with its order. A fork's parent stays behind to report its exit code."""
    orders = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        order, files, *_ = socket.recv_fds(orders, 1 << 20, 3)
        if not order:
            os._exit(0)
        if not os.fork():
            break
        for file in files:
            os.close(file)
    output, errors, reports = files
    orders.close()
    _die_with_parent()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for file, standard in ((output, 1), (errors, 2)):
        os.dup2(file, standard)
        os.close(file)
    if pid := os.fork():
        os.write(reports, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    _die_with_parent()
    os.setsid()
    os.write(reports, b"%d\n" % os.getpid())
    os.close(reports)
    return json.loads(order)


def _run(arguments, folder, env):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    if arguments[0] == "-m":
        sys.argv = arguments[1:]
        sys.path.insert(0, folder)
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
    elif arguments[0] == "-c":
        sys.argv = ["-c", *arguments[2:]]
        sys.path.insert(0, "")
        exec(arguments[1], {"__name__": "__main__"})
    else:
        sys.argv = arguments
        sys.path.insert(0, str(Path(arguments[0]).parent))
        runpy.run_path(arguments[0], run_name="__main__")


if __name__ == "__main__":
    _warm_up()
    _run(*_serve())
