"""What takes up the storage, and erasing any of it."""

from __future__ import annotations

from monocade.font import SMALL
from monocade.shell.menu import Menu, Row
from monocade.storage.choices import DEFAULTS
from monocade.storage.lasting import DATA
from monocade.storage.log import FULL
from monocade.storage.records import key_of, length_of
from monocade.storage.scores import SCORES
from monocade.storage.unfinished import UNFINISHED, Kept, label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.input import Input
    from monocade.shell.shell import Shell

_LABEL_WIDTH = 94


class Storage(Menu):
    """A row for each unfinished game, and for each game's scores, data and options, by size."""

    interruptible = False

    def __init__(self, shell: Shell, then: Callable[[], None]) -> None:
        self._then = then
        saves = shell.saves
        groups: dict[str, list[str]] = {}
        for name in saves.names():
            game, _, what = name.partition("/")
            if name.endswith(DEFAULTS) and not name.startswith(game + SCORES):
                if not (saves.names(game + SCORES) or saves.names(game + UNFINISHED)):
                    groups.setdefault(game + "/options", []).append(name)  # Nothing needs them.
            elif game != "console":  # A game's score tables go together.
                groups.setdefault(f"{game}/{what.partition('/')[0]}", []).append(name)
        sizes = [
            (-sum([length_of(key_of(name), saves.read(name)) for name in groups[key]]), key)
            for key in groups
        ]
        rows = [self._row(shell, key, groups[key], -size) for size, key in sorted(sizes)]
        free = saves.free()
        heading = f"{free} bytes free" if free >= 0 else f"{-free} bytes too many"
        rows.append(Row("Done", then))
        super().__init__(shell, heading if saves.is_limited else "Storage", rows, then)

    def tick(self, keys: Input) -> None:
        if self.shell.saves.problem == FULL:  # The heading says by how much.
            self.shell.saves.problem = ""
        super().tick(keys)

    def _row(self, shell: Shell, group: str, names: list[str], size: int) -> Row:
        saves = shell.saves
        game, _, what = group.partition("/")
        title, _, data_name = shell.library.label(game)
        is_aside = shell.desktop and group.startswith(game + DATA + "+")
        if group.startswith(game + UNFINISHED):
            what = label_of(Kept(saves, game, group)) or "unfinished"
        elif group.startswith(game + DATA):
            what = "other " * is_aside + data_name
        label = f"{title} {what}"
        listed = list(map(saves.read, names)) if shell.desktop else None

        def erase() -> None:
            with saves:  # Another window may have saved something else under these names.
                if not (shell.desktop and listed != list(map(saves.read, names))):
                    for name in names:
                        saves.write(name, b"")
            saves.insist()
            shell.go("storage", self._then)

        def choose() -> None:
            rows = [Row("No, keep it", self.show), Row("Yes, erase it", erase)]
            if shell.desktop and is_aside:
                rows.append(Row("Use it instead", lambda: self._swap(group, game + DATA)))
            Menu(shell, label, rows, self.show).show()

        shown = label
        while SMALL.width(shown) > _LABEL_WIDTH:
            shown = shown.rpartition(" ")[0] if shown.count(" ") > 1 else shown[:-1]
        return Row(shown, choose, str(size), small=True)

    def _swap(self, first: str, second: str) -> None:
        saves = self.shell.saves
        with saves:
            value = saves.read(first)
            if value:  # Another window may have erased it.
                saves.write(first, saves.read(second))
                saves.write(second, value)
        self.shell.go("storage", self._then)
