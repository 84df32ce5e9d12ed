"""Both games on real CircuitPython. `Twin` compares every frame with the emulator's."""

import pytest

from monocade.game import LOST, WON
from monocade.games.snake.field import EAST, SOUTH, WEST
from monocade.input import BUTTONS
from monocade_boards.board import I2C
from tests.core.snake.guide import steer
from tests.rig import moves
from tests.rig.tour import Tour


def allocated_during(twin, action):
    """Return the bytes that the board allocates while `action` runs."""
    twin.device.ask("start_counting()")
    action()
    return twin.device.ask("counted")


def lose_snake_with_a_point(twin):
    moves.eat(twin)
    twin.until(lambda: twin.game.state == LOST)


def test_snake_from_the_launcher_to_a_signed_score(twin):
    twin.open("Snake")
    twin.choose("Quick game")
    twin.press("up")
    moves.eat(twin)
    twin.press("b")
    assert twin.machine.report()["state"] == "paused"
    twin.choose("Resume")
    lose_snake_with_a_point(twin)
    score = twin.game.score
    twin.wait(200)
    twin.press("up a")
    twin.wait(60)
    assert twin.device.ask("shell.play.scores.entries('snake', 'pocket')[0][:2]") == (
        score,
        "BAA",
    )
    assert twin.device.nvm == twin.storage


@pytest.mark.parametrize(
    "options",
    [
        {"arena": "wide", "walls": "wrap"},
        {"players": 2},
        {"players": "cpu", "strength": "hard"},
        {"pilot": "greedy", "arena": "box"},
        {"pilot": "perfect"},
    ],
    ids=lambda options: " ".join(map(str, options.values())),
)
def test_snake_variants(twin, options):
    twin.start("snake", speed=9, **options)
    twin.press("down2 up" if options.get("players") == 2 else "up")
    twin.until(lambda: twin.game.match.steps >= 5, limit=300)
    snakes = "[(s.head, s.length) for s in shell.play.session.game.match.snakes]"
    assert twin.device.ask(snakes) == [(s.head, s.length) for s in twin.game.match.snakes]
    twin.press("b", ticks=60)
    Tour(twin).restart()
    assert twin.device.ask("shell.play.session.game.match.steps") == 0


def test_steady_snake_allocates_nothing(twin):
    twin.start("snake", speed=9)
    moves.snake_step(twin, "up")

    def circle():
        for button in ["left", "", "down", "", "right", "", "up", ""] * 2:
            moves.snake_step(twin, button)

    assert allocated_during(twin, circle) == 0
    assert twin.game.report()["steps"] == 17


@pytest.mark.parametrize("number", [28, 30])
def test_a_room_and_the_duel_allocate_nothing_between_meals(twin, number):
    twin.home()
    twin.run(f"shell.saves.write('snake/data', bytes([1] * {number} + [16]))")
    twin.start("snake", arena="campaign")
    twin.press("a")
    steer(twin, EAST)
    turns = [SOUTH, WEST, WEST, SOUTH, EAST] if number == 28 else [EAST] * 5
    assert allocated_during(twin, lambda: [steer(twin, turn) for turn in turns]) == 0
    assert twin.game.report()["steps"] == len(turns) + 1
    twin.home()
    twin.run("shell.saves.write('snake/data', b'')")


def test_a_panel_that_drops_out_pauses_the_game_and_comes_back_whole(twin, board, booted):
    if not isinstance(board.bus, I2C):
        pytest.skip("SPI cannot tell that a panel has gone")
    twin.start("snake")
    moves.snake_step(twin, "up")
    booted.clear()  # From here on, the board's saves are not the emulator's.
    # A board that sends in the background learns of it a tick later than the emulator would.
    with twin.own_clock() as device:
        steps = "shell.play.session.game.match.steps"
        device.panel.unplug(keep_pull_ups=True)
        device.wait(1000)
        assert device.picture is None
        device.panel.plug_in()
        device.wait(600)
        assert device.scene() == "Pause"
        assert device.picture == device.ask("bytes(loop.screen.back)")
        paused_at = device.ask(steps)
        assert paused_at <= 2
        device.tap("a")
        device.wait(1200)
        assert device.ask(steps) > paused_at


def test_minesweeper_is_won_with_a_hint(twin):
    twin.start("mines", size="6x6", mines=6)
    twin.press("a")
    moves.settle(twin)
    twin.press("b", ticks=60)
    twin.choose("Hint")
    moves.settle(twin)
    assert twin.game.view.looks.hint.found
    safe = [~row for row in twin.game.round.field.mines]
    while cell := moves.nearest_cell(twin.game, safe):
        moves.move_cursor(twin, *cell)
        twin.press("a")
        moves.settle(twin)
    twin.wait(220)
    assert twin.device.ask("shell.play.session.game.state") == WON


def test_steady_minesweeper_allocates_nothing_and_a_mine_ends_it(twin):
    twin.start("mines", level="expert", guessing="on")
    twin.press("a")
    moves.settle(twin)
    mines = twin.game.round.field.mines

    def play():
        twin.press("right", ticks=100)  # Far enough to scroll.
        moves.move_cursor(twin, *moves.nearest_cell(twin.game, mines))
        twin.press("b")
        moves.move_cursor(twin, *moves.nearest_cell(twin.game, [~row for row in mines]))
        twin.press("a")
        moves.settle(twin)

    allocated = allocated_during(twin, play)
    moves.move_cursor(twin, *moves.nearest_cell(twin.game, mines))
    twin.press("a")
    twin.wait(50)
    assert twin.device.ask("shell.play.session.game.state") == LOST
    assert allocated == 0


def test_switching_games_keeps_the_heap_level(twin):
    """The benchmark's `switching` section does it 200 times."""
    free = []
    for title in ["Snake", "Minesweeper"] * 2:
        twin.open(title)
        twin.press("a")  # Play, or Continue.
        twin.home()
        free.append(twin.device.ask("free_heap()"))
    # A game's first load interns its names for good, and a stale pointer may hold a block or two.
    assert free[3] >= free[1] - 64, free


def test_the_hardware_test_answers_every_button(twin, board):
    twin.home()
    twin.choose("Settings")
    twin.choose("Hardware test")
    twin.wait(30)
    idle = twin.device.picture
    pictures = set()
    for name in board.buttons:
        twin.set_button(name, True)
        twin.tick()
        assert twin.device.ask("shell.keys.held") == BUTTONS[name]
        assert twin.device.buzzing()
        twin.tick()
        pictures.add(twin.device.picture)
        twin.set_button(name, False)
        twin.wait(20)
        assert not twin.device.buzzing()
        twin.tick()
    assert len(pictures - {idle}) == len(board.buttons)


def test_a_crash_is_shown_and_printed_and_a_leads_to_the_launcher(twin):
    twin.open("Faulty")
    twin.choose("Play")
    twin.device.serial.clear()
    with twin.crashing():
        twin.press("a")
    assert twin.device.ask("shell.scene.text").startswith(
        "faulty.py line 10\nValueError: out of luck"
    )
    assert 'faulty.py", line 10, in tick\nValueError: out of luck' in twin.device.serial.text
    twin.wait(60)
    twin.press("a")
    assert twin.device.scene() == "Launcher"
