"""A whole live server: python examples/live_server.py STUDIO [PORT]. Any key with `subscriber` can watch."""

import asyncio
import itertools
import sys

from aiohttp import web
from vvsdk_server.site import add_player

import vvsdk
from vvsdk.serving import Broadcaster, Mount


async def main(studio_folder, port="8080"):
    publisher = vvsdk.Studio.open(studio_folder).publisher
    protector = vvsdk.Protector(publisher, "subscriber", quality=["source", "low"], live=True)
    with Broadcaster(publisher) as broadcaster:
        app = web.Application()
        Mount(app, broadcaster)
        add_player(app)
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", int(port)).start()
        print(f"Serving at http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
        for number in itertools.count():
            tick = asyncio.create_task(asyncio.sleep(1 / 30))
            frame = await asyncio.to_thread(vvsdk.figure, number / 30, bits=8)  # your camera goes here
            await broadcaster.send(await asyncio.to_thread(protector.protect, frame))
            await tick


asyncio.run(main(*sys.argv[1:]))
