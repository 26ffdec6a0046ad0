"""What a benchmark reports, and the machine it ran on."""

import math
import os
import platform
import sqlite3
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

MB = 2**20


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool = True

    def __str__(self):
        verdict = f"  [{self.target}: {'met' if self.met else 'MISSED'}]" if self.target else ""
        return f"  {self.name:<45} {self.value}{verdict}"


def percentile(samples, share):
    """By nearest rank. With no samples it is NaN, which meets no target."""
    return sorted(samples)[math.ceil(share * len(samples)) - 1] if samples else math.nan


def duration(seconds):
    if math.isinf(seconds):
        return "never"
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"


def spread(samples):
    marks = {"median": 0.5, "99%": 0.99, "worst": 1}
    return ", ".join(f"{name} {duration(percentile(samples, share))}" for name, share in marks.items())


def _field(path, name):
    lines = (line.partition(":") for line in Path("/proc", path).read_text().splitlines())
    return next((value.strip() for key, _, value in lines if key.strip() == name), "unknown")


def resident_bytes(pid):
    return int(_field(f"{pid}/status", "VmRSS").split()[0]) * 1024


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _stolen_seconds():
    """How long a virtual machine's cores have wanted to run, and its host has not let them."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


class Meter:
    """The CPU used from now on by a bot, and by this process: the loopback Discord and the players."""

    def __init__(self, pid):
        self._pids, self._began = (pid, os.getpid()), time.monotonic()
        self._before = [cpu_seconds(pid) for pid in self._pids]
        self._stolen = _stolen_seconds()

    @property
    def seconds(self):
        return time.monotonic() - self._began

    @property
    def bot_seconds(self):
        return cpu_seconds(self._pids[0]) - self._before[0]

    def read(self, name="CPU, of one core"):
        bot, rest = (
            (cpu_seconds(pid) - before) / self.seconds
            for pid, before in zip(self._pids, self._before, strict=True)
        )
        stolen = (_stolen_seconds() - self._stolen) / self.seconds
        return Figure(name, f"bot {bot:.0%}, loopback and players {rest:.0%}, kept by the host {stolen:.0%}")


def hardware():
    gigabytes = int(_field("meminfo", "MemTotal").split()[0]) / MB
    return (
        f"{_field('cpuinfo', 'model name')}, {os.cpu_count()} cores, {gigabytes:.0f} GB; "
        f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"discord.py {version('discord.py')}"
    )
