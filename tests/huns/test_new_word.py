"""A word is added in one place. These four ask a question, bend a rule, give an event and wait for a new deed."""

import io
from dataclasses import replace

import openpyxl
import pytest
from pydantic import TypeAdapter

from tablee import huns
from tablee.core.i18n import Text
from tablee.huns.events.shapes import Event
from tablee.huns.events.writer import EventWriter
from tablee.huns.packs.grammar import typed_phrases
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.cards import set_off
from tablee.huns.views.board import standings_of
from tablee.huns.words import EFFECTS, TRIGGERS
from tablee.huns.words.kinds import Acting, Forbidding, Question, Standing, add, reason, tell
from tablee.huns.words.triggers import AT_MOMENT, GROUPS, Trigger, add_triggers, after
from tests.huns.positions import Position, pack_with

TOO_POOR = reason("too_poor", "Nothing to envy", "Rien à envier")
AFTER_FEAST = Trigger(
    "after-feast",
    "après-festin",
    Text("After a feast.", "Après un festin."),
    signs="zones, check",
    code=c.new_moment(),
    example="gain 1 any",
    openings=after("feast", "feasts", "festoyé"),
    often=0.1,
)


class Envy(Acting):
    id = "envy"
    takes = "COLOURS"
    french = "envier"
    help = Text("Gain as many cubes of this colour as one opponent's wagons carry.", "Gagnez-en autant qu’un rival.")
    example = "envy red"
    signs = "opponent, =, {colours}"
    text = Text(
        "gain as many {$all} cubes as one opponent carries", "gagnez autant de richesses {$all} qu’un adversaire"
    )
    asks = (Question(c.ASK_SEAT, "envy", Text("choose whom to envy", "choisir qui envier")),)

    def loot(self, state):
        colour = self.colours.bit_length() - 1
        return colour, [cubes.on_wagons(camp, colour) * (seat != state.seat) for seat, camp in enumerate(state.camps)]

    def options(self, state):
        return sum(1 << seat for seat, count in enumerate(self.loot(state)[1]) if count)

    def answer(self, state, question, choice):
        colour, counts = self.loot(state)
        cubes.take(state, colour, counts[choice], "gain")

    def excuse(self, state, question, choice):
        return TOO_POOR, c.NONE

    def expected(self, situation, dice):
        return 3.0

    def price(self, prices, question, choice):
        colour, counts = self.loot(prices.state)
        return prices.handful(colour, counts[choice])


class NoDraw(Forbidding):
    id = "no-draw"
    french = "sans-pioche"
    takes = "DECKS"
    help = Text("You cannot draw from these decks.", "Vous ne pouvez pas piocher dans ces paquets.")
    example = "no-draw raids"
    signs = "!draw, {decks}"
    text = Text("you cannot draw {$decks}", "vous ne pouvez pas piocher de {$decks}")
    question = c.ASK_DIE
    reason = reason("no_draw", "{card} bars this deck", "{card} interdit cette pioche")

    def forbids(self, state, action):
        return action < c.PLUNDER and self.colours >> action - c.DRAW & 1 == 1

    def expected(self, situation):
        return -0.2 * self.colours.bit_count()


class Feast(Acting):
    id = "feast"
    french = "festoyer"
    takes = ""
    help = Text("Return your stash to the reserve.", "Rendez votre butin à la réserve.")
    example = "feast"
    signs = "!zones"
    text = Text("return your stash to the reserve", "rendez votre butin à la réserve")
    news = Text("{$name} feasts on {$n} cube{s}", "{$name} festoie de {$n} richesse{s}")

    def options(self, state):
        return int(any(state.camps[state.seat].stash))

    def begin(self, state):
        camp = state.camps[state.seat]
        eaten, camp.stash = camp.stash, [0] * 20
        for place, count in enumerate(eaten):
            state.supply.reserve[place % 5] += count
        if any(eaten):
            tell(state, self.news, n=sum(eaten))
            set_off(state, state.seat, 1 << AFTER_FEAST.code)
        return any(eaten)

    def expected(self, situation, dice):
        return 0.5

    def worth(self, prices):
        return 1.0 * self.options(prices.state)


@pytest.fixture(scope="module")
def pack():
    add(Envy, NoDraw, Feast)
    add_triggers(AFTER_FEAST)
    yield pack_with(
        {"en": "Envy", "deck": "raid", "effects": "Envy rouge"},
        {"en": "Embargo", "deck": "curse", "slots": 3, "effects": "sans-pioche raids treasures"},
        {"en": "Feast", "deck": "raid", "effects": "feast"},
        {"en": "Dog", "deck": "equipment", "trigger": "after-feast", "who": "opponent"}
        | {"condition": "first-turn", "effects": "gain 1 red"},
    )
    del EFFECTS["envy"], EFFECTS["no-draw"], EFFECTS["feast"], TRIGGERS["after-feast"], AT_MOMENT[AFTER_FEAST.code]
    for ids, _ in GROUPS:
        ids[:] = [id for id in ids if id in TRIGGERS]


def position(pack, red=(1, 3)):
    wagons = {0: ["4 red", "2 blue"], 1: [f"4 red: {red[0]} red"], 2: [f"4 red: {red[1]} red"]}
    return Position(players=3, pack=pack, cards={0: "envy"}, wagons=wagons)


def test_it_is_played_with_previews_and_a_question_of_its_own(pack):
    p = position(pack)
    p.play("raid envy")
    view = p.game.view(0)
    assert (view["question"]["kind"], view["question"]["card"]) == ("envy", "envy")
    assert [(each["action"], each["count"]) for each in view["previews"]] == [("seat 1", 1), ("seat 2", 3)]
    p.play("seat 2")
    assert p.loads(0) == [{"red": 3}, {}]


