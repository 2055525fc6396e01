"""From an idea for a card to a verdict on it, and a game with it."""

from playwright.sync_api import expect

from tablee import huns
from tests.support import find
from tests.support.browser import accessibility_faults, faults_at_both_sizes
from tests.support.packs import CARDS, WAGONS
from tests.support.shell import button


def open_file(page, name, content):
    page.get_by_label("Open a pack file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def download(page, format):
    button(page, "Download").click()
    with page.expect_download() as downloading:
        page.get_by_role("link", name=format).click()
    page.keyboard.press("Escape")
    return downloading.value.path().read_bytes()


def invent(page):
    page.goto("huns/editor")
    button(page, "Invent a card").click()
    form = page.get_by_role("dialog", name="Card")
    form.get_by_label("Name", exact=True).fill("Golden goose")
    form.get_by_label("How many").select_option("12")
    expect(form.get_by_role("status")).to_contain_text("12")
    return form


def test_a_newcomer_invents_a_card_learns_that_it_is_too_strong_and_plays_it(phone):
    form = invent(phone)
    form.get_by_role("combobox", name="Deck", exact=True).select_option("equipment")
    form.get_by_role("group", name="When").get_by_role("button").click()
    phone.get_by_role("dialog", name="When").get_by_role("button", name="At the start of a turn").click()
    form.get_by_label("How many").select_option("6")
    form.get_by_role("combobox", name="Colour", exact=True).select_option("any")
    expect(form.get_by_role("status")).to_contain_text("6 cubes")
    assert faults_at_both_sizes(phone) == []
    button(form, "Is it fair?").click()
    verdict = phone.get_by_role("dialog").last.get_by_role("listitem")
    expect(verdict).to_contain_text("Golden goose Too strong", timeout=120_000)
    expect(verdict).to_contain_text("more than an ordinary card of its deck")
    button(phone, "Stop").click()
    expect(phone.get_by_text("Stopped.")).to_be_visible()
    assert faults_at_both_sizes(phone) == []
    phone.keyboard.press("Escape")
    button(form, "Play").click()
    phone.wait_for_url("**/new/huns*")
    expect(phone.get_by_text("My pack")).to_be_visible()


def test_a_draft_can_be_undone_survives_a_reload_and_comes_back_whole_from_a_file(desktop):
    form = invent(desktop)
    button(form, "Pick a picture").click()
    desktop.get_by_role("dialog").last.locator("[aria-pressed]").nth(2).click()
    form.get_by_label("Flavour text").fill("It honks.")
    button(form, "Remove").click()
    goose = desktop.get_by_role("button", name="Golden goose")
    expect(goose).to_have_count(0)
    desktop.reload()
    button(desktop, "Undo").click()
    expect(goose).to_contain_text("It honks.")

    content = download(desktop, "Excel")
    row = huns.read_pack(content, "a.xlsx").to_json()["cards"][-1]
    assert (row["en"], row["flavour"], "12" in row["effects"], "picture" in row) == (
        "Golden goose",
        "It honks.",
        True,
        True,
    )
    button(desktop, "Start again").click()
    expect(goose).to_have_count(0)
    open_file(desktop, "a.xlsx", content)
    expect(goose).to_be_visible()


def test_no_draft_replaces_another_and_an_unfinished_one_keeps_its_own_columns_in_a_file(phone):
    invent(phone)
    pack = huns.Pack(
        {
            "name": "Noted",
            "own_columns": ["Notes"],
            "cards": [{**CARDS[0], "Notes": "Ask Zoé"}, *CARDS[1:]],
            "wagons": WAGONS,
        }
    )
    phone.goto("huns/workshop")
    open_file(phone, "a.csv", huns.pack_bytes(pack, "csv"))
    phone.wait_for_url("**/workshop?pack=*")
    phone.reload()
    phone.get_by_role("link", name="Edit", exact=True).click()
    phone.get_by_role("button", name="<b>").click()
    form = phone.get_by_role("dialog", name="Card")
    expect(form.get_by_label("Notes")).to_have_value("Ask Zoé")
    form.get_by_label("Notes").fill("Ask Léa")
    form.get_by_label("Name", exact=True).fill("")
    expect(form.get_by_role("status")).to_contain_text("it needs a name")
    phone.keyboard.press("Escape")
    content = download(phone, "CSV")

    button(phone, "Start again").click()
    button(phone, "Drafts (3)").click()
    assert accessibility_faults(phone) == []
    button(phone, "Delete “\u2068Noted\u2069”").click()
    button(phone, "Delete").click()
    phone.get_by_role("dialog", name="Drafts").get_by_role("button", name="Golden goose").click()
    expect(phone.get_by_role("button", name="Golden goose")).to_contain_text("12")

    open_file(phone, "a.csv", content)
    button(phone, "bold").click()
    expect(form.get_by_label("Notes")).to_have_value("Ask Léa")


def test_a_misspelt_card_is_put_right_with_the_menus_and_keeps_the_rest(desktop):
    form = invent(desktop)
    desktop.evaluate("""() => {
        for (const [key, kept] of Object.entries(localStorage))
            localStorage.setItem(key, kept.replaceAll("gain 12 any", "gian 2 red, voler 2 rouje"));
    }""")
    desktop.reload()
    desktop.get_by_role("button", name="Golden goose").click()
    colour = form.get_by_role("combobox", name="Colour", exact=True)
    expect(colour).to_have_value("rouje")
    colour.select_option("red")
    expect(form.get_by_role("status")).not_to_contain_text("rouje")
    expect(form.get_by_role("status")).to_contain_text("gian")
    expect(button(form, "gian 2 red")).to_be_visible()


def test_a_french_verb_finds_the_cards_that_the_english_one_does(devices):
    def counts(locale, *verbs):
        page = devices.desktop(locale=locale)
        page.goto("huns/cards")
        cards = find.part(page, "card")
        for verb in verbs:
            page.get_by_role("searchbox").clear()
            expect(cards).to_have_count(60)
            page.get_by_role("searchbox").fill(verb)
            expect(cards).not_to_have_count(60)
            yield cards.count()

    french = list(counts("fr", "piller", "voler", "fuir"))
    assert french == list(counts("en", "plunder", "steal", "flee"))
    assert all(french)
