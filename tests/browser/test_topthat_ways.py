"""Everyone finishes, and real pieces."""

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import accessibility_faults
from tests.support.race import (
    QUICK,
    card_of,
    click_and_call,
    control,
    expect_heading,
    expect_stack,
    fits,
)
from tests.support.rooms import Room


def test_a_wrong_stack_stays_to_be_mended_and_the_result_waits_for_everyone(phone, desktop, open_table):
    options = QUICK | {"scoring": "everyone", "wait_for_ready": True, "target": 3, "deck": ["hat coin", "coin rabbit"]}
    table = open_table("topthat", [(phone, "Zoé"), (desktop, "Léo")], options)
    stack = str(topthat.solve(card_of(phone))[0])
    first, last = stack.split()
    click_and_call(phone, first)
    expect(find.part(phone, "mend")).to_contain_text("is missing")
    expect_stack(phone, first)
    assert (fits(phone), accessibility_faults(phone)) == (True, [])
    click_and_call(desktop, stack)
    expect(find.scores(phone).get_by_role("img", name="done")).to_be_visible()
    click_and_call(phone, last)

    expect_heading(desktop, "You were the quickest!")
    expect(find.scores(phone).get_by_role("img", name="1 point")).to_be_visible()
    phone.get_by_role("button", name="Ready").click()
    expect(find.part(phone, "ready")).to_contain_text("Waiting for \u2068Léo")
    desktop.get_by_role("button", name="Ready").click()
    card_of(phone, 2)
    desktop.goto(f"topthat/replay?table={table}")
    expect(desktop.get_by_text("2 calls")).to_be_visible()


def test_with_no_clock_a_player_who_is_stuck_can_skip_the_card(phone, desktop, open_table):
    options = QUICK | {"scoring": "everyone", "time_limit_ms": None, "wait_for_ready": True}
    open_table("topthat", [(phone, "Zoé"), (desktop, "Léo")], options)
    click_and_call(desktop, str(topthat.solve(card_of(desktop))[0]))
    phone.get_by_role("button", name="Skip").click()
    expect_heading(desktop, "You were the quickest!")


def test_one_phone_deals_buzzes_and_keeps_the_score_for_a_room(server, phone):
    room = Room(server, "Zoé", "Léo")
    room.open(phone, "Zoé", "Léo")
    phone.get_by_role("button", name="Play Top That!").click()
    phone.get_by_label("Real pieces").check()
    phone.get_by_text("Options").first.click()
    phone.get_by_label("The game ends").select_option("custom")
    phone.get_by_label("Cards to win").select_option("1")
    phone.get_by_label("Time for each card").select_option(label="No limit")
    phone.get_by_label("Time between cards").select_option("3000")
    phone.get_by_role("button", name="Start the game").click()
    answers = topthat.solve(card_of(phone))
    zoe, leo = (control(phone, "buzz").and_(phone.get_by_label(name)) for name in ("Zoé", "Léo"))

    zoe.click()
    expect(find.part(phone, "check").first).to_contain_text("Zoé")
    assert (fits(phone), accessibility_faults(phone)) == (True, [])
    control(phone, "no").last.click()
    expect(zoe).to_be_disabled()
    expect(find.part(phone, "answers")).to_have_count(0)
    assert (fits(phone), accessibility_faults(phone)) == (True, [])
    leo.click()
    control(phone, "yes").first.click()
    expect(find.part(phone, "answers").first.locator("[data-stack]")).to_have_count(len(answers))
    assert (fits(phone), accessibility_faults(phone)) == (True, [])
    phone.get_by_role("button", name="Who won?").first.click()
    expect(phone.get_by_text("First to 1 card.").first).to_be_visible()
    assert room.standings("topthat") == {"Léo": (1, 1), "Zoé": (1, 0)}
