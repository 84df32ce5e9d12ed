"""Whole numbers in few bytes, for what a game saves."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_LIMIT = 1 << 28


def pack_numbers(numbers: Iterable[int]) -> bytes:
    """Write each in seven bits a byte, low bits first. A byte's top bit says that more follow."""
    packed = bytearray()
    for number in numbers:
        if not 0 <= number < _LIMIT:
            raise ValueError("a packed number must be 0 to 2**28 - 1")
        while number > 127:
            packed.append(number & 127 | 128)
            number >>= 7
        packed.append(number)
    return bytes(packed)


def unpack_numbers(packed: bytes | bytearray, count: int, at: int = 0) -> tuple[list[int], int]:
    """Return `count` numbers and where they end, or raise ValueError."""
    numbers: list[int] = []
    number = shift = 0
    while len(numbers) < count:
        if at >= len(packed) or shift == 28:
            raise ValueError("the saved game is damaged")
        number |= (packed[at] & 127) << shift
        shift += 7
        if packed[at] < 128:
            numbers.append(number)
            number = shift = 0
        at += 1
    return numbers, at
