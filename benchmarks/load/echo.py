"""The peer: FastAPI on uvicorn, sending each message straight back."""

import asyncio
import socket
import time

import uvicorn
from fastapi import FastAPI, WebSocket

from benchmarks.load.process import Running

app = FastAPI()


@app.websocket("/")
async def echo(peer: WebSocket) -> None:
    await peer.accept()
    async for text in peer.iter_text():
        await peer.send_text(text)


async def round_trips_a_second(server: Running, sockets: int, seconds: float) -> float:
    peers = [await server.connect("/") for _ in range(sockets)]
    began = time.perf_counter()

    async def chat(number: int) -> int:
        count = 0
        while time.perf_counter() < began + seconds:
            await peers[number].send('{"type": "move", "version": 100, "move": "plunder blue"}')
            await peers[number].recv()
            count += 1
        return count

    rate = sum(await asyncio.gather(*map(chat, range(sockets)))) / (time.perf_counter() - began)
    await asyncio.gather(*(peer.close() for peer in peers))
    return rate


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
        config = uvicorn.Config(app, log_level="warning", ws="websockets-sansio", ws_per_message_deflate=False)
        uvicorn.Server(config).run([listener])
