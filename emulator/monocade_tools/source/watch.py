"""Notices when any module or picture of a user's game has been saved."""

from pathlib import Path

from monocade_tools.source import pictures
from monocade_tools.source.bundle import Bundle, whole_game

_Versions = list[tuple[int, int] | None]


class Watch:
    _loaded: _Versions
    _seen: _Versions

    def __init__(self, game: Path) -> None:
        self._game = game
        self._look_afresh()

    def saved(self) -> bool:
        """Tell whether the game has changed since this last said so."""
        # An editor may take a moment over a save, so a version counts once it is seen twice.
        # Some save by deleting and renaming, so a file that has gone is waited for.
        before, self._seen = self._seen, self._versions()
        changes = [now for now, then in zip(self._seen, self._loaded, strict=True) if now != then]
        if self._seen != before or not any(changes):
            return False
        self._look_afresh()
        return True

    def _look_afresh(self) -> None:
        bundle = Bundle(whole_game(self._game))
        self._files = [*bundle.modules, *bundle.absent, *pictures.files(bundle)]
        self._loaded = self._seen = self._versions()

    def _versions(self) -> _Versions:
        return list(map(_version, self._files))


def _version(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
