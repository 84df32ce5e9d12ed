import random
import re
from pathlib import Path

import pytest

from monocade_emulator.errors import CommandError
from monocade_emulator.replay import file

START = 'monocade replay 3\ngame {"name":"snake","seed":7,"options":{}}\n'
SAMPLE = START + '0 keys +right -right\n3 point 4 5\n30 check {"steps":3}\n30 stop\nend\n'
REPLAY = "replay r --headless --json"


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode(),
        ("\n" + SAMPLE.replace("\n", " \t\n\n")).encode(),
        SAMPLE.replace("3 point", "# caf\xe9\n  3\tpoint").rstrip().encode("latin-1"),
    ],
    ids=["clean", "windows", "returns", "blank lines", "edited"],
)
def test_a_file_reads_however_it_was_saved(monocade, data):
    Path("r").write_bytes(data)
    assert monocade(REPLAY).report["head"] == [18, 7]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (SAMPLE, "", "not a Monocade replay"),
        ("monocade replay 3", "GIF89a", "not a Monocade replay"),
        ("replay 3", "replay 4", "version 4"),
        ("end\n", "", "truncated"),
        ("30 stop\n", "", "line 6: expected a tick"),
        ("end\n", "end\nend\n", "more after 'end'"),
        ("+right", "+jump", "line 3: cannot read this 'keys'"),
        ("4 5", "128 5", "line 4: the pointer is outside"),
        ("3 point", "31 point", "line 5: the ticks run backwards"),
        ("30 stop", "9000000 stop", "24 hours"),
        ('{"steps":3}', "[" * 100_000, "line 5: expected a JSON object"),
        ('"seed":7', '"seed":-7', "line 2: a game needs"),
        ('"options":{}', '"options":{"speed":"11"}', "speed cannot be '11'"),
        ('"snake"', '"tetris"', "'tetris', which is not built in"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_one_line_with_the_cause(monocade, old, new, cause):
    Path("r").write_text(SAMPLE.replace(old, new))
    assert cause in monocade(REPLAY).refusal(1)


def test_a_missing_file_and_an_oversized_one(monocade):
    assert "cannot read r" in monocade(REPLAY).refusal(1)
    with Path("r").open("wb") as replay:
        replay.write(SAMPLE.encode())
        replay.truncate(file.MAX_BYTES + 1)
    assert "at most 32 MB" in monocade(REPLAY).refusal(1)


def test_a_cut_at_any_byte_is_noticed(workdir):
    for length in range(len(SAMPLE.rstrip())):
        Path("r").write_text(SAMPLE[:length])
        with pytest.raises(CommandError, match=r"truncated|not a Monocade replay"):
            file.load(Path("r"))


def mangle(data, dice):
    lines = data.splitlines(keepends=True)
    at = dice.randrange(1, len(lines) - 1)
    match dice.randrange(5):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, dice.choice(lines))
        case 2:
            cut = dice.randrange(len(lines[at]))
            lines[at] = lines[at][:cut] + dice.randbytes(1) + lines[at][cut + 1 :]
        case 3:
            word = dice.choice(list(re.finditer(rb'\w+|"\w*"', lines[at])))
            other = dice.choice(
                b'-1 0 999 1e9 NaN null true [] {} "" "\\n" "\\ud800" x xff'.split()
            )
            lines[at] = lines[at][: word.start()] + other + lines[at][word.end() :]
        case 4:
            event = dice.choice([b"answer -9", b"answer x00", b'resume "Hint"', b"point -1 63"])
            lines.insert(at, lines[at].split()[0] + b" " + event + b"\n")
    return b"".join(lines)


@pytest.mark.parametrize("game", ["mines", "snake --set players=cpu"])
def test_a_mangled_file_plays_or_gets_one_line(monocade, game):
    keys = "1:a 3:up 40:mouse_right@50,9 60:menu 62:a"
    monocade(f"play {game} --headless --record r --ticks 150 --keys", keys)
    original = Path("r").read_bytes()
    dice = random.Random(0)
    codes = set()
    for _ in range(200):
        Path("r").write_bytes(mangle(original, dice))
        result = monocade(REPLAY)
        assert result.refusal(1) if result.code else result.report["game"]
        codes.add(result.code)
    assert codes == {0, 1}
