"""A word is added in one place: its class. Everything else reads it."""

import io

import openpyxl
import pytest

from tablee import huns
from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.words import EFFECTS
from tablee.huns.words.kinds import Acting, Question, Standing, add
from tests.huns.positions import FROZEN, Position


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

    def expected(self, situation, dice):
        return 3.0

    def worth(self, prices):
        return max(self.price(prices, c.ASK_SEAT, seat) for seat in range(len(prices.state.camps)))

    def price(self, prices, question, choice):
        colour, counts = self.loot(prices.state)
        return prices.handful(colour, counts[choice])


@pytest.fixture
def pack():
    add(Envy)
    row = '\n[[cards]]\nen = "Envy"\ndeck = "raid"\neffects = "Envy rouge"\n'
    yield huns.read_pack(huns.pack_bytes(FROZEN, "toml") + row.encode(), "mine.toml")
    del EFFECTS["envy"]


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


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("red", "best"), [((1, 3), "seat 2"), ((3, 1), "seat 1")])
def test_a_bot_prices_it(pack, level, red, best):
    p = position(pack, red)
    p.play("raid envy")
    assert p.game.action_name(huns.make_bot(level, 1, iterations=60).choose(p.game)) == best


def test_bots_draw_it_and_use_it_in_whole_games(pack):
    played = set()
    for seed in range(8):
        game, bot = huns.Game(3, seed, pack), huns.make_bot("normal", seed)
        while not game.is_over:
            action = bot.choose(game)
            played.add(game.action_name(action))
            game.apply(action)
    assert "raid envy" in played


def test_it_has_its_text_in_both_languages_and_its_line_of_help(pack):
    (face,) = [card for card in huns.Game(2, 1, pack).material()["cards"] if card["id"] == "envy"]
    assert face["text"] == {
        "en": "Gain as many red cubes as one opponent carries.",
        "fr": "Gagnez autant de richesses rouges qu’un adversaire.",
    }
    sheet = openpyxl.load_workbook(io.BytesIO(huns.pack_bytes(pack, "xlsx"))).worksheets[-1]
    assert ("envy", Envy.help.en, "envy red") in [row[:3] for row in sheet.values]


def test_a_word_that_lacks_a_part_is_refused():
    class Half(Acting):
        id = "half"
        takes = ""
        asks = Envy.asks
        french = help = example = signs = "half"
        options = Envy.options

    with pytest.raises(TypeError, match=r"Half lacks: text, expected, worth, answer, price$"):
        add(Half)
    assert "half" not in EFFECTS


def test_a_standing_word_with_no_flag_is_refused():
    class Idle(Standing):
        id = french = example = signs = "idle"
        takes = ""
        help = text = Text("nothing", "rien")

        def expected(self, situation):
            return 0.0

    with pytest.raises(TypeError, match=r"Idle lacks: flag$"):
        add(Idle)


def test_an_id_is_taken_once():
    with pytest.raises(TypeError, match="two words have the id 'gain'"):
        add(EFFECTS["gain"])
