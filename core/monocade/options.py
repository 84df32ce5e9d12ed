"""The choices that a game declares, which fill its setup screen and answer to `--set`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Choices = dict[str, Any]


class OptionError(ValueError):
    """A value, or a combination, that a game cannot be played with. Its text gives the reason."""


class Option:
    """A named choice among `values`, words or whole numbers. The first is the default.

    `other` admits values beyond the listed ones: it turns text into a value or raises OptionError.
    With `slot`, each value keeps an unfinished game of its own.
    """

    def __init__(
        self,
        name: str,
        values: Sequence[int | str],
        default: int | str | None = None,
        other: Callable[[str], int | str] | None = None,
        slot: bool = False,
    ) -> None:
        self.name = name
        self.slot = slot
        self.values = tuple(values)
        self.default = self.values[0] if default is None else default
        self._other = other

    def parse(self, text: str) -> int | str:
        """Return the value that `text` names, in any letter case."""
        text = text.strip().lower()
        for value in self.values:
            if str(value).lower() == text:
                return value
        if self._other is None:
            listed = ", ".join([str(value) for value in self.values])
            raise OptionError(f"{self.name} cannot be {text!r}: choose from {listed}")
        try:
            return self._other(text)
        except OptionError as error:
            raise OptionError(f"{self.name} cannot be {text!r}: {error}") from None

    def beside(self, value: int | str, step: int) -> int | str:
        """Return the listed value `step` places after `value`, wrapping round."""
        if value not in self.values:
            return self.default
        return self.values[(self.values.index(value) + step) % len(self.values)]


def whole_number(text: str) -> int:
    """Parse a count, for an option's `other`."""
    if not 0 < len(text) <= 6 or text.strip("0123456789"):
        raise OptionError("give a whole number of up to six digits")
    return int(text)


def split_size(text: str) -> tuple[int, int]:
    """Return the width and height in text such as "30x14"."""
    sides = text.split("x")
    if len(sides) != 2:
        raise OptionError("give WIDTHxHEIGHT, such as 16x12")
    return whole_number(sides[0].strip()), whole_number(sides[1].strip())


def size(text: str) -> str:
    """Parse WIDTHxHEIGHT, for an option's `other`."""
    width, height = split_size(text)
    return f"{width}x{height}"
