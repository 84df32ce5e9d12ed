"""What takes up the storage, and erasing any of it."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.games import title_of
from monocade.shell.menu import Menu, Row, ask
from monocade.storage.unfinished import UNFINISHED, Unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.shell.console import Console

_LABEL_WIDTH = 94


class Storage(Menu):
    """A row for each unfinished game, and for each game's scores and options, the largest first."""

    def __init__(self, console: Console, then: Callable[[], None]) -> None:
        self._then = then
        saves = console.saves
        things: dict[str, list[str]] = {}
        for name in saves.names():
            owner, _, rest = name.partition("/")
            what = rest.partition("/")[0]
            if name.startswith(owner + UNFINISHED):
                what = Unfinished(saves, name).label or "unfinished"
            # Two unfinished games may read the same, so their keys end in their names.
            key = f"{title_of(owner)} {what}\n{name if UNFINISHED in name else ''}"
            if owner != "console":
                things[key] = things.get(key, []) + [name]
        sizes = [(-sum([saves.size(name) for name in things[key]]), key) for key in things]
        rows = [self._row(key.split("\n")[0], things[key], -size) for size, key in sorted(sizes)]
        free = saves.free()
        heading = f"{free} bytes free" if free >= 0 else f"{-free} bytes too many"
        rows.append(Row("Done", then))
        super().__init__(console, heading, rows, then)

    def _row(self, label: str, names: list[str], size: int) -> Row:
        def erase() -> None:
            for name in names:
                self.console.saves.write(name, b"")
            self.console.go("storage", self._then)

        def choose() -> None:
            ask(self.console, label, "No, keep it", self.show, "Yes, erase it", erase)

        shown = label
        while SMALL.width(shown) > _LABEL_WIDTH:
            shown = shown[:-1]
        return Row(shown, choose, str(size), small=True)
