"""Letting go of code. A module that is forgotten leaves memory once nothing of it is in use."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def forget_folder(folder: str) -> None:
    if folder in sys.modules:
        forget_within(folder)
        _forget(folder.rpartition(".")[0], folder)


def forget_within(package: str, kept: Sequence[str] = ()) -> None:
    """Forget every module within a package, but for those that are kept."""
    while True:
        for name in sys.modules:
            if name.startswith(package) and name.startswith(".", len(package)) and name not in kept:
                break
        else:
            return
        _forget(package, name)


def _forget(package: str, name: str) -> None:
    module = sys.modules.pop(name)
    members = sys.modules.get(package, module).__dict__
    for member in members:
        if members[member] is module:
            del members[member]
            return
