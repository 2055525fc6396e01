"""All the conversations: what people may do in them, and keeping peers in step."""

import asyncio

from tablee.core.match import Refused
from tablee.rooms import Room
from tablee.tables import Tables
from tablee.tables.failures import using_storage
from tablee.tables.live.presence import Socket
from tablee.tables.store import News
from tablee.tables.work.tasks import in_background
from tablee.talk._conversation import Conversation
from tablee.talk._places import Place
from tablee.talk._text import clean_text
from tablee.talk.shapes import Reaction, Speaker
from tablee.talk.store import TalkStore, Where

_TOPIC = "talk"  # for peers; no table or room has so short an id


class Talk:
    def __init__(self, tables: Tables, store: TalkStore) -> None:
        self._services, self._store = tables.services, store
        self._peers = tables.services.store.peers
        self._conversations: dict[str, Conversation] = {}
        self._following: dict[str, asyncio.Task[None]] = {}
        tables.listen(_TOPIC, self._hear, self._rejoin)

    def enter(self, socket: Socket, place: Place) -> Conversation:
        """It does not wait for the store: earlier lines follow."""
        id = place.where.place
        if id not in self._conversations:
            self._conversations[id] = Conversation(self._services, self._store, place)
            self._following[id] = in_background(self._conversations[id].follow())
        self._conversations[id].enter(socket, place)
        return self._conversations[id]

    def exit(self, socket: Socket, place: Place) -> None:
        id = place.where.place
        del self._conversations[id].listeners[socket]
        if not self._conversations[id].listeners:
            del self._conversations[id]
            self._following.pop(id).cancel()

    async def say(self, place: Place, speaker: Speaker, typed: str) -> None:
        conversation = self._conversations[place.where.place]
        await conversation.add(place, speaker, clean_text(typed, self._services.characters))
        self._peers.tell(_TOPIC, {"place": place.where.place})
        try:
            await conversation.refresh()
        except Refused:  # the line is stored, so its speaker must not be told to say it again
            conversation.outdated.set()

    async def react(self, place: Place, speaker: Speaker, reaction: Reaction) -> None:
        """A reaction is never stored."""
        conversation = self._conversations[place.where.place]
        await conversation.require_on()
        conversation.show(speaker, reaction)
        self._peers.tell(_TOPIC, {"place": place.where.place, "reaction": [speaker, reaction]})

    async def allow(self, place: Place, on: bool) -> None:
        """In a room or at one of its tables, it holds for the room and all of them."""
        if not place.is_host:
            raise Refused("not_host", "Only a host can do that.")
        key = place.where.room_key
        with using_storage():
            if on:
                await self._store.turn_on(place.switches)
            else:
                await self._store.turn_off(Where(key, None, key) if key else place.where)
        self._announce(place.switches)

    async def take_in(self, room: Room, *, is_quiet: bool) -> None:
        """For a room that a file has brought or changed."""
        if is_quiet:
            with using_storage():
                await self._store.turn_off(Where(room.key, None, room.key))
        await self.erase_the_gone(room)

    async def erase_the_gone(self, room: Room) -> None:
        with using_storage():
            await self._store.erase(room.key, [id for id, person in room.people.items() if person is None])
        self._announce([room.key])

    async def hand_over(self, table_ids: list[str], new_room: str | None) -> None:
        """For tables that a room has taken in. Their lines go, since they hold names that the room could not erase.

        A room that was founded from them is as quiet as they were.
        """
        with using_storage():
            if new_room and (await self._store.read(new_room, table_ids))[1]:
                await self._store.turn_off(Where(new_room, None, new_room))
            await self._store.turn_on(table_ids)
            for id in table_ids:
                await self._store.clear(id)
        self._announce([*table_ids, *filter(None, [new_room])])

    def _announce(self, switches: list[str]) -> None:
        self._hear(news := {"switches": switches})
        self._peers.tell(_TOPIC, news)

    def _hear(self, news: News) -> None:
        if "switches" in news:
            for id, each in self._conversations.items():
                if not {id, *each.place.switches}.isdisjoint(news["switches"]):
                    each.outdated.set()
        elif conversation := self._conversations.get(news["place"]):
            if "reaction" in news:
                conversation.show(*news["reaction"])
            else:
                conversation.outdated.set()

    def _rejoin(self) -> None:
        """News may have been lost both ways."""
        for id, conversation in self._conversations.items():
            conversation.outdated.set()
            self._peers.tell(_TOPIC, {"place": id})
