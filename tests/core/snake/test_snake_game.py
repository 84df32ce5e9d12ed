import pytest

from monocade.games.snake.field import SLOW
from monocade.input import BUTTONS
from monocade_emulator.testing import Player
from tests.core.snake.playing import put_food, snake


def facts(player, *names):
    return tuple(player.report()[name] for name in names)


def test_it_waits_for_a_direction_then_steps_every_120_ms():
    player = snake()
    player.press("left a")
    player.wait(100)
    assert facts(player, "state", "head", "length", "steps") == ("ready", [15, 7], 4, 0)
    player.press("right")
    player.wait(10)
    assert facts(player, "state", "steps") == ("playing", 1)
    player.wait(1)
    assert facts(player, "head", "steps") == ([17, 7], 2)


def test_head_body_bends_tail_and_food_look_like_this():
    player = snake(length=5)
    put_food(player, 13, 6)
    player.press("up left")
    player.wait(12)
    player.assert_shows(
        """
        .#..######..
        ###...#####.
        .#..#######.
        ........###.
        ..#########.
        ###########.
        ..########..
        """,
        x=56,
        y=32,
    )


@pytest.mark.parametrize("length", [4, 16])
def test_a_plain_step_sends_a_few_bytes_at_any_length(length):
    player = snake(length=length, walls="wrap")
    bus = player.machine.hardware.bus
    player.press("right")
    player.wait(5)
    costs = []
    for _ in range(300):
        before = bus.bytes_sent
        player.wait(1)
        costs.append(bus.bytes_sent - before)
    assert 0 < max(costs) <= 48


@pytest.mark.parametrize(
    ("options", "button", "ticks", "steps"),
    [
        ({}, "a", 60, 10),
        ({}, "right", 95, 8),
        ({"sprint": "off"}, "a", 60, 5),
        ({"sprint": "hold"}, "a", 60, 10),
        ({"sprint": "hold"}, "right", 30, 2),
        ({"sprint": "hold"}, "right", 95, 13),
        ({"arena": "quick", "speed": 5}, "right", 95, 14),
        ({"arena": "classic", "speed": 5}, "a", 60, 10),
    ],
)
def test_what_sprints(options, button, ticks, steps):
    player = snake(walls="wrap", **options)
    player.press("right")
    player.press(button, ticks)
    assert facts(player, "steps") == (1 + steps,)
    player.wait(60)
    assert facts(player, "steps") == (1 + steps + 5,)


@pytest.mark.parametrize(("arena", "steps"), [("classic", 20), ("quick", 20), ("pocket", 4)])
def test_in_classic_and_quick_each_press_is_a_step(arena, steps):
    player = snake(arena=arena, walls="wrap")
    player.press("right " * 20)
    assert facts(player, "steps") == (steps,)


def test_a_press_backwards_is_no_step_and_two_in_one_tick_are_two():
    player = snake(arena="quick")
    player.press("right left left")
    assert facts(player, "head") == ([15, 9],)
    player.hold("up right")
    assert facts(player, "head") == ([16, 8],)


def test_a_rising_speed_quickens_as_the_snake_grows():
    player = Player("snake", pilot="perfect", speed="rising", size="8x8", items="off")
    paces = []
    for length in (4, 40):
        while player.report()["length"] < length:
            player.wait(1)
        before = player.report()["steps"]
        player.wait(200)
        paces.append(player.report()["steps"] - before)
    assert paces[0] == 10
    assert paces[1] >= 20


@pytest.mark.parametrize(("button", "ticks"), [("b", 1), ("b", 80), ("menu", 1)])
def test_pausing_makes_no_move_and_resuming_counts_down(button, ticks):
    player = snake()
    player.press("right")
    player.press(button, ticks)
    state, steps = facts(player, "state", "steps")
    player.wait(300)
    player.press("a")
    player.wait(100)
    assert (state, *facts(player, "state", "steps")) == ("paused", "playing", steps)
    player.wait(20)
    assert facts(player, "steps") == (steps + 1,)


def test_a_crash_ends_at_the_last_free_cell_and_marks_what_was_hit():
    player = snake()
    player.press("up")
    player.wait(7 * 12 + 22)
    assert facts(player, "state", "head", "steps") == ("lost", [15, 0], 7)
    player.assert_shows(
        """
        #.#######.#
        .#.......#.
        .#...#...#.
        .#..#.#..#.
        .###...###.
        """,
        x=60,
        y=6,
    )


