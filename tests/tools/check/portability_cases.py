"""Snippets that CPython accepts, by what CircuitPython does with them. Both checks share them."""

_MANAGER = "class C:\n def __enter__(s): pass\n def __exit__(s, *a): pass\n"

FAIL_ON_9_ONLY = [
    "x = rf'{1}'",
    "x = f'{1}' f'{2}'",
    "x = NotImplemented",
]

# Our compiler refuses these as they stand. Each leaves its result in x.
RESPELLED = [
    "x = f'{1}' f'{2}' * 2, f'a' f'b'.upper()",
    "x = ('é' f'{1:02}'  # f'a' f'b'\n 'a'\n f'{{{2}' f\"{'b'}\" 'c'), \"f'a' f'b'\"",
    "x = f'{1}' \\\n f'''\n{2}'''",
    r"""x = rf'\d{1}\n\\\'\"' fr"\{2}", rf'{3}'""",
    "x = rf'a\\\nb{1}'",
]

FAIL = [
    "match 1:\n case 1: pass",
    "try: pass\nexcept* ValueError: pass",
    "x = [*[1], 2]",
    "x = *[1], 2",
    "x = {*[1]}",
    "x = {**{}}",
    "def f(a, /): pass",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n f = lambda a, /: 1",
    _MANAGER + "with (C() as a, C() as b): pass",
    "class C(metaclass=type): pass",
    "d = [lambda f: f]\n@d[0]\ndef f(): pass",
    "async def f():\n [x async for x in f()]",
    "x = '\\N{BULLET}'",
    "x = F'{1}'",
    "x = R'a'",
    "x = f'{1!a}'",
    "x = f'{1}' '{a}'",
    "x = f'{f\"{1}\"}'",
    'x = f\'{"a:b" if 1 else "c"}\'',
    "X = list[int]",
    "x = 'a'.zfill(3)",
    "title = 'a'.title()",
    "x = (5).bit_count()",
    "x = next(iter([]), 1)",
    "x = format(1, '02')",
    "x = FileNotFoundError",
    "import dataclasses",
    "from typing import Any",
    "def f():\n import itertools\nf()",
    "import os.path",
    "import collections.abc",
    "from collections import defaultdict",
    "from __future__ import division",
    "import math as m\nm.hypot(3, 4)",
    "import random\nrandom.shuffle([])",
    "from time import perf_counter",
]

WORK = [
    "from __future__ import annotations\nx: list[int] | None = None",
    "def f(x: dict[int, float], *, y=1) -> tuple[int]: pass",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n from typing import Any\n X = list[int]",
    "try:\n import typing\nexcept ImportError:\n pass",
    "if __name__ == '__main__':\n import pytest",
    "a, *b = [1, 2]\nfor c, *d in [[1]]: pass",
    "def f(*a, **k): pass\nf(*[1], *[2], 3, **{}, **{})",
    _MANAGER + "with (C()) as a, C() as b: pass",
    "x = (y := 1_000) // 2",
    "x = 1\ny = f'{x!r} {x=} {x:>{x}} {{{x:03d}}}' 'a'",
    "x = {'a:b': 1}\ny = f'{x[\"a:b\"]}'",
    "x = rb'\\N{a}', '\\\\N{a}', 'é', '{' '}'",
    "x = [1, 2][::-1], {1: 2} | {}, (5).bit_length(), max([], default=1)",
    "class C:\n @staticmethod\n def zfill(): pass\nC.zfill()",
    "def format(x): pass\nformat(1)",
    "import array, struct\nfrom collections import deque, namedtuple",
]
