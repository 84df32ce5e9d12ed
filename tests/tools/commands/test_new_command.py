from pathlib import Path

import pytest

from monocade_emulator.testing import Player
from monocade_tools.check.portability import check_game

BREAKOUT = Path(__file__).parents[3] / "examples" / "breakout.py"


def test_the_template_can_be_won_from_lost_and_replayed(monocade):
    assert "monocade play pong.py" in monocade("new pong.py").out
    assert "monocade flash --game pong.py" in Path("pong.py").read_text()
    player = Player("pong.py", speed="fast")
    while player.game.score < 3:
        player.press("up" if player.game.y < player.game.paddle + 5 * 16 else "down", ticks=4)
        assert player.game.state == "playing"
    played = monocade("play pong.py --headless --json --ticks 3000 --record r --keys 0:up+3000")
    assert played.report["state"] == "lost"
    assert monocade("replay r --game pong.py --headless --json").report == played.report


def test_the_template_and_the_example_suit_the_board(monocade):
    monocade("new pong.py")
    assert check_game(Path("pong.py")) == check_game(BREAKOUT) == []


def test_a_name_without_an_ending_makes_a_folder(monocade):
    assert monocade("new pong").out.endswith("monocade play pong\n")
    assert "monocade flash --game pong\n" in Path("pong/game.py").read_text()
    assert monocade("play pong --headless --json --ticks 9").report["game"] == "pong"
    Path("pong/game.py").write_text("mine")
    assert "game.py exists already" in monocade("new pong").refusal(1)
    assert Path("pong/game.py").read_text() == "mine"


def test_it_never_overwrites(monocade):
    Path("pong.py").write_text("mine")
    assert "exists already" in monocade("new pong.py").refusal(1)
    assert Path("pong.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("pong.txt", 2, "end in .py"),
        ("snake", 2, "Monocade itself"),
        ("no/pong", 1, "cannot write"),
        ("my-game.py", 2, "letters"),
        ("no/pong.py", 1, "cannot write"),
    ],
)
def test_a_name_that_will_not_do_is_refused(monocade, workdir, name, code, cause):
    assert cause in monocade("new", name).refusal(code)
    assert not list(workdir.iterdir())
