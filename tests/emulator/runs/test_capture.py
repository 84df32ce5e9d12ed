import errno
import gc
import random
import tempfile
import tracemalloc

import pytest
from PIL import Image, ImageSequence

from monocade_emulator.machine.machine import text_art
from monocade_emulator.runs import capture


def picture(number):
    return random.Random(number).randbytes(1024)


def frames_of(path):
    with Image.open(path) as gif:
        return [(f.convert("1").tobytes(), f.info["duration"]) for f in ImageSequence.Iterator(gif)]


def filmed(numbers, tmp_path):
    film = capture.Film(1)
    pictures = {number: picture(number) for number in set(numbers)}
    for number in numbers:
        film.add(pictures[number])
    film.save(tmp_path / "f.gif")
    known = {capture.to_image(pictures[number]).tobytes(): number for number in pictures}
    return [(known[pixels], ms) for pixels, ms in frames_of(tmp_path / "f.gif")]


def test_an_image_has_every_pixel_in_its_place():
    image = capture.to_image(picture(1), 2)
    rows = [
        "".join(".#"[bool(image.getpixel((2 * x + 1, 2 * y)))] for x in range(128))
        for y in range(64)
    ]
    assert rows == text_art(picture(1))


@pytest.mark.parametrize(
    ("numbers", "frames"),
    [
        ([1] * 12 + [2] * 3 + [1] * 100, [(1, 120), (2, 30), (1, 1000)]),
        ([1, 2, 3, 4, 5, 6], [(2, 20), (4, 20), (6, 20)]),
        ([1, 1, 2, 1, 1], [(1, 50)]),
        ([1, 1, 1, 2], [(1, 20), (2, 20)]),
        ([1] * 70_000 + [2] * 2, [(1, 655_340), (2, 20)]),
    ],
    ids=["plain", "every tick", "flash", "short ending", "longest delay"],
)
def test_a_film_keeps_true_time_in_frames_that_browsers_honour(numbers, frames, tmp_path):
    assert filmed(numbers, tmp_path) == frames


def test_a_headless_gif_lasts_as_long_as_the_run_and_ends_on_the_screenshot(monocade):
    monocade("play snake --headless --ticks 90 --keys 10:right --gif g.gif --screenshot s.png")
    frames = frames_of("g.gif")
    assert sum(ms for _, ms in frames) == 900
    assert [ms for _, ms in frames[2:5]] == [120] * 3
    with Image.open("s.png") as last:
        assert frames[-1][0] == last.tobytes()


def test_small_changes_add_up_to_every_picture_when_enlarged(tmp_path):
    dice = random.Random(3)
    film, pixels, expected = capture.Film(3), bytearray(1024), []
    for at in [0, 127, 896, 1023, *dice.sample(range(1024), 30)]:
        pixels[at] ^= dice.randrange(1, 256)
        film.add(bytes(pixels))
        film.add(bytes(pixels))
        expected.append((capture.to_image(bytes(pixels), 3).tobytes(), 20))
        film.save(tmp_path / "f.gif")  # The window films on after a save that fails.
    assert frames_of(tmp_path / "f.gif") == expected
    with Image.open(tmp_path / "f.gif") as gif:
        assert gif.info["loop"] == 0


def test_a_films_memory_does_not_grow():
    film, held = capture.Film(1), []
    tracemalloc.start()
    for _ in range(2):
        for tick in range(600):
            film.add(picture(tick // 2))
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 30 * 1024  # The 300 pictures alone are ten times that.


def test_a_film_that_runs_out_of_disk_leaves_the_old_file(monocade, monkeypatch, workdir):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    (workdir / "g.gif").write_text("earlier")
    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    result = monocade("play snake --headless --ticks 90 --keys 10:right --gif g.gif")
    assert "cannot write g.gif: No space" in result.refusal(1)
    assert [path.read_text() for path in workdir.iterdir()] == ["earlier"]
