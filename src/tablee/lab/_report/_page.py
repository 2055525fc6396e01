"""The report's sections, in the order that a designer needs them."""

import shlex
from collections import Counter
from collections.abc import Callable
from importlib.resources import files
from math import ceil
from typing import Final, NamedTuple

from tablee import huns
from tablee.core.i18n import Language
from tablee.huns.engine import COLOURS, DECKS, card_text, original
from tablee.lab._checks import ROUNDS, SEAT_SLACK, originals, sure_verdict
from tablee.lab._report import _plots as plots
from tablee.lab._report._html import Html, join, tag
from tablee.lab._report._plots import Scale
from tablee.lab._report._verdicts import card_names, verdicts
from tablee.lab._report._wording import Wording
from tablee.lab._results import Balance, CardResult, Distribution, Estimate

_HEAD: Final = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_ARROWS: Final = {"strong": "▲ ", "weak": "▼ ", "fair": ""}


class _Column(NamedTuple):
    heading: str
    scale: Scale
    form: Callable[[float], str]
    tick: Callable[[float], str]


def html_report(
    result: Balance, pack: huns.Pack, language: Language = "en", pack_file: str | None = None, *, commands: bool = True
) -> str:
    """`pack` is the one that was measured; it gives the cards' texts. `pack_file` is for the command at the end.

    Without `commands` it names no command and no flag, for a reader who has no terminal.
    """
    say = Wording(language)
    settings = result["settings"]
    title = say("title", pack=settings["pack"] or say("unnamed"))
    pack_file = pack_file or (None if pack == huns.standard_pack() else say("pack-file"))
    sections = {
        "verdicts": verdicts(result, say, commands),
        "cards": _cards(result, pack, say),
        "seats": _seats(result, say),
        "length": _length(result, say),
        "scores": _scores(result, say),
        "decks": _decks(result, say),
        "strategies": _strategies(result, say),
        "method": join(
            *[tag("p", say(f"method-{topic}")) for topic in ("cards", "pairs", "intervals", "bots")],
            _command(result, pack_file, say) if commands else "",
        ),
    }
    setup = say(
        "setup",
        games=say.number(settings["games"]),
        players=settings["players"],
        bots=say(f"bots-{settings['bot']}"),
        seed=str(settings["seed"]),
    )
    names = {card.id: card.name(language) for card in pack.cards(4, unplayable=True)}
    notes = [_judge(result, say)] if settings["card_games"] else []
    if result["left_out"]:
        notes.append(say("left-out", names=", ".join(names[id] for id in result["left_out"])))
    links = tag("nav", *[tag("a", say(name), href=f"#{name}") for name in sections])
    main = tag("main", *[tag("section", tag("h2", say(name)), body, id=name) for name, body in sections.items()])
    style = Html((files(__package__) / "report.css").read_text(encoding="utf-8"))
    head = tag("head", _HEAD, tag("title", title), tag("style", style))
    body = tag(
        "body",
        tag("header", tag("h1", title), *[tag("p", each, class_="soft") for each in (setup, *notes)], links),
        main,
    )
    return f"<!doctype html>\n{tag('html', head, body, lang=language)}\n"


def _judge(result: Balance, say: Wording) -> str:
    settings = result["settings"]
    search = say("searching", count=settings["iterations"]) if settings["judge"] == "hard" else ""
    return say("judge", bots=say(f"bots-{settings['judge']}"), search=search, games=say.number(settings["card_games"]))


def _table(subject: str, columns: list[_Column], rows: list[tuple[str, list[Estimate]]], say: Wording) -> Html:
    headings = [tag("th", each.heading, plots.axis(each.scale, each.tick), scope="col") for each in columns]
    lines = []
    for label, estimates in rows:
        cells = []
        for column, estimate in zip(columns, estimates, strict=True):
            value, interval = say.figure(estimate, column.form)
            figure = tag("p", tag("b", value), " ", tag("span", interval, class_="soft"))
            cells.append(tag("td", plots.interval(estimate, column.scale), figure))
        lines.append(tag("tr", tag("th", label, scope="row"), *cells))
    return tag("table", tag("thead", tag("tr", tag("th", subject, scope="col"), *headings)), tag("tbody", *lines))


def _effect_column(estimates: list[Estimate], say: Wording) -> _Column:
    reach = plots.reach(estimates, 0.1)
    return _Column(say("effect"), Scale(-reach, reach, 0), say.change, lambda value: say.change(value, 0))


def _wins_column(estimates: list[Estimate], share: float, target: tuple[float, float] | None, say: Wording) -> _Column:
    scale = Scale(0, plots.reach(estimates, 1.5 * share), share, target)
    return _Column(say("wins"), scale, say.fine_percent, say.percent)


def _cards(result: Balance, pack: huns.Pack, say: Wording) -> Html:
    faces = {card.id: card for card in pack.cards(result["settings"]["players"])}
    names = card_names(result, say)
    copies = Counter(map(original, faces))
    kept = _Column(say("kept"), Scale(0, 1), say.percent, say.percent)
    parts = [tag("p", say(key)) for key in ("cards-verdict", "cards-points", "cards-kept", "cards-plots")]
    for deck in result["decks"]:
        rows: list[tuple[str, list[Estimate]]] = []
        cards = [card for card in originals(result) if card["deck"] == deck["deck"]]
        for card in sorted(cards, key=lambda card: -(_points(card)["value"] or 0)):
            face, count = faces[card["id"]], copies[card["id"]]
            slots = say(f"slots-{face.slot_colour or 'any'}", count=face.slots) + " " if face.slots else ""
            text = tag("p", slots, card_text(face, say.language), class_="soft")
            label = join(tag("b", names[card["id"]]), f" ×{count}" if count > 1 else "", text, _verdict(card, say))
            rows.append((label, [_points(card), card["kept_of_three"]]))
        table = _table(say("card"), [_points_column(cards, say), kept], rows, say)
        parts += [tag("h3", say(deck["name"]), class_=f"deck {deck['deck']}"), table]
    return join(*parts)


