import contextlib

import pytest

from monocade.storage.log import Saves
from monocade_firmware.hosts.banks import PAGE, Banks
from tests.core.flash import PicoFlash, PowerCutError, contents, store


class NordicFlash(PicoFlash):
    """Erases a page for every write."""

    def __setitem__(self, span, data):
        assert (span.start % PAGE, len(data)) == (0, PAGE)
        self._set(span.start, b"\xff" * PAGE)
        self._set(span.start, data)


@pytest.mark.parametrize("earlier", [0, 1, 2, 254, 255])
def test_a_cut_anywhere_in_the_erase_or_the_write_leaves_the_old_or_the_new_state(earlier):
    flash = NordicFlash(b"\xff" * 2 * PAGE)
    saves = Saves(Banks(flash))
    for value in range(earlier):
        store(saves, "a/1", b"%d" % value)
    old = contents(Banks(flash))
    assert old == ({"a/1": b"%d" % (earlier - 1)} if earlier else {})
    for fuse in (
        0,
        9,
        2000,
        PAGE - 2,
        PAGE - 1,
        PAGE,
        PAGE + 9,
        *range(2 * PAGE - 3, 2 * PAGE + 1),
    ):
        cut = NordicFlash(flash.image, fuse)
        with contextlib.suppress(PowerCutError):
            store(Saves(Banks(cut)), "a/1", b"new")
        found = contents(Banks(cut))
        assert found == {"a/1": b"new"} or (found == old and fuse < 2 * PAGE)
        cut.fuse = None
        store(Saves(Banks(cut)), "a/2", b"later")
        assert contents(Banks(cut)) == {**found, "a/2": b"later"}
