"""A user's game as the emulator is given it: loaded with its probes, and with its findings kept."""

from __future__ import annotations

import sys
import sysconfig
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import monocade
import monocade_emulator.sprite_files
import monocade_firmware
import monocade_tools
from monocade.game import Game, cartridge_of
from monocade.games import title_of
from monocade_emulator.machine.origin import Origin
from monocade_firmware.library import find_game
from monocade_tools.check import interface, portability
from monocade_tools.check.findings import Problem
from monocade_tools.check.importing import PACKAGE, import_game
from monocade_tools.check.probes.sites import Shared
from monocade_tools.source import pictures
from monocade_tools.source.bundle import Bundle, name_of, whole_game
from monocade_tools.source.label import Label, fitted
from monocade_tools.source.origin import origin_of
from monocade_tools.source.watch import Watch

if TYPE_CHECKING:
    from monocade import host

_OURS = (monocade, monocade_firmware, monocade_emulator, monocade_tools)
_NOT_GAMES = [sysconfig.get_path("stdlib"), *(package.__path__[0] for package in _OURS)]


class CheckedGame:
    """Takes a file, a folder or a class. A class has no text to read, and gets no probes."""

    def __init__(self, game: Path | type[Game], prints_findings: bool = True) -> None:
        self.path = game if isinstance(game, Path) else None
        self.findings: list[Problem] = []  # Where it would differ on a board.
        self.shared = Shared()  # What its probes get when it is next imported.
        self._game = game
        self._prints_findings = prints_findings
        self._probed: list[Problem] = []  # What the probes have found since the last `news`.
        self._news: list[str] = []
        self._module: ModuleType | None = None
        self._watch = Watch(self.path) if self.path else None

    @cached_property
    def bundle(self) -> Bundle | None:
        return Bundle(whole_game(self.path)) if self.path else None

    @property
    def name(self) -> str:
        game = self._game
        return name_of(whole_game(game)) if isinstance(game, Path) else game.__name__.lower()

    def label(self, name: str) -> host.Label:
        if self.bundle:  # As `monocade flash` does it.
            return Label(self.bundle).for_launcher(name)
        assert not isinstance(self._game, Path)
        title = fitted(str(self._game.title) or title_of(name))
        return title, None, cartridge_of(self._game).data_name

    def origin(self) -> Origin | None:
        return origin_of(self.bundle) if self.bundle else None

    def load(self, name: str) -> type[Game]:
        if not isinstance(self._game, Path):
            return interface.watched(self._game)
        assert self.bundle is not None
        if self._module is None or self._module is not sys.modules.get(PACKAGE + name):
            interface.check_text(self.bundle)
            self._module = import_game(name, self.bundle.path, self._probed.append, self.shared)
        kind = find_game(self._module)
        checked = interface.watched(kind, self._probed.append)
        interface.check_names(kind, self.bundle)
        return checked

    def has_file(self, path: str) -> bool:
        file = Path(path)
        is_ours = path.startswith("<") or any(map(file.is_relative_to, _NOT_GAMES))
        return file == self.path or not is_ours

    def saved(self) -> bool:
        return self._watch is not None and self._watch.saved()

    def read_afresh(self) -> None:
        vars(self).pop("bundle", None)
        self._module = None
        self.findings = []
        if self.bundle:
            dark = pictures.all_dark(self.bundle)  # Such a picture may be a mask, so is no finding.
            self._news += [f"{f.name} lights no pixel: only light colours show" for f in dark]
            self._tell(portability.check_bundle(self.bundle))

    def news(self) -> list[str]:
        if self._probed:
            self._tell_probed()
        news, self._news = self._news, []
        return news

    def _tell_probed(self) -> None:
        """Pass on a line's first finding, and any that is worse."""
        worse: dict[tuple[Path, int], Problem] = {}
        for problem in sorted(self._probed, key=lambda problem: problem.harm):
            known = [old for old in self.findings if old.place == problem.place]
            if all(old.harm < problem.harm for old in known):
                worse[problem.place] = problem
        self._probed.clear()
        self.findings = [old for old in self.findings if old.place not in worse]
        self._tell(sorted(worse.values()))

    def _tell(self, problems: list[Problem]) -> None:
        self.findings += problems
        for problem in problems if self._prints_findings else ():
            print(problem, file=sys.stderr)
        if problems:
            more = f" (and {len(problems) - 1} more)" if problems[1:] else ""
            first = problems[0]
            place = "Line" if first.file == self.path else f"{first.file.name} line"
            self._news.append(f"{place} {first.line}: {first.message}{more}")
