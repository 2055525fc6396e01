"""`tablee rooms`. It imports what it needs itself, so that the other commands start quickly."""

from datetime import date

import click

from tablee.cli._serve import chosen_database, database_option


@click.group(invoke_without_command=True)
@database_option
@click.pass_context
def rooms(context: click.Context, database: str | None) -> None:
    """List the rooms, or make a link for a host who is locked out."""
    from tablee import storage

    if context.invoked_subcommand is not None:
        context.obj = database
        return
    with chosen_database(database) as url:
        listed = storage.list_rooms(url)
    for stored, state, games in listed:
        hosts = ", ".join(state.member(each).name for each in state.hosts) or "nobody"
        used = date.fromtimestamp(stored.at_ms / 1000)
        click.echo(f"{stored.link}  {state.name}")
        click.echo(f"    hosted by {hosts}; members: {len(state.members)}; games: {games}; last used {used}")
    if not listed:
        click.echo("There are no rooms.")


@rooms.command()
@click.argument("room")
@database_option
@click.pass_obj
def link(given_before: str | None, room: str, database: str | None) -> None:
    """Print a personal link for the first host of ROOM, given by its name, id or link. Games can go on meanwhile."""
    from tablee import storage

    with chosen_database(database or given_before) as url:
        host, root, page = storage.link_for_host(url, room)
    click.echo(f"Any device that opens this plays as {host}, so keep it private.", err=True)
    if root is None:
        click.echo("Put the server's address in front of it.", err=True)
    click.echo(f"{root or '/'}{page}")
