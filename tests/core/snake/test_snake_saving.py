import random
from types import SimpleNamespace

import pytest

from monocade.display.drawing import Screen
from monocade.game import PLAYING
from monocade.games.snake.field import PLAYERS
from monocade.games.snake.game import SnakeGame
from monocade.games.snake.options import ARENAS, SNAKE_OPTIONS
from monocade.games.snake.pilots import make_pilot
from monocade.input import RIGHT, UP, A
from monocade.storage.choices import choose
from monocade.storage.log import Saves
from monocade_emulator.replay.session import RecordingSession, TapedSession
from monocade_emulator.replay.tape import Tape
from monocade_emulator.testing import Player
from tests.core.crowded import grow
from tests.core.flash import PicoFlash, unfinished_games
from tests.core.snake.playing import PADS, session_of, tap

GAMES = [
    {"size": "8x6"},
    {"size": "7x5", "walls": "wrap", "length": 1, "speed": "rising"},
    {"maze": "rooms", "walls": "wrap"},
    {"arena": "box", "items": "on", "goal": "fill"},
    {"arena": "wide"},
    {"size": "8x6", "players": 2},
    {"size": "8x6", "players": "cpu", "strength": "easy", "walls": "wrap"},
    {"size": "10x8", "players": "cpu", "strength": "hard", "goal": 9},
]


def outline(match):
    """Return the cells, with no more of a body than where it leads: a save keeps no lumps."""
    return bytes(cell & ~28 if cell >= PLAYERS[0] else cell for cell in match.field.cells)


def position(game):
    match = game.match
    items = match.items
    counts = (match.steps, match.lives, match.slow_steps, items.left, game.score, game.state)
    heads = tuple(snake.head for snake in match.snakes)
    return outline(match), counts, heads, tuple(match.scores), tuple(match.rounds)


def play(session, last_step):
    """Steer people's snakes for the food, and yield after each tick."""
    game = session.game
    match = game.match
    people = [p for p in range(len(match.snakes)) if not game.variant.pilots[p]]
    while match.steps < last_step and not session.ended:
        if game.view.headline.startswith(b"Player 2"):
            tap(session, PADS[1][match.snakes[1].facing()])
        elif game.view.headline == b"Ready?":
            tap(session, RIGHT)
        else:
            for player in people:
                if not match.snakes[player].queued and match.food:
                    tap(session, PADS[player][make_pilot("greedy", match, player).think()])
        session.tick()
        yield


def positions(session, last_step):
    """Return the position after each step."""
    seen = {}
    for _ in play(session, last_step):
        seen.setdefault(session.game.match.steps, position(session.game))
    return seen


def saves_of(options, seed, last_step=300):
    """Return what `save` gave at the ticks of one game."""
    session = session_of(options, seed)
    saves = [session.game.save() for _ in play(session, last_step)]
    return list(dict.fromkeys(filter(None, saves)))


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_a_game_that_is_left_at_any_tick_goes_on_as_if_it_had_not_been(options):
    for seed in range(3):
        whole = positions(session_of(options, seed), 300)
        saves = saves_of(options, seed)
        between_rounds = [saved for saved in saves if saved[1]]
        for saved in random.Random(seed).sample(saves, min(8, len(saves))) + between_rounds[:4]:
            session = session_of(options, 99, saved)
            left_at = session.game.match.steps
            later = positions(session, min(300, left_at + 80))
            later.pop(left_at, None)
            assert later.items() <= whole.items()
            assert later or left_at >= max(whole)


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_every_save_gives_back_its_field_and_its_queued_turns(options):
    session = session_of(options, 1)
    for _ in play(session, 150):
        saved = session.game.save()
        if saved and saved[1] != 2:
            game = session_of(options, 99, saved).game
            assert position(game) == position(session.game)
            assert game.save()[2:] == saved[2:]


def test_a_spare_life_is_kept_and_waits_to_be_steered():
    session = session_of({})
    session.game.match.lives = 2
    tap(session, UP)
    for _ in range(60):
        session.tick()
    continued = session_of({}, 1, session.game.save())
    for _ in range(300):
        continued.tick()
    report = continued.game.report()
    assert (report["lives"], report["steps"], report["head"]) == (1, 7, [15, 7])


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_unfit_bytes_are_refused_or_make_a_game_that_plays(options):
    pick = random.Random(5)
    saves = saves_of(options, 2, 120)
    screen = Screen()
    refused = 0
    for _ in range(150):
        saved = bytearray(pick.choice(saves))
        for _ in range(pick.randint(1, 3)):
            saved[pick.randrange(len(saved))] = pick.choice([0, 1, 3, 255, pick.randrange(256)])
        try:
            session = session_of(options, 0, bytes(saved))
        except ValueError:
            refused += 1
            continue
        session.game.draw(screen)
        for _ in play(session, session.game.match.steps + 12):
            if session.game.changed:
                session.game.changed = False
                session.game.draw_changes(screen)
    assert 20 < refused < 150


