"""What the Huns table remembers for its players."""

from playwright.sync_api import expect

from tablee.huns import standard_pack
from tests.support import find
from tests.support.browser import accessibility_faults
from tests.support.huns_page import Player
from tests.support.huns_positions import asking, position, sit_at


def plunders(view):
    return [preview for preview in view["previews"] if preview["action"].startswith("plunder")]


def with_lasso(view):
    return [each for each in plunders(view) if each["changes"] == [{"card": "lasso", "by": 1}] and not each["short"]]


def test_a_preview_names_and_lights_the_card_and_the_log_repeats_it(devices, server):
    page = devices.desktop()
    player, chosen = Player(page), position(4, with_lasso)
    sit_at(server, page, chosen)
    (preview,) = with_lasso(chosen.view)
    cubes, why = f"{preview['face'] + 1} {preview['colour']} cubes", f"{preview['face']} on the die, +1 from Lasso"
    die, lit = (
        page.locator(f'[data-die="{preview["colour"]}"]'),
        page.locator('[data-spot="card lasso"] [data-lit=true]'),
    )
    expect(lit).to_have_count(0)
    die.click()
    expect(page.locator(f'[data-action="{preview["action"]}"]')).to_contain_text(cubes + why)
    expect(lit).to_be_visible()
    die.press("Enter")
    expect(lit).to_have_count(0)

    player.act(preview["action"])
    for log in (find.log(page), page.get_by_role("log")):
        expect(log).to_contain_text(f"Zoé\u2069 plunders {cubes} ({why}).")


def test_a_plunder_that_sends_a_wagon_says_so_with_its_points(devices, server):
    def sending(view):
        return [each for each in plunders(view) if "dispatches" in each]

    page, chosen = devices.phone(), position(2, sending)
    sit_at(server, page, chosen)
    preview = sending(chosen.view)[0]
    page.locator(f'[data-die="{preview["colour"]}"]').tap()
    plunder = page.get_by_role("button", name=f"The {preview['dispatches'][0]} wagon leaves")
    expect(plunder).to_contain_text(f"+{preview['points']} pts")
    plunder.tap()
    total = chosen.view["seats"][chosen.seat]["score"]["total"] + preview["points"]
    expect(find.score_button(page)).to_contain_text(str(total))


def test_a_card_that_asks_lights_up(devices, server):
    page, chosen = devices.desktop(), position(4, asking("gain"))
    sit_at(server, page, chosen)
    expect(page.locator("[data-lit=true]")).to_have_count(1)
    expect(page.locator(f'[data-spot="card {chosen.view["question"]["card"]}"] [data-lit=true]')).to_be_visible()


def test_an_unavailable_choice_says_why(devices, server):
    page = devices.phone()
    sit_at(server, page, position(4, lambda view: any(each["reason"] == "no_slot" for each in view["unavailable"])))
    expect(page.locator('section[data-seat] [aria-disabled="true"]').first).to_contain_text("No slot for this colour")


def test_a_die_that_a_curse_forbids_is_dimmed_and_says_why(devices, server):
    def forbidden(view):
        return {each["action"].split()[1] for each in view["unavailable"] if each["reason"] == "not_lowest"}

    page, chosen = devices.phone(), position(2, forbidden, standard_pack())
    sit_at(server, page, chosen)
    dice = page.get_by_role("button", name="Blizzard: only the lowest dice")
    expect(dice).to_have_count(len(forbidden(chosen.view)))
    expect(dice.first).to_have_css("opacity", "0.45")
    expect(page.locator("[data-die]").first).to_have_css("opacity", "1")
    dice.first.tap()
    expect(find.part(page, "dock").locator("[aria-disabled=true]").first).to_contain_text(
        "Blizzard: only the lowest dice"
    )


def test_scores_treasures_and_the_last_round_are_shown(devices, server):
    page = devices.desktop()
    chosen = position(4, lambda view: view["last_round"])
    sit_at(server, page, chosen)
    expect(find.supply(page).get_by_role("status")).to_contain_text("Last round")
    gauges = 0
    for seat, camp in enumerate(chosen.view["seats"]):
        total = str(camp["score"]["total"]).replace("-", "\N{MINUS SIGN}")
        assert find.score_button(page.locator(f'section[data-seat="{seat}"]')).inner_text().split()[0] == total
        for card in camp["cards"]:
            for line in (each for each in card["progress"] if each["word"] != "at-most"):
                gauges += 1
                expect(page.locator(f'[data-spot="card {card["id"]}"]')).to_contain_text(
                    f"{line['have']}/{line['need']}"
                )
    assert gauges


def with_one_place(view):
    wagons = view["seats"][view["to_move"]]["wagons"]
    return [
        each
        for each in plunders(view)
        if each["fits"] == each["count"] > 1 and sum(each["colour"] in wagon["slots"] for wagon in wagons) == 1
    ]


def test_a_handful_with_one_place_to_go_needs_no_further_tap(devices, server):
    page = devices.desktop()
    player, chosen = Player(page), position(4, lambda view: view["round"] == 1 and with_one_place(view))
    sit_at(server, page, chosen)
    preview = with_one_place(chosen.view)[0]
    player.act(preview["action"])
    expect(find.log(page)).to_contain_text(f"Zoé\u2069 loads {preview['count']} {preview['colour']} cubes")
    assert player.moves == [preview["action"]]


def test_a_returning_player_reads_what_happened_since_their_turn(devices, server):
    page = devices.phone()
    sit_at(server, page, position(4, asking("die", from_round=9)))
    expect(find.part(page, "recap")).to_contain_text("Since your last turn: \u2068Bip")
    page.get_by_role("button", name="Log").click()
    expect(page.locator("[data-kind=mark]")).to_be_in_viewport()
    expect(page.locator("[data-kind=mark] ~ [data-kind=turn]")).to_have_count(3)


def test_the_stash_explains_itself(devices, server):
    page = devices.phone()
    chosen = position(4, lambda view: asking("die")(view) and view["seats"][view["to_move"]]["dispatched"])
    sit_at(server, page, chosen)
    page.get_by_role("button", name="'s stash").press("Enter")
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    find.part(page, "stash").click()
    lines = chosen.view["seats"][chosen.seat]["score"]["lines"]
    (each,) = (line["each"] for line in lines if line["kind"] == "wagons")
    expect(page.get_by_role("dialog")).to_contain_text(f"it scores {each} points")
    expect(page.get_by_role("dialog")).to_contain_text("1 wagon dispatched")
    assert accessibility_faults(page) == []


def test_a_low_reserve_warns_that_the_end_is_near(devices, server):
    page = devices.phone()
    low = position(4, lambda view: asking("die")(view) and not view["last_round"] and min(view["reserve"].values()) < 3)
    sit_at(server, page, low)
    expect(page.get_by_text("The end is near")).to_be_visible()
