"""From an idea for a card to a verdict on it, and a game with it."""

from playwright.sync_api import expect

from tablee import huns
from tests.support import find
from tests.support.browser import REFUSED, accessibility_faults, faults_at_both_sizes
from tests.support.packs import CARDS, WAGONS
from tests.support.shell import button, make_a_move, table_of


def open_file(page, name, content, label="Open a pack file"):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def download(page, format):
    button(page, "Pack").click()
    button(page, "Download").click()
    with page.expect_download() as downloading:
        page.get_by_role("link", name=format).click()
    for title in ("Download", "Pack"):
        button(page.get_by_role("dialog", name=title, exact=True), "Close").click()
    return downloading.value.path().read_bytes()


def to_shelf(page):
    page.get_by_role("link", name="My packs").click()


def new_pack(page, start="Start empty"):
    page.goto("huns/workshop")
    button(page, "New pack").click()
    button(page, start).click()


def invent(page, start="Start empty"):
    new_pack(page, start)
    button(page, "Invent a card").click()
    form = page.get_by_role("dialog", name="Card")
    form.get_by_label("Name", exact=True).fill("Golden goose")
    form.get_by_label("How many").select_option("12")
    expect(form.get_by_role("status")).to_contain_text("12")
    return form


def test_a_newcomer_invents_a_card_learns_that_it_is_too_strong_and_plays_it(phone):
    form = invent(phone, "Standard pack")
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
    button(form, "Close").click()
    button(phone, "Play").click()
    phone.wait_for_url("**/new/huns*")
    expect(phone.get_by_text("My pack").first).to_be_visible()


def test_a_draft_can_be_undone_survives_a_reload_and_comes_back_whole_from_a_file(desktop):
    form = invent(desktop)
    button(form, "Pick a drawing").click()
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
    new_pack(desktop, "Standard pack")
    button(desktop, "Pack").click()
    expect(goose).to_have_count(0)
    open_file(desktop, "a.xlsx", content, "Add the cards of a file")
    expect(desktop.get_by_text("1 card added.")).to_be_visible()
    desktop.keyboard.press("Escape")
    expect(desktop.get_by_text("61 cards")).to_be_visible()
    expect(goose).to_be_visible()


def test_no_draft_replaces_another_and_an_unfinished_one_keeps_its_own_columns_in_a_file(devices, phone):
    devices.allow(REFUSED)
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
    phone.get_by_role("link", name="Edit a copy").click()
    phone.get_by_role("button", name="<b>").click()
    form = phone.get_by_role("dialog", name="Card")
    expect(form.get_by_label("Notes")).to_have_value("Ask Zoé")
    form.get_by_label("Notes").fill("Ask Léa")
    form.get_by_label("Name", exact=True).fill("")
    expect(form.get_by_role("status")).to_contain_text("it needs a name")
    phone.keyboard.press("Escape")
    content = download(phone, "CSV")

    to_shelf(phone)
    button(phone, "Rename, duplicate or remove “\u2068Noted\u2069”").click()
    assert accessibility_faults(phone) == []
    button(phone, "Remove").click()
    button(phone, "Delete").click()
    expect(phone.get_by_role("button", name="Noted")).to_have_count(0)
    assert accessibility_faults(phone) == []
    phone.get_by_role("button", name="1 card · not playable yet").click()
    expect(phone.get_by_role("button", name="Golden goose")).to_contain_text("12")

    to_shelf(phone)
    open_file(phone, "a.csv", content)
    button(phone, "Fix it in the editor").click()
    button(phone, "Unnamed card").click()
    expect(form.get_by_label("Notes")).to_have_value("Ask Léa")


def test_an_owner_types_in_a_box_by_keyboard_then_tries_a_card_with_ours_borrowed(phone, server):
    new_pack(phone)
    button(phone, "Table").click()
    button(phone, "Add a line").click()
    names, texts = (phone.get_by_role("textbox", name=name, exact=True) for name in ("Name", "Text"))
    for at, (name, text) in enumerate([("Lasso", "Catch a horse."), ("Song", "Everybody sings.")]):
        expect(names.nth(at)).to_be_focused()
        for typed, key in ((name, "Tab"), (text, "Enter")):
            phone.keyboard.type(typed)
            phone.keyboard.press(key)
    expect(names).to_have_count(3)
    assert accessibility_faults(phone) == []
    phone.get_by_role("searchbox").fill("horse")
    expect(names).to_have_count(1)
    texts.fill("")
    button(phone, "Open “Lasso”").click()

    form = phone.get_by_role("dialog", name="Card")
    expect(find.part(form, "card")).to_contain_text("Lasso")
    expect(form.get_by_role("status")).to_have_text("It has no text yet.")
    form.get_by_role("textbox", name="Text", exact=True).fill("Catch two.")
    expect(form.get_by_text("To try it on a screen, make it playable")).to_be_visible()
    button(form, "Playable").click()
    expect(form.get_by_text("A trial borrows our cards for 5 decks.")).to_be_visible()
    button(form, "Try this card").click()
    make_a_move(phone)
    options = server.get(f"/api/tables/{table_of(phone)}").json()["options"]
    tried = server.get(f"/api/huns/packs/{options['pack']}").json()["cards"][0]
    assert (tried["en"], tried["text_en"]) == ("Lasso", "Catch two.")
    assert options["opening"] == {"camps": [{"cards": [tried["id"]]}, {}]}

    phone.goto("huns/editor")
    button(phone, "Borrow our cards").click()
    button(phone, "Play").click()
    expect(phone.get_by_text("1 card is text only")).to_be_visible()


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
