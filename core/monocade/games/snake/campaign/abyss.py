"""The abyss: rooms without end, each made from the run's seed and its depth.

Posts stand only where the row and the column are both odd, and walls only join posts sideways. So
the even rows are always open, the first column joins them, and every floor can be cleared.
"""

from __future__ import annotations

from monocade.rng import Random

# A floor before anything is added. A `p` may become a post or a portal, and only a dot gets a thing
# to take, so that none lies in a gap between two saws.
_FLOOR = b"""\
,...........,LE
,p,p,p,p,p,p,,#
,.............,
,,,,>,,p,p,p,p,
,.............,
,p,p,p,p,p,p,p,
,.............,"""
_ROW = 16


def floor_plan(seed: int, depth: int, foods: int) -> bytes:
    """Return the text of a floor. The first has depth 1."""
    random = Random(seed + 4099 * depth & 0xFFFFFFF)
    plan = bytearray(_FLOOR)
    lanes = [0, 2, 4, 6, random.choice((8, 10))]  # Four rows, and a column.
    random.shuffle(lanes)
    for lane in lanes[: min((depth + 1) // 2, 4)]:
        pitch = 1 if lane < 8 else _ROW
        blocks = random.between(6, 7) if lane < 8 else 7
        first = lane * _ROW + random.between(1, 5) if lane < 8 else lane
        for at in range(first, first + blocks * pitch, pitch):
            plan[at] = ord("+" if plan[at] in b"-|HV" else "-" if lane < 8 else "|")
        plan[first] = ord("H" if lane < 8 else "V")
    _scatter(plan, random, b"AABB"[: 2 * depth] + b"#" * min(5 + depth, 12), b"p")
    for _ in range(min(depth, 12)):
        at = random.between(1, 5) // 2 * 2 * _ROW + _ROW + 2 * random.between(1, 6)
        if plan[at - 1 : at + 2] == b"#,#":
            plan[at] = ord("#")
    _scatter(plan, random, b"k*" + b"o" * foods, b".")
    return bytes(plan).replace(b",", b".").replace(b"p", b".")


def _scatter(plan: bytearray, random: Random, kinds: bytes, onto: bytes) -> None:
    for kind in kinds:
        at = 0
        while plan[at] not in onto:
            at = random.word() % len(plan)
        plan[at] = kind