def test_it_says_why_an_answer_is_not_on_offer(pack):
    wagons = {1: ["4 red: 1 red"], 2: ["4 red: 1 red"]}
    p = Position(players=4, pack=pack, cards={0: "envy"}, wagons=wagons).play("raid envy")
    assert p.game.view(0)["unavailable"] == [{"action": "seat 3", "reason": "too_poor", "card": None}]


def test_a_standing_word_forbids_moves_and_is_blamed_for_it(pack):
    p = Position(pack=pack, cards={0: "embargo"})
    assert [name for name in p.legal if "draw" in name] == ["draw blue", "draw green", "draw black"]
    assert p.game.view(0)["unavailable"] == [
        {"action": f"draw {deck}", "reason": "no_draw", "card": "embargo"} for deck in ("red", "yellow")
    ]
    assert "draw red" in Position(pack=pack, cards={0: "embargo:lifted", 1: "fog"}).legal


def test_a_standing_word_that_would_leave_no_move_gives_way(pack, monkeypatch):
    monkeypatch.setattr(NoDraw, "forbids", lambda *_: True)
    assert Position(pack=pack, cards={0: "embargo"}).legal == Position(pack=pack).legal


def feasting(pack):
    return Position(pack=pack, cards={0: "feast", 1: "dog"}, stash={0: {"bow": "3 blue"}}, wagons={1: ["4 red"]})


def test_a_new_trigger_goes_with_the_other_words_and_is_previewed(pack):
    p = feasting(pack)
    (preview,) = [each for each in p.game.view(0)["previews"] if each["action"] == "raid feast"]
    assert (preview["sets_off"], preview["rivals"]) == (["dog"], [{"seat": 1, "cubes": 1}])
    assert p.play("raid feast").loads(1)[0] == {"red": 1}


def test_a_new_event_brings_its_sentence_and_the_board(pack):
    p = feasting(pack)
    writer = p.state.reporter = EventWriter(p.state, standings_of(p.state))
    p.play("raid feast")
    (event,) = [each for each in writer.events if each["type"] == "news"]
    assert TypeAdapter(Event).validate_python(event, strict=True) == event
    assert event["says"] == {"en": "{name} feasts on 3 cubes", "fr": "{name} festoie de 3 richesses"}
    assert (event["card"], event["board"]["seats"][0]["stash"]["bow"]) == ("feast", {})
    assert event["board"]["reserve"]["blue"] == 20


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("red", "best"), [((1, 3), "seat 2"), ((3, 1), "seat 1")])
def test_a_bot_prices_it(pack, level, red, best):
    p = position(pack, red)
    p.play("raid envy")
    assert p.game.action_name(huns.make_bot(level, 1, iterations=60).choose(p.game)) == best


def test_bots_draw_them_and_use_them_in_whole_games(pack):
    played = set()
    for seed in range(8):
        game, bot = huns.Game(3, seed, pack), huns.make_bot("normal", seed)
        while not game.is_over:
            action = bot.choose(game)
            played.add(game.action_name(action))
            game.apply(action)
    assert {"raid envy", "raid feast"} <= played


def test_each_has_its_text_in_both_languages_its_line_of_help_and_its_menus(pack):
    texts = {card["id"]: card["text"] for card in huns.Game(2, 1, pack).material()["cards"]}
    assert texts["envy"] == {
        "en": "Gain as many red cubes as one opponent carries.",
        "fr": "Gagnez autant de richesses rouges qu’un adversaire.",
    }
    assert texts["embargo"]["en"] == "You cannot draw raids and treasures."
    assert texts["dog"]["fr"].startswith("Après qu’un adversaire a festoyé, ")
    workbook = huns.pack_bytes(pack, "xlsx")
    lines = [row[:3] for row in openpyxl.load_workbook(io.BytesIO(workbook)).worksheets[-1].values]
    assert all((word.id, word.help.en, word.example) in lines for word in (Envy, NoDraw, Feast, AFTER_FEAST))
    assert huns.read_pack(workbook, "mine.xlsx") == pack
    assert [(part["kind"], part["words"]) for part in typed_phrases("envy red")[0]["parts"]] == [("COLOURS", ["red"])]


def test_a_word_that_lacks_a_part_is_refused():
    class Half(Acting):
        id = "half"
        takes = ""
        asks = Envy.asks
        french = help = example = signs = "half"
        options = Envy.options

    with pytest.raises(TypeError, match=r"Half lacks: text, expected, answer, price$"):
        add(Half)
    assert "half" not in EFFECTS


def test_a_standing_word_that_bends_nothing_is_refused():
    class Idle(Standing):
        id = french = example = signs = "idle"
        takes = ""
        help = text = Text("nothing", "rien")

        def expected(self, situation):
            return 0.0

    with pytest.raises(TypeError, match=r"Idle lacks: stand or flag$"):
        add(Idle)

    class Mute(Forbidding):
        id = french = example = signs = takes = "mute"
        help = text = Idle.text
        expected = Idle.expected

    with pytest.raises(TypeError, match=r"Mute lacks: question, forbids, reason$"):
        add(Mute)


def test_an_id_is_taken_once():
    with pytest.raises(TypeError, match="two words have the id 'gain'"):
        add(EFFECTS["gain"])
    with pytest.raises(TypeError, match="has the id or the moment of another"):
        add_triggers(replace(TRIGGERS["use"], id="again"))
    with pytest.raises(TypeError, match="two reasons have the name 'no_cubes'"):
        reason("no_cubes", "None", "Aucune")
