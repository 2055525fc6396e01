"""Commands for whoever designs Huns cards."""

import json
import sys
from pathlib import Path

import click

from tablee.core.files import replacing
from tablee.core.i18n import Language
from tablee.huns import Pack, PackError, load_pack, pack_bytes, standard_pack
from tablee.huns.packs import EDITIONS
from tablee.huns.packs.files import FORMATS
from tablee.huns.packs.messages import Message, translated
from tablee.huns.workshop._earlier_files import refuse_to_replace


@click.group()
def pack() -> None:
    """Edit cards and wagons, as TOML, CSV, XLSX or ZIP."""


@pack.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--pack", "source", type=click.Path(dir_okay=False), help="Convert this pack, not the standard one.")
@click.option("--edition", type=click.IntRange(EDITIONS[0], EDITIONS[-1]), help="An earlier standard pack.")
@click.option("--language", type=click.Choice(["en", "fr"]), default="en", help="Of a sheet's headings and words.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path, source: str | None, edition: int | None, language: Language, force: bool) -> None:
    """Write the standard pack to FILE, a .toml, .csv, .xlsx or .zip."""
    format = file.suffix.lower().removeprefix(".")
    if format not in (*FORMATS, "zip"):
        raise click.ClickException(f"{file}: a pack's name ends in .toml, .csv, .xlsx or .zip")
    if source and edition:
        raise click.UsageError("Give --pack or --edition, not both.")
    chosen = standard_pack(edition or EDITIONS[-1]) if source is None else _load(source, language)
    if chosen.pictures and format != "zip":
        click.echo(translated(Message("pictures-left-out", file=str(file)), language), err=True)
        chosen.pictures = {}
    try:
        if not force:
            refuse_to_replace(file)
        with replacing(file) as draft:
            draft.write_bytes(pack_bytes(chosen, format, language))
    except OSError as error:
        sys.unraisablehook = lambda _: None  # openpyxl's own temporary files fail again as they are collected
        raise click.ClickException(f"{file}: {error.strerror}") from None
    click.echo(f"Wrote {_contents(chosen)} to {file}.")


@pack.command()
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--json", "as_json", is_flag=True, help="Print the pack in one canonical form, whatever the file's.")
@click.option("--language", type=click.Choice(["en", "fr"]), default="en", help="Of what it says.")
def check(file: str, as_json: bool, language: Language) -> None:
    """List every mistake in FILE, or say what it holds."""
    found = _load(file, language)
    if as_json:
        click.echo(json.dumps(found.to_json(), indent=2, ensure_ascii=False).encode())
        return
    lines: list[str] = [Message("holds", name=found.name or Message("this-pack"), contents=_contents(found))]
    if found.unplayable:
        lines.append(Message("only-text", names=", ".join(found.unplayable)))
    if lacks := [f"  {translated(each.message, language)}" for each in found._lacks()]:
        lines += [Message("not-yet"), *lacks]
    click.echo("\n".join(translated(line, language) for line in lines))


def _load(file: str, language: Language) -> Pack:
    notices: list[str] = []
    try:
        return load_pack(file, notices)
    except PackError as error:
        count = len(error.problems)
        lines = [translated(Message("mistakes-in", count=count, file=file), language)] if count > 1 else []
        raise click.ClickException("\n".join(lines + [each._told(language) for each in error.problems])) from None
    finally:
        for notice in notices:
            click.echo(translated(notice, language), err=True)


def _contents(pack: Pack) -> str:
    return Message("contents", cards=len(pack.cards(4, unplayable=True)), wagons=len(pack.wagons))
