import random

import pytest
from PIL import Image, ImageSequence

from monocade_emulator.runs import capture
from monocade_emulator.runs.machine import text_art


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


def test_a_film_that_is_full_is_saved_and_says_so(monocade, monkeypatch):
    monkeypatch.setattr(capture, "MAX_FILM_PIXELS", 3 * 128 * 64)
    result = monocade("play snake --headless --ticks 90 --keys 10:right --gif g.gif")
    assert "holds 3 frames" in result.refusal(1)
    assert len(frames_of("g.gif")) == 3