def test_bytes_of_another_length_are_refused():
    saved = saves_of(GAMES[5], 0, 10)[-1]
    for unfit in [saved[:length] for length in range(len(saved))] + [saved + b"\0"]:
        with pytest.raises(ValueError, match="the saved game is"):
            session_of(GAMES[5], 0, unfit)


def test_a_game_that_has_not_begun_or_that_a_pilot_plays_is_not_saved():
    assert session_of({}).game.save() is None
    watched = session_of({"pilot": "perfect"})
    tap(watched, A)
    watched.tick()
    assert (watched.game.state, watched.game.save()) == (PLAYING, None)
    with pytest.raises(ValueError, match="pilot"):
        session_of({"pilot": "perfect"}, 0, saves_of({}, 0, 5)[-1])


def test_a_game_that_forwent_its_record_does_not_get_it_back():
    session = session_of({})
    tap(session, UP)
    session.tick()
    session.game.ranked = False
    assert not session_of({}, 0, session.game.save()).game.ranked


def fill(match):
    """Make the snake as long as it can be in an unfinished game."""
    grow(match, match.variant.goal - 1)


def test_the_longest_snakes_of_all_arenas_take_under_a_third_of_storage():
    player = Player("snake")
    shell = player.machine.shell
    for arena in ARENAS:
        shell.start("snake", choose(SNAKE_OPTIONS, {"arena": arena}))
        player.press("right")
        fill(shell.play.session.game.match)
        shell.play.save()
    names = shell.saves.names("snake/unfinished")
    assert len(names) == 5
    assert sum(len(shell.saves.read(name)) for name in names) < 4096 // 3


def test_switching_off_in_a_pause_loses_nothing_and_continuing_counts_down():
    flash = PicoFlash()
    player = Player("snake", storage=flash, arena="quick")
    player.press("up")
    player.wait(25)
    player.press("b")
    player.wait(50)
    left = player.report()
    player = Player(storage=flash)
    player.press("a")
    row = player.machine.shell.scene.rows[0]
    assert (row.label, row.value) == ("Continue", "quick 0 pts")
    player.press("a")
    player.wait(100)
    assert (player.report()["head"], player.report()["steps"]) == (left["head"], left["steps"])
    player.wait(20)
    assert player.report()["steps"] == left["steps"] + 1


def test_a_continued_game_is_recorded_and_replayed():
    options = {"players": "cpu", "strength": "hard"}
    saved = saves_of(options, 3, 40)[-1]
    choices = session_of(options).game.choices
    tape = Tape("snake", 7, {name: str(value) for name, value in choices.items()}, saved)
    recorded = RecordingSession(tape, SnakeGame, choices, 1 << 20, 1 << 20)
    for _ in play(recorded, 90):
        pass
    replayed = TapedSession(tape, SnakeGame, choices, searching=False)
    for _ in range(tape.ticks):
        replayed.tick()
    assert (replayed.mismatch, position(replayed.game)) == ("", position(recorded.game))
    assert replayed.game.match.steps == 90


def test_each_mode_keeps_an_unfinished_game_of_its_own():
    flash = PicoFlash()
    for players in (1, "cpu", 2):
        player = Player("snake", storage=flash, players=players)
        player.press("up2 up")
        player.press("menu")
        player.wait(60)
    kept = unfinished_games(Saves(flash), "snake", SNAKE_OPTIONS)
    assert [game.label for game in kept] == [
        "pocket 2 P 0-0",
        "pocket cpu 0-0",
        "pocket 0 pts",
    ]


@pytest.mark.parametrize("players", [1, "cpu", 2])
def test_the_longest_arenas_label_is_not_cut_short_beside_continue(players):
    flash = PicoFlash()
    player = Player("snake", storage=flash, arena="classic", players=players)
    player.press("up2 up")
    player.press("menu")
    player.wait(60)
    menu = Player("snake", storage=flash, arena="classic", players=players).machine.shell.scene
    written = []
    screen = SimpleNamespace(text=lambda codes, *place: written.append(codes))
    menu._draw_value(screen, menu.rows[0], 0)
    assert written == [menu.rows[0].value.encode()]


def test_watching_a_pilot_leaves_the_arenas_unfinished_game():
    flash = PicoFlash()
    player = Player("snake", storage=flash)
    player.press("up b")
    player.wait(50)
    assert Player("snake", storage=flash, pilot="greedy").game.unattended
    offered = Player("snake", storage=flash).machine.shell.scene.rows[0]
    assert (offered.label, offered.value) == ("Continue", "pocket 0 pts")
