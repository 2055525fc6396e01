"""A room whose host gives it a set of Top That! cards."""

from tests.support.rooms import Room

CARDS = ["hat ~tube", "coin rabbit"]
RIGHT = ["tube hat:down", "coin rabbit"]
SHOWN, NO_TUBE = "hat:down tube", "hat:down"  # wrong stacks for the first card


class Class(Room):
    lesson = ""

    def ask(self, name, action, **body):
        return self.do(name, f"topthat/{action}", **{"lesson": self.lesson} | body)

    def refusal(self, name, action, **body):
        return self.refused(name, f"topthat/{action}", **{"lesson": self.lesson} | body)

    def give(self, cards=CARDS, **body):
        self.lesson = self.ask(self.host, "give", cards=cards, **body)[0]["lesson"]
        return self.lesson

    def tries(self, name, card, *stacks, seconds=10):
        """Returns the last answer."""
        return [self.ask(name, "try", card=card, stack=stack, seconds=seconds) for stack in stacks][-1]

    def grid(self):
        return self.ask(self.host, "grid")

    def results(self):
        """By name: cards solved, tries and seconds."""
        return {
            self.names([it["member"]])[0]: (it["solved"], it["tries"], it["seconds"]) for it in self.grid()["pupils"]
        }
