import json
from dataclasses import dataclass

import platformdirs
import pytest
from hypothesis import settings

from monocade_tools.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test touches the saves or the settings of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / "home"
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def report(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)

    def refusal(self, code):
        """Return the one line that the command failed with."""
        assert (self.code, self.out, self.err.count("\n")) == (code, "", 1), self
        return self.err


@pytest.fixture
def workdir(tmp_path, monkeypatch):
    """An empty current folder, with the user's own folders out of reach."""
    for kind in ("data", "config"):
        folder = tmp_path / "home" / kind
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", lambda *a, f=folder, **k: f)
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def monocade(workdir, capsys):
    """Run the command: the words of `line`, then each further argument as it is."""

    def call(line, *more):
        return Result(main([*line.split(), *more]), *capsys.readouterr())

    return call
