"""Finds things on a page as a person would, by their role and name, in either language."""

import re


def part(scope, name):
    """For what has no role: a box to measure, or a piece of a drawing."""
    return scope.locator(f'[data-part="{name}"]')


def named(scope, role, *names):
    return scope.get_by_role(role, name=re.compile(f"^({'|'.join(map(re.escape, names))})$"))


def menu_button(page):
    return page.get_by_role("banner").get_by_role("button").last


def start_button(page):
    return named(page, "button", "Start the game", "Lancer la partie")


def invitation_code(page):
    return page.get_by_role("main").get_by_text(re.compile(r"^\d{3,4}( \d{3,4})*$"))


def game_links(page):
    """The games under way or over, each named by its title and where it stands."""
    return page.get_by_role("link", name=re.compile("^(Huns|Top That!) · "))


def progress(page):
    return named(page, "region", "Your progress", "Votre progression")


def sentence(page):
    """What a Huns table says is happening."""
    return part(page, "prompt").get_by_role("status").first


def supply(page):
    return named(page, "region", "Dice, decks and reserve", "Dés, pioches et réserve")


def log(page):
    return named(page, "region", "Log", "Journal")


def seat_buttons(page):
    return named(page, "navigation", "Players", "Joueurs").get_by_role("button")


def score_button(scope):
    return scope.get_by_role("button", name=re.compile(r"^\S+\s(pt|point)s?$"))


def huns_result(page):
    return page.get_by_role("dialog").filter(has=page.locator("[data-total]"))


def huns_figures(page):
    """Turns the result to its table of figures."""
    named(huns_result(page), "button", "Breakdown", "Décompte").click()
    return huns_result(page).get_by_role("table")


def score_sheets(page):
    return page.get_by_role("group").filter(has=page.get_by_role("textbox"))


def builder(scope):
    return scope.get_by_role("region").and_(getattr(scope, "page", scope).locator("[data-stack]"))


def scores(page):
    return named(page, "list", "Scores")


def ranking(page):
    return scores(page.locator("[data-phase=over]"))


def winner(page):
    """The heading that ends a game of Top That!"""
    return page.locator("[data-phase=over]").get_by_role("heading", level=2)


def names(scope):
    """Players' names, which no browser may translate."""
    return scope.locator("bdi[translate=no]")
