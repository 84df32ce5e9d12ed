"""The members and signatures in the authors' manual are those of the code."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from monocade import font, game, geometry, music, options, screen, shapes, sprite, tilemap
from monocade.input import Input
from monocade.rng import Random
from monocade_emulator import testing

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["writing-a-game.md"]
MODULES = (font, game, geometry, music, options, screen, shapes, sprite, testing, tilemap)
NAMES = {name: value for module in MODULES for name, value in vars(module).items()}
WORLD = tilemap.TileMap("#", {})
# What a table's heading, or the part before a dot, stands for.
OWNERS = {
    "Game": game.Game({}, 0),
    "self.console": game.Port(),
    "self.random": Random(0),
    "Cartridge": game.Cartridge(),
    "Player": testing.Player("snake"),
    "keys": Input(),
    "screen": screen.Screen(),
    "font": font.SMALL,
    "Sprite": sprite.Sprite("#"),
    "TileMap": WORLD,
    "Camera": tilemap.Camera(WORLD),
    **{module.__name__: module for module in MODULES},
}


def documented(text):
    """Yield an owner and a piece of code for each member or signature on a page.

    Members are in the first column of a table whose heading names their owner. Anywhere else, a
    call with nothing but names for its plain arguments is a signature.
    """
    owner = None
    for line in re.sub(r"(?ms)^```.*?^```", "", text).splitlines():
        first = re.findall(r"`(.+?)`", line.split(" | ")[0]) if line.startswith("|") else []
        if not line.startswith("|"):
            owner = None
        elif owner is None:
            owner, first = OWNERS.get("".join(first).rstrip("."), False), []
        for code in re.findall(r"`(.+?)`", line):
            if owner and code in first:
                yield owner, code
            elif re.fullmatch(r"\w+\((\*{0,2}[a-z_]\w*(=[^,]+)?(, )?)+\)", code):
                yield None, code


def faults(text):
    for owner, code in documented(text):
        name = code.partition("(")[0]
        places = [owner] if owner else OWNERS.values()
        found = [getattr(place, name) for place in places if hasattr(place, name)]
        if name in NAMES and (name[0].isupper() or not owner):
            found.append(NAMES[name])
        if not found:
            yield f"there is no {name}"
        elif "(" in code and written(code) not in [actual(one) for one in found if callable(one)]:
            yield f"{code} is {name}{actual(found[0])}"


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


@pytest.mark.parametrize("owner", ["Game", "self.console", "Cartridge"])
def test_each_member_is_documented(owner):
    text = (DOCS / "writing-a-game.md").read_text()
    listed = {code.partition("(")[0] for of, code in documented(text) if of is OWNERS[owner]}
    assert listed == {name for name in dir(OWNERS[owner]) if not name.startswith("_")}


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