def test_on_a_shared_pad_both_turn_on_the_press_and_up_pauses():
    player = snake(players=2, pads="one")
    player.press("a")
    player.wait(105)
    player.machine.set_button(BUTTONS["b"], True)
    player.press("right")
    player.wait(56)
    assert facts(player, "state", "head", "head2") == ("playing", [7, 12], [22, 1])
    player.press("up")
    assert facts(player, "state") == ("paused",)


@pytest.mark.parametrize(("pads", "keys"), [("one", "down2 up"), ("auto", "up down2")])
def test_with_a_second_pad_both_steer_four_ways_and_the_desktop_has_one(pads, keys):
    player = snake(players=2, pads=pads)
    player.press(keys)
    player.wait(105 + 12)
    assert facts(player, "state", "head", "head2") == ("playing", [7, 6], [22, 7])


def test_the_second_pad_steers_a_game_for_one():
    player = snake()
    player.press("up2")
    assert facts(player, "head") == ([15, 6],)


def test_a_pilots_moves_do_not_depend_on_the_pace():
    endings = []
    for speed, keys in ((9, ""), (7, "a")):
        player = Player("snake", pilot="perfect", size="6x6", speed=speed, seed=4)
        player.press(keys)
        while player.game.state == "playing":
            player.wait(1)
        endings.append((player.report(), player.machine.ticks))
    assert endings[0][0] == endings[1][0]
    assert (endings[0][0]["state"], player.game.summary()[0]) == ("won", "THE PILOT WINS")
    assert endings[1][1] < endings[0][1]


@pytest.mark.parametrize(
    "options", [{"maze": "bars", "length": 1, "items": "off"}, {"arena": "box", "maze": "posts"}]
)
def test_a_pilot_that_circles_is_stopped(options):
    def ending(seed):
        player = Player("snake", pilot="greedy", seed=seed, **options)
        player.press("a")
        while player.game.state == "playing":
            player.wait(10)
        return player.game.summary()[::2]

    assert ("THE PILOT LOSES", "Went in circles") in map(ending, range(40))


@pytest.mark.parametrize(
    ("options", "table"),
    [
        ({}, ("pocket", 5)),
        ({"arena": "box", "speed": 9, "tail": "fatal"}, ("box", 5)),
        ({"walls": "wrap"}, ("pocket wrap", 1)),
        ({"maze": "bars"}, ("bars", 1)),
        ({"maze": "posts", "arena": "box"}, ("box posts", 1)),
        ({"sprint": "tap"}, ("pocket", 5)),
        ({"size": "10x10"}, None),
        ({"arena": "quick", "items": "on"}, ("quick+items", 5)),
        ({"arena": "box", "items": "on", "walls": "wrap"}, ("box wrap+items", 1)),
        ({"items": "on"}, ("pocket", 5)),
        ({"items": "off"}, None),
        ({"pilot": "greedy"}, None),
        ({"players": "cpu"}, None),
    ],
)
def test_only_an_arenas_own_rules_set_records(options, table):
    assert Player("snake", **options).machine.shell.play.table == table


def test_a_slow_down_lengthens_the_steps_until_it_wears_off():
    player = snake(walls="wrap")
    match = player.game.match
    match.items.kind, match.items.cell, match.items.left = SLOW, match.field.cell(16, 7), 9
    match.field.cells[match.items.cell] = SLOW
    player.press("right")
    player.wait(20 * 40 - 1)
    assert facts(player, "steps") == (41,)
    player.wait(12 * 10)
    assert facts(player, "steps") == (51,)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"items": "off"}, "items off"),
        ({"arena": "classic", "tail": "fatal", "goal": 50}, "goal 50"),
        ({"players": "cpu"}, "players cpu"),
    ],
)
def test_the_game_over_screen_names_the_option_that_forwent_the_record(options, reason):
    player = snake(**options)
    match = player.game.match
    match.scores[0] = 3
    match.rounds[-1] = 2
    player.press("up")
    player.wait(500)
    assert player.machine.shell.scene.lines[-1] == "No record: " + reason
