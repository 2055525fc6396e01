"""A socket's part in the talk of its table or room."""

from tablee.core.checks import by_type
from tablee.core.match import Json, Refused
from tablee.operations.limits import Limits, Rate
from tablee.operations.sockets._connection import Connection
from tablee.talk import Place, Talk
from tablee.talk.shapes import TalkRequest

KINDS = by_type(TalkRequest).keys()
LINES = Rate(10, 1 / 3, "That is too many messages. Wait a few seconds.", "talk_too_fast")
REACTIONS = Rate(10, 1 / 2, "That is too many reactions. Wait a few seconds.", "talk_too_fast")
SWITCHES = Rate(10, 1 / 3, "Talk has been turned on and off too often. Wait a few seconds.", "talk_too_fast")


class Talking:
    def __init__(self, talk: Talk, limits: Limits, connection: Connection, place: Place) -> None:
        self._talk, self._limits, self._connection, self._place = talk, limits, connection, place
        self._conversation = talk.enter(connection, place)

    async def handle(self, message: Json) -> None:
        """A refusal says that it is about talk, so that a page shows it there and not over the game."""
        try:
            await self._do(message)
        except Refused as why:
            raise Refused(why.code, why.message, about="talk") from None

    def beat(self) -> None:
        """Seats, names and merges reach talk here, which keeps it off the path of a move."""
        self._conversation.tell(self._connection)

    def end(self) -> None:
        self._talk.exit(self._connection, self._place)

    async def _do(self, message: Json) -> None:
        place = self._place
        circle = place.where.room_key or place.where.place
        if place.room and place.room.peers.exist:
            await place.room.read_again()  # a peer may have withdrawn a token a moment ago
        if message["type"] == "allow_talk":
            if place.is_host:
                self._limits.spend(SWITCHES, circle)
            return await self._talk.allow(place, message["on"])
        speaker = place.speaker(message)
        self._limits.spend(LINES if message["type"] == "say" else REACTIONS, f"{circle} {speaker['ids'][0]}")
        if message["type"] == "say":
            return await self._talk.say(place, speaker, message["text"])
        return await self._talk.react(place, speaker, message["reaction"])