def _verdict(card: CardResult, say: Wording) -> Html:
    side = sure_verdict(card)
    if side is None or card["trials"] is None:
        return tag("p", say("undecided"), class_="soft")
    badge = tag("b", tag("span", _ARROWS[side], aria_hidden="true"), say(side), class_=f"badge {side}")
    return tag("p", badge, " ", card["trials"]["why"][say.language], class_="why")


def _points(card: CardResult) -> Estimate:
    if (tried := card["trials"]) is None:
        return Estimate(value=None, low=None, high=None, samples=0)
    return Estimate(value=tried["value"], low=tried["low"], high=tried["high"], samples=tried["trials"])


def _points_column(deck: list[CardResult], say: Wording) -> _Column:
    band = next(((tried["least"], tried["most"]) for card in deck if (tried := card["trials"])), None)
    reach = 2 + ceil(max(map(abs, band or [0])))
    return _Column(say("points"), Scale(-reach, reach, 0, band), say.signed, lambda value: say.signed(value, 0))


def _seats(result: Balance, say: Wording) -> Html:
    share = 1 / result["settings"]["players"]
    fair = share - SEAT_SLACK, share + SEAT_SLACK
    rows: list[tuple[str, list[Estimate]]] = []
    for seat in result["seats"]:
        points = tag("p", say("seat-points", points=say.number(seat["points"]["value"] or 0, 1)), class_="soft")
        rows.append(
            (join(tag("b", say("seat", number=seat["seat"] + 1)), points), [seat["wins"], seat["wins_in_even_games"]])
        )
    column = _wins_column([each for _, both in rows for each in both], share, fair, say)
    notes = tag("p", say("seats-note", share=say.fine_percent(share))), tag("p", say("seats-turns"))
    return join(*notes, _table(say("place"), [column, column._replace(heading=say("wins-even"))], rows, say))


def _figure(name: str, distribution: Distribution, say: Wording, target: range | None = None) -> Html:
    bars = distribution["histogram"]
    low, high = say.number(bars[0]["value"]), say.number(bars[-1]["value"])
    summary = tag("p", say("average", mean=say.number(distribution["mean"], 1), low=low, high=high), class_="soft")
    caption = tag("figcaption", tag("b", say(name)), summary)
    return tag("figure", caption, plots.histogram(distribution, say.percent, target))


def _length(result: Balance, say: Wording) -> Html:
    endings = []
    for ending in result["endings"]:
        colour = ending["colour"]
        names = {"colour": say(colour), "deck": say(DECKS[COLOURS.index(colour)])} if colour else {}
        label = tag("p", tag("b", say.fine_percent(ending["share"])), " ", say(f"ending-{ending['reason']}", **names))
        endings.append(tag("li", label, plots.share_bar(ending["share"])))
    how = tag("figure", tag("figcaption", tag("b", say("endings"))), tag("ul", *endings))
    return tag("div", _figure("rounds", result["rounds"], say, ROUNDS), how, class_="figures")


def _scores(result: Balance, say: Wording) -> Html:
    shown = {"all-scores": result["scores"], "winning-scores": result["winning_scores"], "margins": result["margins"]}
    if result["settings"]["players"] > 2:
        shown["spreads"] = result["spreads"]
    return tag("div", *[_figure(name, each, say) for name, each in shown.items()], class_="figures")


def _decks(result: Balance, say: Wording) -> Html:
    rows: list[tuple[str, list[Estimate]]] = []
    for deck in result["decks"]:
        use = tag(
            "p",
            say("deck-use", draws=say.number(deck["draws"], 1), plunders=say.number(deck["plunders"], 1)),
            class_="soft",
        )
        rows.append((join(tag("b", say(deck["name"])), use), [deck["worth"]["win"]]))
    column = _effect_column([deck["worth"]["win"] for deck in result["decks"]], say)
    return join(tag("p", say("decks-note")), _table(say("deck"), [column], rows, say))


def _strategies(result: Balance, say: Wording) -> Html:
    share = 1 / result["settings"]["players"]
    rows: list[tuple[str, list[Estimate]]] = []
    for strategy in result["strategies"]:
        habit, _, deck = strategy["name"].partition("-")
        rows.append((say(strategy["name"]) if deck == "draw" else say(habit, deck=say(deck)), [strategy["wins"]]))
    column = _wins_column([strategy["wins"] for strategy in result["strategies"]], share, None, say)
    return join(
        tag("p", say("strategies-note", share=say.fine_percent(share))), _table(say("habit"), [column], rows, say)
    )


def _command(result: Balance, pack_file: str | None, say: Wording) -> Html:
    settings = {**result["settings"], "pack": pack_file and shlex.quote(pack_file)}
    options = [f"--{name.replace('_', '-')} {value}" for name, value in settings.items() if value is not None]
    command = tag("code", "tablee huns balance", *[join(" ", tag("span", option)) for option in options])
    return join(tag("p", say("method-again")), command)
