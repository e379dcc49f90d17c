"""Many Socket.IO clients in one process, each costing far less than the server's side of it."""

import asyncio
import json
import secrets
import struct
import time

_HANDSHAKE = (
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nCookie: {cookie}\r\n\r\n"
)


class Client:
    async def connect(self, port, cookie="a=b"):
        self.bytes_read = 0
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        self._writer.write(_HANDSHAKE.format(port=port, cookie=cookie).encode())
        await self._reader.readuntil(b"\r\n\r\n")
        await self._receive()
        self._send("40/class,")
        await self._receive()
        self._replies = asyncio.Queue()
        self.on_step = self.on_work = lambda _: None
        self._listening = asyncio.create_task(self._listen())
        return self

    async def ask(self, name, /, **fields):
        self._send("42/class,0" + json.dumps([name, fields]))
        return json.loads((await self._replies.get())[10:])

    def close(self):
        self._listening.cancel()
        self._writer.close()

    async def _listen(self):
        while True:
            packet = await self._receive()
            if packet.startswith(b'42/class,["step"'):
                self.last_step = packet
                self.on_step(time.perf_counter())
            elif packet.startswith(b'42/class,["work"'):
                self.on_work(json.loads(packet[9:])[1])
            elif packet.startswith(b"43"):
                self._replies.put_nowait(packet)
            elif packet == b"2":
                self._send("3")

    async def _receive(self):
        length = (await self._reader.readexactly(2))[1]
        if length >= 126:
            length = int.from_bytes(await self._reader.readexactly(2 if length == 126 else 8))
        self.bytes_read += length + (2 if length < 126 else 4)
        return await self._reader.readexactly(length)

    def _send(self, text):
        data = text.encode()
        self._writer.write(
            struct.pack("!BBH4x", 0x81, 0xFE, len(data)) + data
            if len(data) > 125
            else struct.pack("!BB4x", 0x81, 0x80 | len(data)) + data
        )


async def crowd(server, count, room=None):
    async def one(number):
        client = await Client().connect(server.port)
        if room:
            fields = {
                "code": room.code,
                "token": secrets.token_hex(),
                "nickname": f"Student {number}",
            }
            assert "state" in (await client.ask("join", **fields))[0]
        return client

    return await asyncio.gather(*map(one, range(count)))
