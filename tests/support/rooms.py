"""A room and its members, in any home."""

from tests.support import find
from tests.support.client import catch_up

BLANK_SHEET = dict.fromkeys(["raids", "mercenaries", "unfilled", "treasures", "fled", "horse", "bow", "yurt", "sun"], 0)


def chip(page, name):
    return find.part(page, "chips").get_by_role("listitem").filter(has_text=name)


class Room:
    """Members go by their names. The first is the host."""

    def __init__(self, server, *names):
        self.server, self.ids, self.tokens = server, {}, {}
        self.id = server.post("/api/rooms", {"name": "Jeudi"}).json()["id"]
        for name in names:
            self.join(name)

    @property
    def host(self):
        return next(iter(self.tokens))

    def join(self, name):
        joined = self.server.post(f"/api/rooms/{self.id}/join", {"name": name}).raise_for_status().json()
        self.ids[name], self.tokens[name] = joined["member"], joined["token"]

    def get(self, path="", **parameters):
        return self.server.get(f"/api/rooms/{self.id}{path}", params=parameters)

    def info(self):
        return self.get().raise_for_status().json()

    def post(self, name, action, /, **body):
        return self.server.post(f"/api/rooms/{self.id}/{action}", {"token": self.tokens[name], **body})

    def do(self, name, action, /, **body):
        answer = self.post(name, action, **body)
        assert answer.is_success, answer.text
        return answer.json()

    def refused(self, name, action, /, **body):
        answer = self.post(name, action, **body)
        assert answer.is_client_error, answer.text
        return answer.json()["code"]

    def names(self, members):
        by_id = {member: name for name, member in self.ids.items()}
        return [by_id[member] for member in members]

    def attend(self, *names, server=None):
        """A device that holds these members. Its `room` is the last message."""
        device = (server or self.server).connect(self.id, hello=False, kind="rooms")
        device.room = None
        device.send("hello", tokens=[self.tokens[name] for name in names])
        device.until(lambda: device.room or device.errors)
        return device

    def deal(self, game, *names, **body):
        members = [self.ids[name] for name in names or self.ids]
        return self.do(self.host, "tables", game=game, members=members, **body)["tables"]

    def sit(self, table, server=None):
        """Everyone comes to the table, which starts. Returns their devices, by name."""
        names = self.names(table["members"])
        devices = {name: (server or self.server).connect(table["id"], self.tokens[name]) for name in names}
        for device in devices.values():
            device.until(lambda device=device: device.info["status"] != "lobby")
        return devices

    def at(self, table, *names):
        """One device that holds these members, at a table."""
        device = self.server.connect(table["id"], hello=False)
        device.send("hello", tokens=[self.tokens[name] for name in names])
        device.until(lambda: device.presence or device.errors)
        return device

    def play(self, winner, *losers, game="huns"):
        """The losers resign. Returns the table's id."""
        (table,) = self.deal(game, winner, *losers)
        devices = self.sit(table)
        for loser in losers:
            catch_up(devices.values())
            devices[loser].send("resign")
        for device in devices.values():
            device.until(lambda device=device: device.is_over)
            device.close()
        return table["id"]

    def box_game(self, **raids):
        """The request for a game of Huns played with the box, in which each of these members had only raids."""
        sheets = [BLANK_SHEET | {"raids": count} for count in raids.values()]
        return {"game": "huns", "members": [self.ids[name] for name in raids], "sheets": sheets}

    def standings(self, game="huns"):
        """Games played and wins, by name, the best first."""
        lines = self.info()["standings"][game]
        return {self.names([line["member"]])[0]: (line["played"], line["wins"]) for line in lines}

    def open(self, page, *names):
        """Opens the room on a device that holds these members, by their personal links."""
        for name in names:
            page.goto(f"r/{self.info()['key']}#member={self.tokens[name]}")
            find.named(page, "button", "Yes, on this device", "Oui, sur cet appareil").click()
            find.part(page, "chips").first.wait_for()
        return page
