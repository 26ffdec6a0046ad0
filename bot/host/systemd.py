"""Readiness and the watchdog, by the protocol of sd_notify(3). Under any other supervisor it does nothing."""

import logging
import math
import os
import socket
import sys
from collections.abc import Mapping

from bot.host.report import Report, Stage

log = logging.getLogger(__name__)

READY_ANYWAY_SECONDS = 20
"""How long readiness waits for Discord. Any longer, and systemd would restart a bot that is only waiting."""
_MORE_TIME = "EXTEND_TIMEOUT_USEC=90000000"


class Systemd:
    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        microseconds = environment.get("WATCHDOG_USEC", "")
        ours = environment.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        self.watchdog_seconds = (ours and microseconds.isdecimal() and int(microseconds) / 1e6) or math.inf
        self._opened_at: float | None = None
        self._ready = self._warned = False

    def tell(self, report: Report) -> None:
        """Each report feeds the watchdog, well or not: a restart cures only a hang, and costs a login."""
        lines = [f"STATUS={' '.join(_summary(report).split())}", "WATCHDOG=1"]
        if report.stage in (Stage.STOPPING, Stage.STOPPED):
            lines.append("STOPPING=1")
        elif not self._ready:
            lines.append("READY=1" if self._is_ready(report) else _MORE_TIME)
        if self._send("\n".join(lines)) and "READY=1" in lines:
            self._ready = True

    def _is_ready(self, report: Report) -> bool:
        if report.stage is Stage.OPENING:
            return False
        if self._opened_at is None:
            self._opened_at = report.uptime_seconds
        waited = report.uptime_seconds - self._opened_at
        return report.stage is Stage.RUNNING or waited >= READY_ANYWAY_SECONDS

    def _send(self, message: str) -> bool:
        if sys.platform == "win32" or not self._address:
            return False
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(message.encode(errors="replace"), self._address)
        except OSError as error:
            if not self._warned:
                self._warned = True
                log.warning("Cannot reach systemd through NOTIFY_SOCKET: %s", error)
            return False
        return True


def _summary(report: Report) -> str:
    if report.problems or not report.tables:
        return " ".join(report.problems.values())
    return f"Well. Servers: {report.servers}, open tables: {report.tables.open}"
