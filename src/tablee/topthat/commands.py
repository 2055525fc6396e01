"""Top That! in a terminal."""

from collections.abc import Callable
from typing import TypeVar, get_args

import click

from tablee import topthat
from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.drawing import draw

Parsed = TypeVar("Parsed")

_stars = click.option(
    "--stars",
    type=click.Choice(get_args(Stars), case_sensitive=False),
    default="full",
    show_default=True,
    help="What a starred piece must be. Editions differ.",
)


class Mistake(click.ClickException):
    """Status 1 is kept for a wrong stack and for a card with no right one."""

    exit_code = 2


def _read(parse: Callable[[str], Parsed], text: str) -> Parsed:
    try:
        return parse(text.lower().replace(",", " "))
    except ValueError as error:
        # Unquoted, `~tube` can reach us as a home directory.
        advice = " Put the card in quotes." if "/" in text else ""
        raise Mistake(f"{error}.{advice}") from None


@click.group()
def commands() -> None:
    """Solve Top That! cards and judge stacks.

    The pieces are hat, cup, tube, coin and rabbit. A card lists them in any order, with ~ before a grey one and * after
    a starred one. A stack lists them in the order dropped, with :up or :down for the mouth of the hat and the cup.
    """


@commands.command()
@click.argument("card", nargs=-1, required=True)
@click.option("--all", "draws_all", is_flag=True, help="Draw every right stack, not only the first.")
@click.option("--plain", is_flag=True, help="Print only the stacks, one a line.")
@_stars
def solve(card: tuple[str, ...], draws_all: bool, plain: bool, stars: Stars) -> None:
    """Find every right stack for CARD.

    Exits with 0 if there is one, 1 if there is none, and 2 on a mistake.

    \b
    Example: tablee topthat solve "hat cup* ~tube"
    """
    parsed = _read(topthat.Card.parse, " ".join(card))
    stacks = topthat.solve(parsed, stars)
    if not stacks:
        click.echo(f"{parsed}: no stack is right for this card.", err=plain)
        raise SystemExit(1)
    if not plain:
        count = "1 right stack" if len(stacks) == 1 else f"{len(stacks)} right stacks"
        click.echo(f"{parsed}: {count}, difficulty {topthat.difficulty(parsed, stars)} of 5.\n")
    for stack in stacks:
        is_drawn = not plain and (draws_all or stack is stacks[0])
        click.echo(f"{stack}\n\n{draw(stack)}\n" if is_drawn else stack)


@commands.command()
@click.argument("card")
@click.argument("stack")
@_stars
def judge(card: str, stack: str, stars: Stars) -> None:
    """Check STACK against CARD, each in quotes.

    Exits with 0 if it is right, 1 if it is wrong, and 2 on a mistake.

    \b
    Example: tablee topthat judge "hat cup* ~tube" "tube cup:down hat:up"
    """
    wanted, built = _read(topthat.Card.parse, card), _read(topthat.Stack.parse, stack)
    verdict = topthat.judge(wanted, built, stars)
    click.echo("Right." if verdict else "Wrong:")
    for fault in verdict.faults:
        click.echo(f"- {fault}")
    click.echo(f"\n{draw(built)}")
    raise SystemExit(0 if verdict else 1)
