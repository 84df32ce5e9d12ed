"""What was saved outlives the power and the release, and flash is erased only at a start."""

import inspect
import json

from monocade.storage.log import CAPACITY, Saves
from monocade.storage.records import ERASED
from tests.core.crowded import Adventure, Hoarder, crowded_image
from tests.core.flash import RELEASED, contents
from tests.rig import moves
from tests.rig.device import PROBE_BYTES, with_heap
from tests.rig.tour import Tour
from tests.rig.twin import Twin

_IMPORTS = "from monocade.game import LOST, WON, Game\nfrom monocade.input import DOWN, RIGHT, UP\n"
# Version 1.0 wrote this: a setting, a signed score, two games' options and an unfinished game.
_RELEASED_SAVES = (
    b"MC\x01\x0f\x0c\x00console/optionsbrightness=2B\xfe;\x00"
    b"MC\x01\r\t\x00snake/optionsarena=box\x9d\xb6\xeb\x00"
    b"MC\x01\x10\x0f\x00snake/scores/box\x02\x00\x00\x00AAA\x07speed 4zku\x00"
    b"MC\x01\x10\x0f\x00snake/scores/box\x02\x00\x00\x00BCA\x07speed 4\x96M\xf9\x00"
    b"MC\x01\x10\x03\x00console/initialsBCA}Si\x00"
    b"MC\x01\r\x0e\x00mines/optionslevel=beginner\x7f\x9c\xbe\x00"
    b"MC\x01\x10~\x00mines/unfinishedlevel=beginner\nsize=auto\nmines=auto\nguessing=off\n"
    b"countdown=off\x00\x01\x01\x04\x04\x08\x00\xce\x01\x00\x04\x01 \x00\x10\x00\x00\x00\x04\x01"
    b"\x00\x00\x02\x00\x02\x00B\x00\x00\x00\xc0\x01\xe0\x01\xf8\x01\xf8\x00\xfc\x01\xfc\x01\xfc"
    b"\x01\xbc\x01\x00\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
    b"\xe4O\x9c\x00"
)
_RELEASED_BOARD = """
    ########F ######111 #####2100 ###211011 ###10001# ##2100011 ##2000000 ##3001110 ##2001#10
"""


def twin_with(game, folder, build, board, nvm=None):
    path = folder / f"{game.__name__.lower()}.py"
    path.write_text(_IMPORTS + inspect.getsource(game))
    return Twin(build, board, build.flashed("--game", path), [path], nvm)


def test_paused_games_continue_after_a_power_cut(build, board, files, games):
    twin = Twin(build, board, files, games)
    twin.start("mines")
    twin.press("a")
    moves.settle(twin)
    moves.move_cursor(twin, *moves.nearest_cell(twin.game, twin.game.round.field.mines))
    twin.press("b")
    left = {"Minesweeper": twin.game.report()}
    assert "F" in "".join(left["Minesweeper"]["board"])
    twin.press("b", ticks=90)  # A pause that lasts is saved.
    twin.start("snake", arena="box", speed=9)
    twin.press("up")
    moves.eat(twin)
    twin.press("b")
    left["Snake"] = twin.game.report()
    twin.wait(40)

    again = Twin(build, board, files, games, nvm=twin.device.nvm, noise=1)
    assert again.seed != twin.seed, "each power-on should give different games"
    tour = Tour(again)
    for title, report in left.items():
        again.open(title)
        tour.choose("Continue")
        again.wait(30)
        assert again.game.report() == report
        assert again.device.ask("bytes(shell.play.session.game.save())") == again.game.save()
    assert again.device.ask("shell.play.session.game.score") == 1


def test_the_saves_of_version_1_0_open_whole(build, board, files, games):
    twin = Twin(build, board, files, games, nvm=_RELEASED_SAVES.ljust(CAPACITY, ERASED))
    ask = twin.device.ask
    assert ask("shell.settings['brightness']") == 2
    twin.open("Snake")
    assert twin.shell.scene.card[1:3] == ("box", "best 2")
    twin.open("Minesweeper")
    twin.press("a")
    moves.settle(twin)
    report = twin.game.report()
    assert ask("bytes(shell.play.session.game.save())") == twin.game.save()
    assert (report["board"], report["cursor"]) == (_RELEASED_BOARD.split(), [8, 0])
    assert ask("shell.play.session.game.score") > 412
    assert ask("shell.play.scores.entries('snake', 'box')") == [(2, "BCA", "speed 4")]
    assert ask("shell.play.scores.initials()") == "BCA"


def test_the_saves_of_version_2_0_are_converted_whole_as_a_game_continues(build, board):
    image = (RELEASED / "2.0.bin").read_bytes()
    shown = json.loads((RELEASED / "2.0.json").read_text())
    twin = Twin(build, board, build.flashed(), nvm=image)
    twin.open("Snake")
    assert twin.device.chip.erases == 0
    Tour(twin).choose("Continue")
    twin.wait(5)
    report = twin.machine.report().items()
    assert any(left["report"].items() <= report for left in shown["left"])
    assert twin.device.ask("bytes(shell.play.session.game.save())") == twin.game.save()
    assert (twin.device.chip.erases, b"MC\1" in twin.device.nvm) == (1, False)
    assert contents(bytearray(twin.device.nvm)).items() >= contents(bytearray(image)).items()


def test_a_game_that_changes_its_data_is_stored_in_play_with_no_erase(build, board, tmp_path):
    twin = twin_with(Hoarder, tmp_path, build, board)
    tour = Tour(twin)
    tour.open("Hoarder")
    tour.new_game()
    twin.wait(1005)
    assert Saves(bytearray(twin.device.nvm)).read("hoarder/data") == twin.game.console.data
    twin.press("up down")
    twin.wait(150)
    assert Saves(bytearray(twin.device.nvm)).read("hoarder/scores/best")
    assert (twin.device.chip.erases, twin.device.nvm) == (0, twin.storage)


def test_a_checkpoint_outlasts_a_power_cut(build, board, tmp_path):
    twin = twin_with(Adventure, tmp_path, build, board)
    Tour(twin).open("Adventure")
    Tour(twin).new_game()
    twin.press("up right up")
    again = twin_with(Adventure, tmp_path, build, board, twin.device.nvm)
    again.open("Adventure")
    Tour(again).choose("Continue")
    assert again.device.ask("bytes(shell.play.session.game.save())")[::202] == b"\1\1"


def test_with_crowded_saves_and_140_kb_both_games_continue_and_pause_with_no_erase(build, board):
    files = with_heap(build.flashed(), 140_000 + PROBE_BYTES)
    twin = Twin(build, board, files, nvm=crowded_image())
    tour = Tour(twin)
    for title in ("Snake", "Minesweeper"):
        twin.open(title)
        tour.choose("Continue")
        twin.wait(200)
        erases = twin.device.chip.erases
        twin.press("right")
        twin.press("b", ticks=120)
        assert (tour.scene, twin.device.chip.erases) == ("Pause", erases)
    assert twin.device.nvm == twin.storage != crowded_image()
