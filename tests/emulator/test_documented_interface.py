"""The members and signatures in the authors' manual are those of the code."""

import ast
import inspect
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from monocade import (
    font,
    game,
    geometry,
    modes,
    music,
    options,
    packing,
    screen,
    shapes,
    sprite,
    tilemap,
)
from monocade.input import Input
from monocade.rng import Random
from monocade_emulator import testing

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["writing-a-game.md", "drawing.md"]
MODULES = (
    font,
    game,
    geometry,
    modes,
    music,
    options,
    packing,
    screen,
    shapes,
    sprite,
    testing,
    tilemap,
)
NAMES = {name: value for module in MODULES for name, value in vars(module).items()}
WORLD = tilemap.TileMap("#", {})
# What a table's heading, or the part before a dot, stands for.
OWNERS = {
    "Game": game.Game({}, 0),
    "self.console": game.Console(),
    "self.random": Random(0),
    "Cartridge": game.Cartridge(),
    "Setup": modes.Setup(),
    "Mode": modes.Mode("", {}),
    "Player": testing.Player("snake"),
    "keys": Input(),
    "screen": screen.Screen(),
    "font": font.SMALL,
    "sprite": sprite.Sprite("#"),
    "tilemap": WORLD,
    "camera": tilemap.Camera(WORLD),
    "Call": SimpleNamespace(**NAMES),
}


def documented(text):
    """Yield an owner and a piece of code for each member or signature on a page.

    They are in the first column of a table whose heading is "Call" or names their owner. Anywhere
    else, a known owner's method with nothing but names for its arguments is a signature.
    """
    heading = None
    for line in re.sub(r"(?ms)^```.*?^```", "", text).splitlines():
        cell = line[1:].split("|")[0].strip() if line.startswith("|") else ""
        entries = re.findall(r"`(.+?)`", cell) if heading in OWNERS else []
        heading = (heading or cell.strip("`.")) if cell else None
        for code in re.findall(r"`(.+?)`", line):
            prefix, rest = re.fullmatch(r"(?:(\w+)\.)?(.*)", code).groups()
            if code in entries:
                yield OWNERS[prefix or heading], rest
            elif prefix in OWNERS and re.fullmatch(r"\w+\([a-z_, ]+\)", rest):
                yield OWNERS[prefix], rest


def faults(text):
    for owner, code in documented(text):
        name = code.partition("(")[0]
        holder = OWNERS["Call"] if name[0].isupper() else owner
        if not hasattr(holder, name):
            yield f"there is no {name}"
        elif "(" in code and written(code) != actual(getattr(holder, name)):
            yield f"{code} is {name}{actual(getattr(holder, name))}"


def written(code):
    definition = ast.parse(f"def {code}: pass")
    scope = dict(NAMES)
    exec(compile(definition, "the manual", "exec"), scope)
    return actual(scope[definition.body[0].name])


def actual(function):
    """Return the parameters' names, order and defaults."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([one.replace(annotation=one.empty) for one in parameters])


@pytest.mark.parametrize("page", PAGES)
def test_each_documented_member_exists_with_its_signature(page):
    text = (DOCS / page).read_text()
    assert len(list(documented(text))) > 20
    assert list(faults(text)) == []


@pytest.mark.parametrize("owner", ["Game", "self.console", "Cartridge", "Setup", "Mode"])
def test_each_member_is_documented(owner):
    text = (DOCS / "writing-a-game.md").read_text()
    listed = {code.partition("(")[0] for of, code in documented(text) if of is OWNERS[owner]}
    assert listed - {owner} == {name for name in dir(OWNERS[owner]) if not name.startswith("_")}


@pytest.mark.parametrize(
    "code",
    [
        "number(value, x, y, font=SMALL, digits=1, ink=WHITE)",
        "pixel(x, y, ink=BLACK)",
        "pixel(x, y, colour=WHITE)",
        "pixel(x, y)",
        "plot",
    ],
)
def test_a_wrong_entry_is_noticed(code):
    table = "| `screen.` | Draws |\n| --- | --- |\n| `{}` | Something. |"
    assert list(faults(table.format("pixel(x, y, ink=WHITE)"))) == []
    assert len(list(faults(table.format(code)))) == 1
