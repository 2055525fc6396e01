"""Every stack, drawn by the page's own component in a real browser, beside what the judge says of it."""

import subprocess
from pathlib import Path

from tablee import topthat
from tablee.topthat.stacking.layout import lay_out
from tablee.topthat.stacking.pieces import PIECES
from tablee.topthat.stacking.solver import all_stacks
from tests.support.race import inputs_for

WEB = Path(__file__).parents[2] / "web"

# Reads the picture alone: a piece is covered when a wall painted after it stands at the same height.
READER = """
import { h, render } from "preact";
import { StackPicture } from "./src/topthat/art/StackPicture";
import { readStack } from "./src/topthat/pieces";

window.look = (notation, sizes) => {
  render(h(StackPicture, { stack: readStack(notation), opened: true }), document.body);
  const names = (selector) =>
    [...document.querySelectorAll(selector)].map((node) => node.closest("[data-piece]").dataset.piece);
  const fronts = [...document.querySelectorAll("[data-side=front]")].map((node) => {
    const { piece } = node.dataset;
    const wall = node.querySelector("[data-part=wall] > path")?.getBBox();
    const bottom = 0 - node.transform.baseVal[0].matrix.f;
    return { piece, bottom, top: bottom + (wall ? -wall.y : sizes[piece].height), width: wall?.width ?? 0 };
  });
  const covers = fronts.flatMap((under, index) =>
    fronts
      .slice(index + 1)
      .filter((over) => over.width > 0 && Math.min(over.top, under.top) - Math.max(over.bottom, under.bottom) > 0.1)
      .map((over) => [over.piece, under.piece]),
  );
  return {
    heights: Object.fromEntries(fronts.map(({ piece, bottom, top }) => [piece, [bottom, Math.round(top)]])),
    hidden: covers.map(([, under]) => under),
    full: covers.map(([over]) => over),
    opened: names("[data-opened=true]"),
    fallen: names("[data-piece]:not([data-side])"),
  };
};
"""

BUILDER = """
import { h, render } from "preact";
import { Builder } from "./src/topthat/builder/Builder";

window.build = (inputs) => {
  let called;
  render(h(Builder, { key: String(inputs), label: "", onCall: (stack) => { called = stack; } }), document.body);
  for (const input of inputs) document.querySelector(`[data-input="${input}"]`).click();
  return called;
};
"""


def bundled(source):
    command = ["npx", "--no", "--", "esbuild", "--bundle", "--loader:.css=empty", "--loader:.module.css=empty"]
    return subprocess.run(command, input=source, cwd=WEB, capture_output=True, encoding="utf-8", check=True).stdout


def at_fault(card, stack, kind):
    return {fault.piece for fault in topthat.judge(card, stack).faults if fault.kind == kind}


def test_every_stack_is_built_and_called_in_eight_inputs_at_most(desktop):
    stacks = [str(stack) for stack in all_stacks()]
    inputs = [[*inputs_for(stack), "call"] for stack in stacks]
    desktop.evaluate(bundled(BUILDER))
    assert desktop.evaluate("(inputs) => inputs.map(build)", inputs) == stacks
    assert max(map(len, inputs)) == 8


def test_what_is_drawn_is_what_is_judged(desktop):
    stacks = all_stacks()
    assert len(stacks) == 1059
    desktop.evaluate(bundled(READER))
    sizes = {name: {"height": piece.height} for name, piece in PIECES.items()}
    pictures = desktop.evaluate(
        "([stacks, sizes]) => stacks.map((stack) => look(stack, sizes))", [[str(stack) for stack in stacks], sizes]
    )

    for stack, drawn in zip(stacks, pictures, strict=True):
        hollow = {name for name in stack.pieces if PIECES[name].bore}
        card = " ".join(f"{name}*" if name in hollow else name for name in stack.pieces)
        assert set(drawn["fallen"]) == (stack.pieces if at_fault(card, stack, "topples") else set()), stack
        assert {*drawn["fallen"], *drawn["heights"]} == stack.pieces, stack
        if not drawn["fallen"]:
            assert drawn["heights"] == {piece: [bottom, top] for piece, bottom, top in lay_out(stack).placed}, stack
            assert set(drawn["hidden"]) == at_fault(card, stack, "should_be_visible"), stack
            assert set(drawn["full"]) == set(drawn["opened"]) == hollow - at_fault(card, stack, "should_be_full"), stack
