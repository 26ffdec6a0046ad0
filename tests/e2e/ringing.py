"""Every notice that has made a phone ring, even if since deleted. The first hand of a match is not one."""

from dataclasses import dataclass, replace

from bot.transport.discord_api import DiscordApi

HOUR = 60 * 60
DAY = 24 * HOUR


@dataclass
class Ring:
    at: float
    user_id: int
    text: str


class Rings(list):
    def __init__(self, world, monkeypatch):
        send = DiscordApi.send

        async def watched(api, channel_id, message, *more):
            message_id = await send(api, channel_id, message, *more)
            if message.rings and "content" in (payload := message.payload()):
                owners = {dm: user_id for user_id, dm in world.env.backend.dm_channels.items()}
                user_id = owners.get(channel_id) or int(payload["allowed_mentions"]["users"][0])
                self.append(Ring(world.clock.now(), user_id, payload["content"]))
            return message_id

        monkeypatch.setattr(DiscordApi, "send", watched)

    def of(self, person):
        return [ring.text for ring in self if ring.user_id == person.id]


async def set_turn(world, seconds):
    def timed(table, now):
        return replace(table, setup=table.setup.model_copy(update={"turn_seconds": seconds}))

    await world.app.open_tables.change(world.state.id, "timer", timed)


async def deal_with_turn(world, seconds, host, *others, **options):
    lobby = await world.lobby(host, *others, **options)
    await set_turn(world, seconds)
    await host.press(lobby, host.label(lobby, "start"))
    await world.wait(1)
