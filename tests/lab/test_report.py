"""The HTML report, and the command that writes it."""

import copy
import json
import shlex
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from tablee import huns
from tablee.cli import main
from tablee.core.work import finish
from tablee.huns.bots import NAMES
from tablee.huns.words.text import card_text
from tablee.lab import Study, Tally, html_report, measure_balance, needs_trial, try_card, verdict_on
from tests.huns.positions import pack_with

DEAD = {"en": "Dud", "deck": "treasure", "condition": "at-least 20 treasures"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data.replace("\N{NO-BREAK SPACE}", " ")


def measure(study):
    return measure_balance(study, lambda job, count: map(job, range(count)))


def balance(*arguments):
    return CliRunner().invoke(main, ["huns", "balance", "--bot", "random", *arguments])


@pytest.fixture(scope="module")
def result():
    return measure(Study(games=10, bot="random"))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("players", [2, 4])
def test_even_one_game_shows_every_card_with_its_text(players, language):
    study = Study(players=players, games=1, bot="random", experiments=0)
    page = Page(html_report(measure(study), study.pack, language))
    for card in study.pack.cards(players):
        assert card.name(language) in page.text
        assert card_text(card, language).replace("\N{NO-BREAK SPACE}", " ") in page.text
    assert "None" not in page.text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_report_for_a_page_names_no_flag(result, language):
    terminal, page = (Page(html_report(result, huns.standard_pack(), language, commands=on)) for on in (True, False))
    assert ("--games" in terminal.text, "--games" in page.text, "tablee huns" in page.text) == (True, False, False)


@pytest.fixture(scope="module")
def with_a_dead_card():
    """A study in which only that card is tried, under another seed and bot than the button's."""
    study = Study(pack_with(DEAD), players=2, games=100, seed=9, bot="random", card_games=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Study, "card_ids", ["dud"])
        return study, measure(study)


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["NoIs every card fair?Too weak: Dud. Cards with too few trials", "Too weak It never scored"]),
        ("fr", ["NonChaque carte est-elle équilibrée ?Trop faibles : Dud.", "Trop faible Elle n’a jamais rapporté"]),
    ],
)
def test_the_report_gives_a_card_one_verdict_at_its_top_and_in_its_table(with_a_dead_card, language, phrases):
    study, result = with_a_dead_card
    text = Page(html_report(result, study.pack, language)).text
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_studys_verdict_is_the_buttons(with_a_dead_card):
    study, result = with_a_dead_card
    editors, tally = Study(study.pack, 2), Tally()
    while needs_trial(editors, "dud", tally):
        finish(try_card(editors, "dud", tally))
    (dud,) = (card for card in result["cards"] if card["id"] == "dud")
    assert (dud["verdict"], dud["trials"]) == ("weak", verdict_on(editors, "dud", tally))
    (check,) = (each for each in result["checks"] if each["name"] == "cards")
    assert (check["passed"], check["found"]) == (False, "too weak: dud; 50 undecided")


@pytest.mark.parametrize(("sure", "answer"), [(True, "Yes"), (False, "Can’t tell")])
def test_every_card_is_called_fair_only_if_each_is_sure_to_be(with_a_dead_card, sure, answer):
    study, result = with_a_dead_card[0], copy.deepcopy(with_a_dead_card[1])
    (tried,) = (card["trials"] for card in result["cards"] if card["trials"])
    for card in result["cards"]:
        card["trials"] = {**tried, "verdict": "fair"}
    result["cards"][0]["trials"] = {**tried, "verdict": "fair" if sure else "weak", "sure": sure}
    text = Page(html_report(result, study.pack)).text
    assert f"{answer}Is every card fair?" in text
    assert "Too weak" not in text


@pytest.mark.parametrize(
    ("language", "phrase"),
    [("en", "+1.2 (−0.4 to +2.5)91% (88% to 94%)"), ("fr", "+1,2 (−0,4 à +2,5)91 % (88 % à 94 %)")],
)
def test_a_cards_figures_are_written_in_the_reports_language(with_a_dead_card, language, phrase):
    study, result = with_a_dead_card[0], copy.deepcopy(with_a_dead_card[1])
    (dud,) = (card for card in result["cards"] if card["id"] == "dud")
    dud["kept_of_three"] = {"value": 0.91, "low": 0.88, "high": 0.94, "samples": 99}
    dud["trials"] |= {"value": 1.23, "low": -0.4, "high": 2.5}
    assert phrase in Page(html_report(result, study.pack, language)).text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_report_can_name_every_level(result, language):
    def report(level):
        settings = {**result["settings"], "bot": level, "judge": level, "iterations": 8}
        return html_report({**result, "settings": settings}, huns.standard_pack(), language).partition("<nav>")[0]

    assert len(set(map(report, NAMES))) == len(NAMES)


