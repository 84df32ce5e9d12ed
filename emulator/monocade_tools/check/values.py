"""Tests of the values that a game hands the console."""

from collections.abc import Callable
from typing import Any

from monocade.sprite import Sprite


def is_whole(value: object) -> bool:
    return isinstance(value, int) and -(2**31) <= value < 2**31


def is_text(value: object) -> bool:
    return isinstance(value, str)


def many(test: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, tuple | list) and all(map(test, value))


def is_control(row: object) -> bool:
    match row:
        case [str() | bytes() | Sprite(), str()]:
            return True
    return False
