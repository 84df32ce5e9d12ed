"""Text art is packed while flashing, and the file then means what it meant before."""

import inspect

import pytest

from monocade import font
from monocade.sprite import Sprite
from monocade_tools.build.art import convert

IMPORT = "from monocade.sprite import Sprite, sheet\n"
TALL = '"""\n' + "    #..\n    .##\n" * 5 + '"""'


def run(source):
    names = {}
    exec(source, names)
    return plain(names["x"])


def plain(value):
    if isinstance(value, list | tuple):
        return type(value)(map(plain, value))
    return {k: plain(v) for k, v in vars(value).items()} if isinstance(value, Sprite) else value


@pytest.mark.parametrize(
    "source",
    [
        IMPORT + f"x = Sprite({TALL})",
        IMPORT + f"x = 'é', Sprite(art={TALL}), Sprite('#.' '\\n.#'), Sprite('')",
        IMPORT + "x = Sprite('#o|.#', opaque=True), Sprite('#..#', 2), Sprite(frames=2, art='#.')",
        IMPORT + "x = sheet('''\n#. .\n.# #''')",
        IMPORT + f"def f():\n    return Sprite({TALL}).pages\nx = f()",
        IMPORT + f"ART = {TALL}\nx = Sprite(ART), ART",
        IMPORT + f"ART: str = {TALL}\nx = Sprite(ART)",
        IMPORT + f"x = [Sprite(art) for art in ({TALL}, '#.')]",
        IMPORT + f"A = '#'\nALL = (A, {TALL})\nx = tuple(Sprite(art) for art in ALL), ALL",
        IMPORT + "x = [sheet(art) for art in ['# .#', '. ##']]",
        "from monocade.sprite import Sprite as Picture\nx = Picture('#.')",
        "from monocade.sprite import *\nx = Sprite('#.')",
        IMPORT + "from monocade.input import *\nx = Sprite('#.')",
        "from monocade import sprite\nx = sprite.Sprite('#.')",
        "import monocade.sprite\nx = monocade.sprite.Sprite('#.')",
        "import monocade.sprite as s\nx = s.sheet('#. #')",
    ],
)
def test_art_is_packed_and_every_line_keeps_its_number(source, monkeypatch):
    source += "\nlast = 1\n"
    expected, converted = run(source), convert(source)
    monkeypatch.delattr("monocade.display.art._pages")
    assert run(converted) == expected
    assert converted.split("\n").index("last = 1") == source.split("\n").index("last = 1")


@pytest.mark.parametrize(
    "source",
    [
        "def Sprite(text): return text\nx = Sprite('no sprite')",
        IMPORT + "def f(Sprite): return Sprite('no art')\nx = f(str)",
        IMPORT + "class Sprite(Sprite): pass\nx = Sprite('#')",
        IMPORT + "A = '#'\nA += '.'\nx = Sprite(A)",
        IMPORT + "A = '#'\ndef f(A): return Sprite(A)\nx = f('..')",
        IMPORT + "A = '#'\ndef f():\n    global A\n    A = '..'\nf()\nx = Sprite(A)",
        IMPORT + "A = '#'\nglobals()['A'] = '..'\nx = Sprite(A)",
        IMPORT + "digits = '#'\nfrom string import *\nx = lambda: Sprite(digits)",
        IMPORT + "ALL = ['#']\nALL.append('.')\nx = [Sprite(art) for art in ALL]",
        IMPORT + "x = [(Sprite(art), art) for art in ('#', '.')]",
        IMPORT + "x = [Sprite(art) for art in ('#', '.') if art != '.']",
        IMPORT + "x = [Sprite(art, len(art)) for art in ('#.', '.')]",
        IMPORT + "x = Sprite('#' * 3)",
        IMPORT + "x = f\"{Sprite('#').width}\"",
    ],
)
def test_what_is_not_certain_is_left_for_the_board(source):
    assert convert(source) == source


@pytest.mark.parametrize(
    "call", ["Sprite('## #')", "Sprite('#x')", "sheet('# #\\n#')", "sheet('#\\n' '##')"]
)
def test_bad_art_is_refused_with_its_line(call):
    with pytest.raises(SyntaxError) as caught:
        convert(f"{IMPORT}\nx = {call}\n")
    assert caught.value.lineno == 3


def test_the_fonts_need_no_art_on_a_board():
    converted = convert(inspect.getsource(font))
    assert "font_art" not in converted
    names = {}
    exec(converted, names)
    assert (vars(names["SMALL"]), vars(names["LARGE"])) == (vars(font.SMALL), vars(font.LARGE))
