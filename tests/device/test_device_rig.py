"""The rig's own parts: the flash cache, the divider, and that random play notices faults."""

import pytest

from tests.rig.compiled import processor_class
from tests.rig.soak import Soak

FLASH = 0x10000000
SAME_SET = 8192  # Addresses this far apart share two lines of the cache.
NOPS = 0xBF00BF00


def misses(*offsets):
    processor = processor_class()()
    processor.counts_misses = True
    for offset in offsets:
        processor.read_uint8(FLASH + offset)
    return processor.misses


def test_the_cache_holds_16_kb_in_two_ways_of_8_byte_lines():
    assert misses(*range(16384), *range(16384)) == 2048
    assert misses(*[0, SAME_SET, 2 * SAME_SET] * 2) == 6
    assert misses(0, SAME_SET, 0, 2 * SAME_SET, 0) == 3


@pytest.mark.parametrize(("counted", "cycles"), [(True, 4 + 112 + 112 + 1), (False, 5)])
def test_a_miss_stalls_the_processor(counted, cycles):
    processor = processor_class()()
    processor.counts_misses = counted
    processor.write_uint32(FLASH, NOPS)
    processor.write_uint32(FLASH + 4, NOPS)
    processor.flash[8:10] = b"\x00\xbe"  # A breakpoint, in the second line.
    processor.on_break = lambda number: setattr(processor, "stopped", True)
    processor.core.pc = FLASH
    processor.run()
    assert processor.clock.nanos == 8 * cycles


@pytest.mark.parametrize(
    ("registers", "dividend", "divisor", "results"),
    [(0x60, -7, 2, [0x7FFFFFFC, 1]), (0x68, -7, 2, [-3, -1]), (0x60, 7, 0, [-1, 7])],
)
def test_the_divider_unsigned_and_signed(registers, dividend, divisor, results):
    processor = processor_class()()
    processor.write_uint32(0xD0000000 + registers, dividend)
    processor.write_uint32(0xD0000004 + registers, divisor)
    found = [processor.read_uint32(address) for address in (0xD0000070, 0xD0000074)]
    assert found == [result & 0xFFFFFFFF for result in results]


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [("shell.scene.tick = None", "crash|exception"), ("loop.screen.back[9] ^= 1", "stale panel")],
)
def test_random_play_notices_a_fault(build, board, fault, complaint):
    soak = Soak(build, board, 140_000, 0)
    soak.device.ask(fault)
    with pytest.raises(AssertionError, match=complaint):
        soak.session(0)
