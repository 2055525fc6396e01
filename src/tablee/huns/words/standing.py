"""Effects that bend a rule for as long as their card works."""

from typing import Final

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules.cubes import NO_THEFT
from tablee.huns.rules.legal import BLIND_WAGONS
from tablee.huns.rules.state import Camp
from tablee.huns.words.kinds import Acting, Standing, add
from tablee.huns.words.situation import SIZES, Present, Situation, edge

_FUTURE: Final = 0.06  # what the cards still to come in one deck yield


def _hindrance(situation: Situation) -> float:
    """Of a rule that hurts when a wagon leaves."""
    return -0.04 - 0.015 * min(6, situation.carried)


class Wild(Standing):
    id = "wild"
    french = "joker"
    takes = "COLOURS"
    help = Text(
        "Your cubes of these colours fit any wagon slot.",
        "Vos richesses de ces couleurs vont dans n’importe quelle case de chariot.",
    )
    example = "wild yellow black"
    signs = "{colours}, =, any"
    text = Text(
        "your {$all} cubes fit any wagon slot", "vos richesses {$all} vont sur n’importe quelle case de chariot"
    )

    def stand(self, camp: Camp) -> None:
        camp.wild |= self.colours

    def expected(self, situation: Situation) -> float:
        cubes = 0.0
        for colour in range(5):
            if self.colours >> colour & 1:
                most = min(situation.free, situation.stock(colour))
                for face in range(1, 4):
                    cubes += max(0.0, edge(min(face, most)) - situation.plundered(colour, face))
        return cubes / 15


class ExtraWagons(Standing):
    id = "extra-wagons"
    french = "chariots-bonus"
    takes = "NUMBER"
    help = Text(
        "You keep this many wagons beyond two.", "Vous gardez ce nombre de chariots en plus des deux habituels."
    )
    example = "extra-wagons 1"
    signs = "+{n}, wagon"
    text = Text("you keep {$n} extra wagon{s}", "vous avez {$n} chariot{s} de plus")
    flag = c.EXTRA_WAGONS

    def stand(self, camp: Camp) -> None:
        camp.keeps += self.amount

    def expected(self, situation: Situation) -> float:
        lacking = 0
        for colour in range(5):
            lacking += max(0, 2 - situation.free_slots(colour))
        return 0.05 * lacking * min(self.amount, 2)


class NoTheft(Standing):
    id = "no-theft"
    french = "sans-vol"
    takes = ""
    help = Text("Nobody can steal from you.", "Personne ne peut vous voler.")
    example = "no-theft"
    signs = "shield, !steal"
    text = Text("nobody can steal from you", "personne ne peut vous voler")
    flag = NO_THEFT

    def expected(self, situation: Situation) -> float:
        if not isinstance(situation, Present):
            return 0.02 + 0.06 * (0.3 * (situation.players - 1))
        state = situation.state
        thieves = 0
        for camp in state.camps:
            if camp is not situation.camp:
                for card in camp.cards:
                    effects = state.pack.cards[card].effects
                    if effects and isinstance(effects[0], Acting) and effects[0].steals:
                        thieves += state.status[card] != c.USED
        return 0.02 + 0.06 * thieves


class SwitchOff(Standing):
    id = "switch-off"
    french = "désactiver"
    takes = "DECKS"
    decks = ("blue", "green", "yellow")
    curses_only = True
    help = Text(
        "On a curse only: your equipment, mercenaries or treasures do nothing.",
        "Sur un fléau seulement\u00a0: vos équipements, mercenaires ou trésors ne font plus rien.",
    )
    example = "switch-off equipment treasures"
    signs = "!{decks}"
    text = Text("your {$decks} are switched off", "vos {$decks} sont désactivés")
    flag = c.SWITCH_OFF

    def expected(self, situation: Situation) -> float:
        return -_FUTURE * SIZES[self.colours]

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        if self.named == ("yellow",):
            return say(Text("your treasures score nothing", "vos trésors ne rapportent rien"))
        note = Text(", and no treasure scores for you", ", et aucun trésor ne vous rapporte de PV")
        return super().clause(say, trigger, who) + (say(note) if "yellow" in self.named else "")


class NoRaids(Standing):
    id = "no-raids"
    french = "sans-razzia"
    takes = ""
    help = Text("You cannot activate raids.", "Vous ne pouvez pas activer de razzia.")
    example = "no-raids"
    signs = "!raid"
    text = Text("you cannot activate raids", "vous ne pouvez pas activer de razzia")
    flag = c.NO_RAIDS

    def expected(self, situation: Situation) -> float:
        return -0.1 - 0.25 * min(2.0, situation.ready)


class OneWagon(Standing):
    id = "one-wagon"
    french = "un-seul-chariot"
    takes = ""
    help = Text(
        "Each handful of cubes may go on one wagon only.",
        "Chaque poignée de richesses ne peut aller que sur un seul chariot.",
    )
    example = "one-wagon"
    signs = "≤1, wagon"
    text = Text(
        "each handful of cubes may go on one wagon only",
        "chaque poignée de richesses ne peut aller que sur un seul chariot",
    )
    flag = c.ONE_WAGON

    def expected(self, situation: Situation) -> float:
        return _hindrance(situation)


class BlindWagons(Standing):
    id = "blind-wagons"
    french = "chariots-cachés"
    takes = ""
    help = Text(
        "Your new wagons come from the top of the pile, while it lasts.",
        "Vos nouveaux chariots viennent du dessus de la pile, tant qu’il en reste.",
    )
    example = "blind-wagons"
    signs = "!look, wagon"
    text = Text(
        "your new wagons come from the top of the pile, while it lasts",
        "vos nouveaux chariots viennent du dessus de la pile, tant qu’il en reste",
    )
    flag = BLIND_WAGONS

    def expected(self, situation: Situation) -> float:
        return _hindrance(situation)


class NoLoad(Standing):
    id = "no-load"
    french = "sans-charger"
    takes = "COLOURS"
    help = Text(
        "You cannot put cubes of these colours on wagons.",
        "Vous ne pouvez pas mettre de richesses de ces couleurs sur vos chariots.",
    )
    example = "no-load green yellow"
    signs = "!{colours}, wagon"
    text = Text(
        "you cannot put {$either} cubes on wagons", "vous ne pouvez pas poser de richesses {$either} sur vos chariots"
    )
    flag = c.NO_LOAD

    def stand(self, camp: Camp) -> None:
        camp.barred |= self.colours

    def expected(self, situation: Situation) -> float:
        cubes = 0.0
        for colour in range(5):
            if self.colours >> colour & 1:
                for face in range(1, 4):
                    cubes -= 1.0 + situation.plundered(colour, face)
        return cubes / 15


add(Wild, ExtraWagons, NoTheft, SwitchOff, NoRaids, OneWagon, BlindWagons, NoLoad)
