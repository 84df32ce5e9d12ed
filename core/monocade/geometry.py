"""Sine, cosine and overlap in whole numbers, which are the same on the desktop and a board."""

from __future__ import annotations

# For each degree of a quarter turn, times 16384.
_SINES = (
    0, 286, 572, 857, 1143, 1428, 1713, 1997, 2280, 2563, 2845, 3126, 3406, 3686, 3964, 4240, 4516,
    4790, 5063, 5334, 5604, 5872, 6138, 6402, 6664, 6924, 7182, 7438, 7692, 7943, 8192, 8438, 8682,
    8923, 9162, 9397, 9630, 9860, 10087, 10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786,
    11982, 12176, 12365, 12551, 12733, 12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044,
    14189, 14330, 14466, 14598, 14726, 14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582,
    15668, 15749, 15826, 15897, 15964, 16026, 16083, 16135, 16182, 16225, 16262, 16294, 16322,
    16344, 16362, 16374, 16382, 16384,
)  # fmt: skip


def sine(degrees: int, length: int = 256) -> int:
    """Return `length` times the sine, rounded. From a length of 65,536 a board allocates."""
    if not isinstance(degrees + length, int):
        raise TypeError("an angle and a length must be whole numbers: use // or int()")
    angle = degrees % 180
    size = (abs(length) * _SINES[angle if angle <= 90 else 180 - angle] + 8192) >> 14
    return size if (degrees % 360 < 180) == (length > 0) else -size


def cosine(degrees: int, length: int = 256) -> int:
    return sine(degrees + 90, length)


def overlap(
    x0: int, y0: int, width0: int, height0: int, x1: int, y1: int, width1: int, height1: int
) -> bool:
    """Tell whether two rectangles share a pixel."""
    return (
        x0 < x1 + width1
        and x1 < x0 + width0
        and y0 < y1 + height1
        and y1 < y0 + height0
        and min(width0, height0, width1, height1) > 0
    )
