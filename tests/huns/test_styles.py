"""A style leans a bot towards one plan, at any level and with any pack."""

import pytest

from tablee import huns
from tablee.huns.bots._styles import STYLES, favours
from tablee.huns.table.match import RULES
from tablee.lab import BotError, enter
from tests.huns.test_bots import ODD_PACK, play


@pytest.mark.parametrize("style", huns.STYLES)
def test_a_style_takes_its_favourites_more_often_than_its_level_does(style):
    styled = plain = 0
    for seed in range(4):
        game, bot, twin = huns.Game(2, seed), huns.make_bot("steady", seed, style), huns.make_bot("steady", seed)
        while not game.is_over:
            favourites, action = favours(STYLES[style], game._state), bot.choose(game)
            styled += action in favourites
            plain += twin.choose(game) in favourites
            game.apply(action)
    assert styled > plain


def test_a_hoarder_that_searches_draws_more_treasures():
    def treasures(style):
        game, drawn = huns.Game(2, 1), 0
        guide, bot = huns.make_bot("normal", 1), huns.make_bot("hard", 1, style, iterations=16)
        while not game.is_over:
            if game.parse_action("draw yellow") in game.legal_actions():
                drawn += game.action_name(bot.choose(game)) == "draw yellow"
            game.apply(guide.choose(game))
        return drawn

    assert treasures("hoarder") > treasures(None)


@pytest.mark.parametrize("styles", [huns.STYLES[:4], huns.STYLES[4:]])
def test_styles_play_an_odd_pack_and_a_seed_repeats(styles):
    def scores():
        bots = [huns.make_bot(level, 1, style) for level, style in zip(huns.LEVELS, styles, strict=False)]
        return play(huns.Game(4, 1, ODD_PACK), bots).scores()

    assert scores() == scores()


def test_a_styled_bot_is_named_by_its_level_and_style():
    assert RULES.has_bot("easy:racer")
    assert not any(map(RULES.has_bot, ["easy:", "racer", "easy:racer:racer", "easy:sleeper"]))
    assert enter("easy:racer", 1, None, None)._style is STYLES["racer"]
    with pytest.raises(BotError, match="no bot style is named 'sleeper'; the styles are: glutton"):
        enter("easy:sleeper", 1, None, None)
