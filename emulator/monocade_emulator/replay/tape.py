"""One game's recording. Its events stay as the file's text, which is their most compact form."""

import json
import re
import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from monocade.display.pixels import HEIGHT, WIDTH
from monocade.game import Console, Game
from monocade_emulator.machine.script import BUTTONS

# How a recording ends: in play, with a menu over the game, or with an exception.
STOP, MENU, CRASH = ENDINGS = ("stop", "menu", "crash")

_NAMES = {button: name for name, button in BUTTONS.items()}
_LONGEST_FACT = 40
_LINE = re.compile(r"(\d{1,9})\s+([a-z]+)(?:\s+(.*))?", re.ASCII)


class Event(NamedTuple):
    tick: int  # How many ticks the game had run.
    kind: str
    value: Any = None


@dataclass
class Tape:
    name: str
    seed: int
    options: dict[str, str]
    saved: bytes | None = None
    data: bytes = b""
    text: bytearray = field(default_factory=bytearray)
    ticks: int = 0
    ending: str = STOP
    version: int = Console.version  # Of the file that it came from.
    # Whether it played itself, scored or ended. That is known only as it is recorded.
    eventful: bool = field(default=False, compare=False)

    @property
    def played(self) -> bool:
        """Whether the game ran, and got a press or needed none."""
        return self.ticks > 0 and (self.eventful or b" keys " in self.text)

    def take(self, offset: int, tick: int) -> tuple[Event, int] | None:
        """Return the event at `offset` and the next one's offset, if it is due by `tick`."""
        text = self.text
        if offset == len(text) or int(text[offset : text.index(b" ", offset)]) > tick:
            return None
        end = text.index(b"\n", offset)
        return decode(text[offset:end].decode()), end + 1


def encode(event: Event) -> bytes:
    value = event.value
    match event.kind:
        case "keys":
            words = [("+" if edge > 0 else "-") + _NAMES[abs(edge)] for edge in value]
        case "point":
            words = [str(number) for number in value]
        case "answer" if isinstance(value, int):
            words = [str(int(value))]
        case "answer" if isinstance(value, bytes | bytearray):
            words = ["x" + value.hex()]
        case "answer":
            raise TypeError(f"a search answers with int or bytes, not {type(value).__name__}")
        case "resume" | "check":
            words = [to_json(value)]
        case _:
            words = []
    return " ".join([str(event.tick), event.kind, *words]).encode() + b"\n"


def decode(line: str) -> Event:
    """Read one line. Raise ValueError, with the reason, if it is not an event."""
    match = _LINE.fullmatch(line)
    if not match:
        raise ValueError("expected a tick and an event")
    tick, kind, rest = int(match[1]), match[2], match[3] or ""
    value: Any
    match kind:
        case "keys" if (edges := rest.split()) and all(_is_edge(edge) for edge in edges):
            value = [BUTTONS[edge[1:]] * (1 if edge[0] == "+" else -1) for edge in edges]
        case "point" if re.fullmatch(r"(-1|\d{1,3})\s+(-1|\d{1,2})", rest, re.ASCII):
            value = tuple(int(number) for number in rest.split())
            if value[0] >= WIDTH or value[1] >= HEIGHT:
                raise ValueError("the pointer is outside the panel")
        case "answer" if re.fullmatch(r"-?\d{1,20}", rest, re.ASCII):
            value = int(rest)
        case "answer" if rest.startswith("x"):
            value = bytes.fromhex(rest[1:])
        case "resume":
            value = from_json(rest, str)
        case "check":
            value = from_json(rest, dict)
        case _ if kind in (*ENDINGS, "assist") and not rest:
            value = None
        case _:
            raise ValueError(f"cannot read this {kind[:20]!r} event")
    return Event(tick, kind, value)


def facts_of(game: Game) -> dict[str, Any]:
    """Return what a replay checks, as plain JSON values. A long one becomes its checksum."""
    facts = {}
    for name, value in {"state": game.state, "score": game.score, **game.report()}.items():
        text = to_json(value)
        long = len(text) > _LONGEST_FACT
        facts[str(name)] = f"crc:{zlib.crc32(text.encode()):08x}" if long else _DECODER.decode(text)
    return facts


def to_json(value: object) -> str:
    return _ENCODER.encode(_with_plain_keys(value))


def strict_json(value: object) -> str:
    """Return strictly valid JSON: no key twice, and null for NaN and the infinities."""
    return json.dumps(_DECODER.decode(to_json(value)))


def from_json(text: str, kind: type) -> Any:
    try:
        value = _DECODER.decode(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, kind):
        raise ValueError("expected a JSON " + ("object" if kind is dict else "string"))
    return value


def _with_plain_keys(value: object) -> object:
    """A dict is often keyed by (x, y), which JSON has only as text."""
    if isinstance(value, dict):
        return {str(k) if isinstance(k, tuple) else k: _with_plain_keys(value[k]) for k in value}
    return list(map(_with_plain_keys, value)) if isinstance(value, list | tuple) else value


def _plain(value: object) -> object:
    """Stand in for a value that JSON lacks, in a way that is the same in every run."""
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, bytes | bytearray):
        return list(value)
    raise TypeError(f"report() returned a {type(value).__name__}; use numbers, text and lists")


def _is_edge(word: str) -> bool:
    return word[0] in "+-" and word[1:] in BUTTONS


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_plain)
_DECODER = json.JSONDecoder(parse_constant=lambda name: None)
