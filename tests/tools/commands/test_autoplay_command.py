import json

import pytest

from monocade_tools.cli import main
from monocade_tools.commands import autoplay


def run(capsys, line):
    assert main([*line.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_autoplay_plays_the_games_that_play_does(capsys):
    options = "snake --set size=6x6 --set speed=9"
    steps = [
        run(capsys, f"play {options} --set pilot=perfect --seed {seed} --headless --ticks 3000")
        for seed in (5, 6)
    ]
    first, second = (report["steps"] for report in steps)
    assert run(capsys, f"autoplay {options} --games 2 --seed 5") == {
        "games": 2,
        "won": 2,
        "mean_steps": (first + second) / 2,
        "standard_error": pytest.approx(abs(first - second) / 2),
    }


@pytest.mark.parametrize(("line", "won"), [("mines", 3), ("snake --set pilot=greedy", 0)])
def test_wins_are_counted(capsys, line, won):
    assert run(capsys, f"autoplay {line} --games 3")["won"] == won


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pong", "invalid choice"),
        ("snake --games 0", "from 1 to"),
        ("snake --set players=2", "players=cpu"),
        ("snake --set size=5x5", "no cycle"),
    ],
)
def test_a_wrong_call_gets_one_line(capsys, line, reason):
    assert main(["autoplay", *line.split()]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert reason in message


def test_a_built_in_game_with_no_player_gets_one_line(monocade, monkeypatch):
    monkeypatch.setattr(autoplay, "BUILT_IN", ("snake", "pong"))
    assert monocade("autoplay pong").refusal(1) == "monocade: the computer cannot play pong\n"
