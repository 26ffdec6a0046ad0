"""TLS in front of a loopback Discord, and an HTTP proxy that tunnels to that and to nothing else."""

import asyncio
import ssl
import subprocess
from contextlib import suppress

from yarl import URL

from tests.loopback.rest import PREFIX


class Proxy:
    """`env` points a bot at the TLS address, through the proxy. `tunnels` holds each CONNECT's headers."""

    def __init__(self, discord, folder):
        self.tunnels = []
        self._discord, self._certificate, self._key = discord, folder / "cert.pem", folder / "key.pem"
        self._writers = []

    async def __aenter__(self):
        local = "127.0.0.1"
        self._front = await asyncio.start_server(self._decrypt, local, 0, ssl=self._context())
        self._proxy = await asyncio.start_server(self._tunnel, local, 0)
        self._front_port = self._front.sockets[0].getsockname()[1]
        self.address = f"{local}:{self._proxy.sockets[0].getsockname()[1]}"
        self.env = {
            "UNO_API_URL": f"https://{local}:{self._front_port}{PREFIX}",
            "UNO_GATEWAY_URL": f"wss://{local}:{self._front_port}/",
            "HTTPS_PROXY": f"http://{self.address}",
            "SSL_CERT_FILE": str(self._certificate),
        }
        self.connections = 0  # to the TLS address, through the proxy or not
        return self

    async def __aexit__(self, *exception):
        self._front.close()
        self._proxy.close()
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.sleep(0.01)

    def _context(self):
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=loopback"
        names = ("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", self._key, "-out", self._certificate)
        subprocess.run([*make.split(), *names], check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._certificate, self._key)
        return context

    async def _decrypt(self, reader, writer):
        self.connections += 1
        await self._join(reader, writer, URL(self._discord.origin).port)

    async def _tunnel(self, reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if not head.startswith(f"CONNECT 127.0.0.1:{self._front_port} "):
            writer.close()
            return
        self.tunnels.append(head)
        writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        await self._join(reader, writer, self._front_port)

    async def _join(self, reader, writer, port):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        self._writers += [writer, far_writer]
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
