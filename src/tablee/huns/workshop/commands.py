"""Huns in a terminal. Each command imports the lab itself, so that the others start quickly."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

from tablee.huns import load_pack
from tablee.huns.workshop._balance_command import balance
from tablee.huns.workshop._earlier_files import refuse_to_replace
from tablee.huns.workshop._pack_commands import pack

if TYPE_CHECKING:
    from tablee.lab import Contest, Standing

_ARENA_SECONDS = 0.05


@click.group(commands=[balance, pack])
def commands() -> None:
    """Pit Huns bots against each other, and measure a pack."""


@commands.command()
@click.argument("bots", nargs=-1, required=True)
@click.option("--games", default=100, show_default=True, help="400 games put a win rate within 5 points.")
@click.option("--seconds", type=float, help=f"CPU time for a decision.  [default: {_ARENA_SECONDS}]")
@click.option("--iterations", type=int, help="Simulations for a decision. Alone, it makes the results repeatable.")
@click.option("--seed", default=0, show_default=True, help="Sets the deals and the bots' own seeds.")
@click.option("--pack", "pack_file", type=click.Path(dir_okay=False), help="Play with these cards and wagons.")
@click.option("--workers", type=click.IntRange(1, 1024), help="Processes.  [default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--save", type=click.File("w", "utf-8", lazy=True), help="Keep the games there, one record a line.")
@click.option("--force", is_flag=True, help="Replace the file of --save if it exists.")
def arena(
    bots: tuple[str, ...],
    games: int,
    seconds: float | None,
    iterations: int | None,
    seed: int,
    pack_file: str | None,
    workers: int | None,
    as_json: bool,
    save: TextIO | None,
    force: bool,
) -> None:
    """Play a match between 2 to 4 BOTS, with seats rotated.

    A bot is random, beginner, easy, casual, steady, normal, sharp, strong or hard, or your own class as module:Class,
    found from the current directory. Its method choose(game) returns one of game.legal_actions(). A level may
    have a style, as level:style: glutton, racer, hoarder, tinker, recruiter, raider, hexer or spoiler.

    \b
      tablee huns arena hard normal
      tablee huns arena normal:hexer normal
      tablee huns arena mybot:Greedy normal normal --games 400
    """
    from tablee.lab import BotError, Contest

    if save is not None and not force:
        refuse_to_replace(Path(save.name))
    if seconds is None and iterations is None:
        seconds = _ARENA_SECONDS
    try:
        contest = Contest(bots, games, seed, seconds, iterations, None if pack_file is None else load_pack(pack_file))
        standings = _play(contest, workers, save)
    except (BotError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.dumps(_report(contest, standings), indent=2))
    else:
        _print_table(contest, standings)


def _play(contest: "Contest", workers: int | None, save: TextIO | None) -> list["Standing"]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    from tablee.lab import play_contest

    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=contest.games)

        def show(standings: list["Standing"]) -> None:
            progress.update(task, advance=1, description=", ".join(f"{each.bot} {each.wins}" for each in standings))

        return play_contest(contest, workers, show, None if save is None else save.write)


def _report(contest: "Contest", standings: list["Standing"]) -> dict[str, object]:
    bots = [
        {
            "bot": each.bot,
            "wins": each.wins,
            "shared": each.shared,
            "win_rate": each.wins / each.games,
            "interval": each.interval,
            "mean_points": each.points / each.games,
            "decisions": each.decisions,
            "simulations_a_decision": each.simulations_a_decision,
            # Without a time limit the report is the same on every run, which a measured time would spoil.
            "ms_a_decision": None if contest.seconds is None else each.ms_a_decision,
        }
        for each in standings
    ]
    settings = {"games": contest.games, "seed": contest.seed}
    return {**settings, "seconds": contest.seconds, "iterations": contest.iterations, "bots": bots}


def _print_table(contest: "Contest", standings: list["Standing"]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    timed = contest.seconds is not None
    headings = ["wins", "95% interval", "shared", "points", "simulations", *(["ms"] if timed else [])]
    table = Table(
        Column("bot", overflow="fold"),
        *[Column(heading, justify="right", no_wrap=True) for heading in headings],
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        caption=f"Games: {contest.games:,}. Seed: {contest.seed}. A win is a first place alone. Points are for a game; "
        f"simulations{' and CPU time' if timed else ''} for a decision.",
        caption_justify="left",
    )
    for each in standings:
        low, high = each.interval
        simulations = each.simulations_a_decision
        table.add_row(
            each.bot,
            f"{each.wins / each.games:.1%}",
            f"{100 * low:.1f} to {100 * high:.1f}",
            str(each.shared),
            f"{each.points / each.games:.1f}",
            "" if simulations is None else f"{simulations:,.1f}",
            *([f"{each.ms_a_decision:.2f}"] if timed else []),
        )
    Console(markup=False).print(table)
