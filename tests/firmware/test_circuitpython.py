"""The lowest layer on builds and faults that the simulated Pico lacks, over stand-in modules."""

import copy
import os
import runpy
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from monocade_boards.pico import BOARD as PICO


@pytest.fixture
def build(monkeypatch):
    """The modules of a build that has no pwmio, no nvm and no source of noise."""
    names = "board busio digitalio displayio i2cdisplaybus keypad microcontroller supervisor"
    modules = {name: Mock() for name in names.split()}
    modules["microcontroller"].nvm = None
    for name, module in {**modules, "pwmio": None}.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(os, "urandom", Mock(side_effect=NotImplementedError))
    return SimpleNamespace(**modules)


def start(**chip):
    """Return the hardware of a board without a buzzer. `chip` is all that its `sys` holds."""
    board = copy.copy(PICO)
    board.buzzer = None
    kind = runpy.run_module("monocade_firmware.hosts.circuitpython")["CircuitPython"]
    kind.__init__.__globals__["sys"] = SimpleNamespace(**chip)
    return kind(board)


def test_a_bare_build_starts_with_a_seed_of_its_own_and_stays_silent(build):
    first, second = start(), start()
    first.set_tone(440)
    assert first.seed != second.seed
    assert first.open_saves().names() == []


@pytest.mark.parametrize(
    ("platform", "erases"),
    [
        ("RP2040", False),
        ("RP2350", False),
        ("MicroChip SAMD51", True),
        ("Espressif", True),
        ("nRF52840", True),
    ],
)
def test_only_the_rp2_chips_write_without_erasing(build, platform, erases):
    build.microcontroller.nvm = bytearray(8192)
    assert start(platform=platform).open_saves().always_erases is erases


@pytest.mark.parametrize(
    ("version", "has_pio", "used"),
    [
        ((10, 3, 1, ""), True, True),
        ((9, 2, 9, ""), True, True),
        ((9, 2, 1, ""), True, False),
        ((10, 3, 1, ""), False, False),
    ],
)
def test_pio_is_offered_only_by_a_chip_and_a_version_that_can(
    build, monkeypatch, version, has_pio, used
):
    monkeypatch.setitem(sys.modules, "rp2pio", Mock() if has_pio else None)
    hardware = start(implementation=SimpleNamespace(version=version))
    assert (hardware.rp2pio is not None) is used


def test_a_bus_error_means_no_panel_only_while_a_line_is_low(build):
    hardware = start()
    build.busio.I2C.side_effect = RuntimeError("in any language")
    build.digitalio.DigitalInOut.return_value.value = False
    assert hardware.open_i2c() is None
    build.digitalio.DigitalInOut.return_value.value = True
    with pytest.raises(RuntimeError, match="in any language"):
        hardware.open_i2c()


def test_a_wire_that_is_mended_while_the_bus_opens_is_no_error(build):
    build.busio.I2C.side_effect = [RuntimeError(), "the bus"]
    build.digitalio.DigitalInOut.return_value.value = True
    assert start().open_i2c() == "the bus"


@pytest.mark.parametrize("error", [ValueError, TimeoutError])
def test_a_probe_that_fails_leaves_displayio_free_for_the_next(build, error):
    hardware = start()
    hardware.open_i2c()
    build.displayio.reset_mock()
    build.i2cdisplaybus.I2CDisplayBus.side_effect = error
    assert hardware.open_display("adafruit_displayio_ssd1306", 0, 0x3C) is None
    build.displayio.release_displays.assert_called_once()
