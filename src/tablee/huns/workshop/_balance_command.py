"""`tablee huns balance`. It imports the lab itself, so that the other commands start quickly."""

import json
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablee.core.files import replacing
from tablee.core.i18n import Language
from tablee.huns import load_pack, standard_pack
from tablee.huns.workshop._earlier_files import refuse_to_replace, unused_name

if TYPE_CHECKING:
    from tablee.lab import Balance, Executor, Study

_REPORT = Path("huns-balance.html")


@click.command()
@click.option("--pack", "pack_file", type=click.Path(dir_okay=False), help="Measure these cards and wagons.")
@click.option("--games", default=2000, show_default=True, help="Games played freely; experiments come on top.")
@click.option("--players", default=3, show_default=True, help="2, 3 or 4.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same results.")
@click.option("--bot", default="normal", show_default=True, help="In those games: random, or a level such as easy.")
@click.option("--judge", help="The bot whose kept cards are counted.  [default: hard, or --bot if it is not normal]")
@click.option(
    "--card-games", type=int, help="Games played by the judge.  [default: 600 for hard; fewer in a small study]"
)
@click.option("--iterations", default=32, show_default=True, help="Simulations for a decision of a hard bot.")
@click.option(
    "--experiments", default=2, show_default=True, help="Strategy trials for each game; 0 skips the cards too."
)
@click.option("--workers", type=click.IntRange(1, 1024), help="Processes.  [default: one for each core]")
@click.option("--scheduler", metavar="URL", help="Play on this Dask cluster, such as tcp://127.0.0.1:8786.")
@click.option(
    "--output", "-o", type=click.Path(path_type=Path), help=f"The HTML report.  [default: {_REPORT}, numbered if taken]"
)
@click.option("--force", is_flag=True, help="Replace an earlier report of that name.")
@click.option("--language", type=click.Choice(["en", "fr"]), default="en", show_default=True, help="Of the report.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON; write a report only with --output.")
def balance(
    pack_file: str | None,
    games: int,
    players: int,
    seed: int,
    bot: str,
    judge: str | None,
    card_games: int | None,
    iterations: int,
    experiments: int,
    workers: int | None,
    scheduler: str | None,
    output: Path | None,
    force: bool,
    language: Language,
    as_json: bool,
) -> None:
    """Measure how fair a pack's cards, decks and seats are, by playing bots against each other.

    \b
      tablee huns balance --players 2
      tablee huns balance --pack mine.toml --games 10000 --json
    """
    from tablee.lab import ClusterError, Study, html_report, on_dask, on_processes

    if scheduler is not None and workers is not None:
        raise click.ClickException("--workers counts processes on this computer, so it cannot go with --scheduler")
    is_named = output is not None
    if not is_named and not as_json:
        output = _REPORT
    if output is not None:
        _check_writable(output if force or is_named else unused_name(output))
        if is_named and not force:
            refuse_to_replace(output)
    try:
        pack = standard_pack() if pack_file is None else load_pack(pack_file)
        study = Study(pack, players, games, seed, bot, iterations, experiments, judge, card_games)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if pack.unplayable:
        click.echo(f"Left out, because they are only text: {', '.join(pack.unplayable)}", err=True)
    try:
        result = _measure(study, on_processes(workers) if scheduler is None else on_dask(scheduler))
    except ClusterError as error:
        raise click.ClickException(str(error)) from None
    except BrokenExecutor:
        raise click.ClickException("a process died while it played; try fewer --workers") from None
    if as_json:
        click.echo(json.dumps(result, indent=2))
    else:
        _print_summary(result)
    if output is not None:
        if not force:
            output = unused_name(output)  # only now, since another study may have taken the name meanwhile
        try:
            with replacing(output) as draft:
                draft.write_text(html_report(result, pack, language, pack_file), encoding="utf-8")
        except OSError as error:
            raise _unwritable(output, error.strerror) from None
        click.echo(f"Report: {click.format_filename(output.absolute())}", err=as_json)


def _check_writable(path: Path) -> None:
    """Leaves an earlier report as it is, in case the study is interrupted."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise _unwritable(path, "its name must end in .html")  # so that a slip never overwrites a pack
    try:
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.resolve().unlink()
    except FileNotFoundError:
        raise _unwritable(path, "its folder does not exist") from None
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def _unwritable(path: Path, reason: str | None) -> click.ClickException:
    return click.ClickException(f"cannot write the report to {click.format_filename(path)}: {reason}")


def _measure(study: "Study", executor: "Executor") -> "Balance":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from tablee.lab import measure_balance

    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=study.games)
        return measure_balance(study, executor, lambda games: progress.update(task, completed=games))


def _print_summary(result: "Balance") -> None:
    settings = result["settings"]
    click.echo(
        f"Games: {settings['games']:,} by {settings['bot']} bots, "
        f"and {settings['card_games']:,} by {settings['judge']} bots to see which cards they keep"
    )
    for check in result["checks"]:
        verdict = {True: "met", False: "missed", None: "unsure"}[check["passed"]]
        if check["name"] != "keep-rates":
            click.echo(f"{verdict:7}{check['target']}: {check['found']}")
    for card in result["cards"]:
        if card["verdict"] and card["trials"] and "_" not in card["id"]:
            click.echo(f"{card['verdict']:7}{card['id']}: {card['trials']['why']['en']}")
