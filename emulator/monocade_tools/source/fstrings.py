"""Respells the f-strings that CircuitPython 10 reads, and our compiler does not.

Those are adjacent and raw ones. The result means the same, on the same lines, and runs on 9 too.
"""

import io
import re
import tokenize
from collections.abc import Iterator
from itertools import accumulate

_RAW = re.compile(r"""(?:rf|fr)(['"].*)""", re.DOTALL)
_BACKSLASH_IN_BRACES = re.compile(r"\{[^{}]*\\")  # From Python 3.12 on, it may be code.
# What a backslash and the character after it become in a string that is not raw.
_ESCAPES = {"\\": r"\\\\", "'": r"\\\'", '"': r"\\\"", "\n": "\\\\\\n\\\n"}


def respelled(source: str) -> str:
    if not re.search(r"""\b(f|rf|fr)['"]""", source):
        return source
    try:
        runs = list(_runs(source))
    except (tokenize.TokenError, SyntaxError):  # The compiler says what is wrong.
        return source
    for run in reversed(runs):
        formatted = [span for span in run if re.match("r?f", source[span])]
        if formatted[1:]:
            source = f"{source[: run[-1].stop]}){source[run[-1].stop :]}"
        for span in reversed(formatted):
            plus = "" if span == formatted[0] else "+ "
            source = source[: span.start] + plus + _not_raw(source[span]) + source[span.stop :]
        if formatted[1:]:
            source = f"{source[: run[0].start]}({source[run[0].start :]}"
    return source


def _not_raw(literal: str) -> str:
    raw = _RAW.fullmatch(literal)
    if not raw or _BACKSLASH_IN_BRACES.search(literal):
        return literal
    return "f" + re.sub(r"(?s)\\(.)", lambda m: _ESCAPES.get(m[1], "\\" + m[0]), raw[1])


def _runs(source: str) -> Iterator[list[slice]]:
    """Yield where the literals stand that Python joins into one string."""
    offsets = [0, *accumulate(map(len, io.StringIO(source)))]
    run: list[slice] = []
    depth = start = 0  # From Python 3.12 on, an f-string is many tokens.
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("STRING", "FSTRING_START") and not depth:
            start = offsets[token.start[0] - 1] + token.start[1]
        depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")
        if depth or kind in ("NL", "COMMENT"):
            continue
        if kind in ("STRING", "FSTRING_END"):
            run.append(slice(start, offsets[token.end[0] - 1] + token.end[1]))
        elif run:
            yield run
            run = []