def test_the_command_writes_a_report_in_which_names_stay_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["<i>x</i>", "=1+1", "[/bold] {0} &lt;"]
    data = huns.standard_pack().to_json()
    data["name"] = "</title><script>"
    for row, name in zip(data["cards"], names, strict=False):
        row["en"] = name
    (tmp_path / "pack.toml").write_bytes(huns.pack_bytes(huns.Pack(data), "toml"))
    assert balance("--pack", "pack.toml", "--games", "2").stdout.endswith(f"Report: {tmp_path / 'huns-balance.html'}\n")
    page = Page((tmp_path / "huns-balance.html").read_text(encoding="utf-8"))
    assert [name for name in [*names, data["name"]] if name not in page.text] == []
    assert not page.tags & {"i", "script"}


def test_the_report_names_its_judge_and_the_cards_left_out_and_repeats_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    song = {"en": "Song", "deck": "raid", "text_en": "Sing."}
    (tmp_path / "my pack.toml").write_bytes(huns.pack_bytes(pack_with(song), "toml"))
    first = balance("--pack", "my pack.toml", "--games", "2", "--judge", "hard", "--iterations", "2")
    assert "Left out, because they are only text: song" in first.stderr
    assert "1 by hard bots to see which cards they keep" in first.stdout
    report = (tmp_path / "huns-balance.html").read_text(encoding="utf-8")
    text = Page(report).text
    assert "from Hard bots (2 simulations" in text
    assert "only text: Song." in text
    command = shlex.split(text[text.index("tablee huns balance") :])
    assert CliRunner().invoke(main, [*command[1:], "-o", "again.html"]).exit_code == 0
    assert (tmp_path / "again.html").read_text(encoding="utf-8") == report


def test_json_comes_with_a_report_only_on_request(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    alone = balance("--games", "1", "--json")
    assert list(tmp_path.iterdir()) == []
    both = balance("--games", "1", "--json", "--output", "[bold]r.html", "--language", "fr")
    assert json.loads(both.stdout) == json.loads(alone.stdout)
    assert "[bold]r.html" in both.stderr
    assert '<html lang="fr">' in (tmp_path / "[bold]r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "reason"),
    [("absent/r.html", "folder does not exist"), ("folder.html", ""), ("pack.toml", "must end in .html")],
)
def test_a_path_that_cannot_be_written_is_refused_before_the_games(tmp_path, monkeypatch, name, reason):
    monkeypatch.setattr("tablee.lab.measure_balance", lambda *_: pytest.fail("games were played"))
    (tmp_path / "folder.html").mkdir()
    refusal = balance("--output", str(tmp_path / name))
    assert refusal.exit_code == 1
    assert refusal.stderr.startswith("Error: cannot write the report to ")
    assert reason in refusal.stderr


def test_a_study_that_fails_leaves_the_folder_as_it_was(tmp_path):
    (tmp_path / "old.html").write_text("earlier")
    for name in ("old.html", "new.html"):
        assert balance("--players", "9", "--force", "--output", str(tmp_path / name)).exit_code == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.html": "earlier"}


def test_each_default_run_keeps_the_earlier_reports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "huns-balance.html").write_text("earlier")
    for name in ("huns-balance-2.html", "huns-balance-3.html"):
        assert balance("--games", "1", "--workers", "1").stdout.endswith(f"Report: {tmp_path / name}\n")
        assert "<html" in (tmp_path / name).read_text(encoding="utf-8")
    assert (tmp_path / "huns-balance.html").read_text() == "earlier"


def test_a_named_report_is_replaced_only_by_force(tmp_path, monkeypatch):
    (file := tmp_path / "mine.html").write_text("earlier")
    with monkeypatch.context() as patch:
        patch.setattr("tablee.lab.measure_balance", lambda *_: pytest.fail("games were played"))
        assert "already exists" in balance("--output", str(file)).stderr
    assert file.read_text() == "earlier"
    assert balance("--games", "1", "--workers", "1", "--force", "--output", str(file)).exit_code == 0
    assert "<html" in file.read_text(encoding="utf-8")


def test_a_report_that_appears_during_the_games_is_kept_beside_the_new_one(tmp_path, monkeypatch, result):
    monkeypatch.setattr("tablee.lab.measure_balance", lambda *_: (tmp_path / "r.html").write_text("other") and result)
    assert balance("--output", str(tmp_path / "r.html")).stdout.endswith("r-2.html\n")
    assert (tmp_path / "r.html").read_text() == "other"
