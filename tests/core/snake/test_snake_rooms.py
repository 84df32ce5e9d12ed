"""The campaign's rooms, its duel and the abyss."""

import copy
import random

import pytest

from monocade.display.drawing import Screen
from monocade.font import SMALL
from monocade.games.snake.campaign.quest import DUEL, FIRST_ROOM
from monocade.games.snake.campaign.room_rules import saw_corner
from monocade.games.snake.field import DOOR, EAST, NORTH, PLAYERS, SOUTH, WEST
from monocade.games.snake.rules import CRASHED, REACHED_GOAL
from monocade.games.snake.saving import ABYSS, DEEPEST, LEVEL_COUNT
from monocade.input import Input
from monocade_emulator.machine.machine import text_art
from monocade_emulator.replay import file
from monocade_emulator.runs.playback import Playback
from monocade_emulator.runs.run import Outputs
from monocade_emulator.testing import Player
from tests.core.driving import choose_row, scene
from tests.core.snake.guide import clear_level, steer
from tests.core.snake.levels import campaign, crash, playing, progressed, quest_of, restored, shows
from tests.core.snake.planner import RoomPlan, plain_turn, round_turns, step_alone

WORMHOLE, LOCKSMITH, SAWMILL, SWITCHYARD, VAULT = 15, 18, 22, 28, 29


def walk(quest, *legs):
    """Make so many steps in each direction. Return the last outcome, and where the head is."""
    outcomes = [step_alone(quest, way) for way, steps in legs for _ in range(steps)]
    return outcomes[-1], quest.field.position(quest.snakes[0].head)


def is_finished_by_the_plain_bot(number):
    quest = quest_of(number)
    for _ in range(600):  # Over three times the steps for any room's medal.
        if step_alone(quest, plain_turn(quest)) >= CRASHED:
            if quest.over:
                return quest.round_winner == 0
            quest.next_round()
    return False


def test_the_plain_bot_finishes_the_mazes_but_few_of_the_levels_after_them():
    finished = [n + 1 for n in range(LEVEL_COUNT) if is_finished_by_the_plain_bot(n)]
    assert finished == [*range(1, 16), 16, 17, 18, 19, 23, 31]


def test_every_tip_fits_the_status():
    assert max(SMALL.width(quest_of(n).variant.tip) for n in range(ABYSS + 1)) <= 126


@pytest.mark.parametrize(
    ("legs", "head"),
    [
        ([(EAST, 3)], (22, 7)),
        ([(NORTH, 1), (EAST, 3)], (22, 6)),
        ([(SOUTH, 1), (EAST, 3), (NORTH, 1)], (20, 5)),
    ],
)
def test_a_portal_keeps_the_lane_and_the_heading(legs, head):
    assert walk(quest_of(WORMHOLE), *legs) == (0, head)


def test_a_lock_stops_a_snake_without_a_key_and_takes_one_from_a_snake_that_has_it():
    player = playing(LOCKSMITH)
    room = player.game.match
    player.press("right")
    player.wait(200)
    assert (player.report()["head"], room.lives) == ([9, 7], 2)
    assert player.game.view.hint == b"NO KEY! STEER, OR A: RETRY"
    for turn in [NORTH] * 4 + [WEST] * 6:
        steer(player, turn)
    assert room.variant.keys == 1
    player.assert_shows("###.... #.##### ###.#.# ....#.#", 48, 0)
    for turn in [SOUTH] * 3 + [EAST] * 7:
        steer(player, turn)
    assert (player.report()["head"], room.variant.keys) == ([10, 6], 0)
    assert room.field.cells[room.field.cell(20, 6)] == DOOR
    crash(player)
    assert (room.field.cells[room.field.cell(10, 6)], len(room.variant.taken)) == (0, 2)


def test_a_saw_moves_a_cell_in_two_steps_and_turns_at_its_tracks_ends():
    room = quest_of(SAWMILL)
    places = [room.field.position(saw_corner(room.variant.saws[0], n)) for n in range(50)]
    rows = [*range(13), *range(11, -1, -1)]
    assert places == [(10, row) for row in rows for _ in range(2)]


def test_a_saw_cuts_the_body_as_well_as_the_head():
    room = quest_of(SAWMILL)
    assert walk(room, (NORTH, 2), (EAST, 6)) == (CRASHED, (11, 5))
    assert (room.field.position(room.snakes[0].target), room.lives) == ((10, 5), 1)


