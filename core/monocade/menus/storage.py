"""What takes up the storage, and erasing any of it."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.shell.menu import Menu, Row, ask
from monocade.storage.log import FULL
from monocade.storage.unfinished import UNFINISHED, Unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.input import Input
    from monocade.shell.shell import Shell

_LABEL_WIDTH = 94


class Storage(Menu):
    """A row for each unfinished game, and for each game's scores and options, the largest first."""

    interruptible = False

    def __init__(self, shell: Shell, then: Callable[[], None]) -> None:
        self._then = then
        saves = shell.saves
        groups: dict[str, list[str]] = {}
        for name in saves.names():
            if not name.startswith("console/"):
                end = name.find("/", name.find("/") + 1)  # A game's score tables go together.
                groups.setdefault(name[:end] if end > 0 else name, []).append(name)
        sizes = [(-sum([saves.size(name) for name in groups[key]]), key) for key in groups]
        rows = [self._row(shell, key, groups[key], -size) for size, key in sorted(sizes)]
        free = saves.free()
        heading = f"{free} bytes free" if free >= 0 else f"{-free} bytes too many"
        rows.append(Row("Done", then))
        super().__init__(shell, heading, rows, then)

    def tick(self, keys: Input) -> None:
        if self.shell.saves.problem == FULL:  # The heading says by how much.
            self.shell.saves.problem = ""
        super().tick(keys)

    def _row(self, shell: Shell, group: str, names: list[str], size: int) -> Row:
        saves = shell.saves
        owner, _, what = group.partition("/")
        if UNFINISHED in group:
            what = Unfinished(saves, group).label or "unfinished"
        label = f"{shell.library.label(owner)[0]} {what}"

        def erase() -> None:
            for name in names:
                saves.write(name, b"")
            self.shell.go("storage", self._then)

        def choose() -> None:
            ask(self.shell, label, "No, keep it", self.show, "Yes, erase it", erase)

        shown = label
        while SMALL.width(shown) > _LABEL_WIDTH:
            shown = shown[:-1]
        return Row(shown, choose, str(size), small=True)