def without_lumps(game):
    return [min(content, PLAYERS[0]) for content in game.match.field.cells]


def turns_for(quest):
    return round_turns(quest) if quest.duel else RoomPlan(quest).turns()


@pytest.mark.parametrize("number", [17, SWITCHYARD, DUEL, ABYSS])
def test_a_level_left_at_any_step_continues_as_it_was(number):
    player = playing(number)
    game = player.game
    for turn in turns_for(game.match)[:-1]:
        steer(player, turn)
        again = restored(game)
        assert without_lumps(again) == without_lumps(game)
        assert again.report() | {"food": 0} == game.report() | {"food": 0}
        assert again.match.caught == game.match.caught


@pytest.mark.parametrize("number", [2, VAULT, DUEL, ABYSS])
def test_drawing_the_changes_gives_the_picture_of_drawing_it_all(number):
    player = playing(number)
    pick = random.Random(number)
    game = player.game
    turns = turns_for(game.match) if number >= FIRST_ROOM else ()
    for turn in [*turns[:-4], *pick.choices(range(4), k=30)]:
        player.press(("up", "left", "down", "right")[turn])
        player.wait(10 if number == VAULT else 13 if number == DUEL else 18)
        if scene(player) == "Play":
            screen = Screen()
            copy.deepcopy(game).draw(screen)
            assert player.rows() == text_art(screen.back)


def test_the_rival_beats_a_snake_that_only_circles():
    duel = quest_of(DUEL)
    walk(duel, (EAST, 3))
    while step_alone(duel, (EAST, SOUTH, WEST, NORTH)[duel.steps // 2 % 4]) < CRASHED:
        assert duel.steps < 200
    assert (duel.rounds, duel.snakes[0].crashed, duel.snakes[1].length) == ([0, 1], False, 11)


@pytest.mark.parametrize("depth", [1, 2, 5, 9, 14, 40])
def test_the_floors_of_the_abyss_differ_and_can_be_cleared(depth):
    rooms = [quest_of(ABYSS, seed, depth) for seed in range(3)]
    assert len({room.variant.text for room in rooms}) == 3
    for room in rooms:
        assert [step_alone(room, turn) for turn in RoomPlan(room).turns()][-1] == REACHED_GOAL


def test_a_run_in_the_abyss_carries_its_lives_down_and_keeps_its_record():
    flash = progressed(ABYSS)
    player = campaign(flash)
    player.press("a")
    for _ in range(2):
        clear_level(player)
        player.wait(75)
    assert (player.report()["lives"], player.game.console.data[DEEPEST]) == (3, 2)
    floor = player.game.variant.ground
    player.press("b")
    choose_row(player, "Quit")
    player = Player(storage=flash)
    player.press("a")
    assert player.machine.shell.scene.rows[0].value == "campaign floor 3"
    player.press("a")
    assert (player.game.variant.ground, player.report()["lives"]) == (floor, 3)
    player.game.match.lives = 0
    crash(player)
    assert player.machine.shell.scene.lines == ("GAME OVER", "Floor 3", "Record: 2 cleared")
    player.press("a")
    assert shows(player, "2", 97, 35)


def test_a_run_that_is_left_at_any_tick_after_a_floors_exit_goes_on_with_the_next():
    player = playing(ABYSS)
    player.wait(2)
    clear_level(player)
    saves = set()
    while player.game.variant.depth == 1:
        saves.add(player.game.save())
        game = restored(player.game)
        player.wait(1)
    assert len(saves) == 1
    for _ in range(2):
        game.tick(Input())
    assert (game.variant.depth, game.console.data[DEEPEST]) == (2, 1)


@pytest.mark.parametrize("number", [SWITCHYARD, DUEL, ABYSS])
def test_a_recording_of_it_plays(number, tmp_path):
    player = playing(number)
    clear_level(player)
    player.wait(100)
    (tmp_path / "replay").write_bytes(file.dump([player.machine.shell.play.session.tape]))
    playback = Playback(file.load(tmp_path / "replay"), "replay", Outputs())
    while not playback.ended:
        playback.tick()
    assert (playback.error, playback.machine.report()) == (None, player.report())
