"""Catches a mistake in what a game's cartridge declares, and in what its functions return."""

import copy
from collections.abc import Callable, Iterator
from typing import Any

from monocade.font import LARGE
from monocade.game import Cartridge, Game, cartridge_of
from monocade.menus.cards import CARD_WIDTH, LABEL_WIDTH, PICTURE_HEIGHT
from monocade.sprite import Sprite
from monocade_emulator.machine.misuse import Rule
from monocade_firmware.library import Library
from monocade_tools.check.values import is_control, is_text, is_whole, many

_COMMA = "a single one needs a comma after it"


def _shaped(*kinds: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, tuple | list) and tuple(map(type, value)) == kinds


_RETURNED: dict[str, Rule] = {
    "table": (
        lambda value: value is None or _shaped(str, int)(value),
        'a name and a length, such as ("best", 5), or None',
    ),
    "plays": (
        lambda value: value is None or (isinstance(value, type) and issubclass(value, Game)),
        "a subclass of the game, or None",
    ),
    "needs": (is_whole, "a whole number of bytes"),
    "controls": (many(is_control), "rows of (button, meaning)"),
    "describe": (_shaped(dict, str), "a dict and a text"),
    "follow": (lambda value: isinstance(value, dict), "a dict"),
    "caption": (_shaped(str, str, str), "three texts"),
}


def checked_cartridge(kind: type[Game], mistake: Callable[[str], Exception]) -> Cartridge:
    """Return a copy whose functions check their results. `mistake` makes the error to raise."""

    def checking(name: str, function: Any) -> Any:
        def call(*arguments: object) -> object:
            value = function(*arguments)
            if not _RETURNED[name][0](value):
                raise mistake(f"{name} must return {_RETURNED[name][1]}, not {value!r:.40}")
            return value

        if not callable(function):
            raise mistake(f"{name} must be a function")
        return call

    def watch(owner: object) -> None:
        for name, function in list(vars(owner).items()):
            if name in _RETURNED and function:
                setattr(owner, name, checking(name, function))

    cartridge = copy.copy(cartridge_of(kind))
    if any(hook and not callable(hook) for hook in (cartridge.check, cartridge.table)):
        cure = "name any other argument, as in Cartridge(holds_b=True)"
        raise mistake(f"check and table must be functions; {cure}")
    if not many(is_text)(cartridge.parts):
        raise mistake(f"parts must be a tuple of names; {_COMMA}")
    if not (is_text(cartridge.data_name) and is_whole(cartridge.stores) and cartridge.stores >= 0):
        raise mistake("data_name must be text, and stores a number of bytes")
    if cartridge.merge and not callable(cartridge.merge):
        raise mistake("merge must be a function")
    library = Library()
    cartridge.controls = library.declared(kind, cartridge.controls)
    cartridge.setup = setup = copy.copy(library.declared(kind, cartridge.setup))
    if any(map(is_text, (cartridge_of(kind).setup, cartridge_of(kind).controls))):
        library.release_menus()
    watch(cartridge)
    if setup is not None:
        for fault in _faults(setup, kind):
            raise mistake(fault)
        setup.modes = [copy.copy(mode) for mode in setup.modes]
        for owner in (setup, *setup.modes):
            watch(owner)
    return cartridge


def _is_a(name: str, value: object) -> bool:
    """It goes by the name, as `monocade.modes` is imported afresh with each setup screen."""
    return any(kind.__name__ == name for kind in type(value).__mro__)


def _faults(setup: Any, kind: type[Game]) -> Iterator[str]:
    if not _is_a("Setup", setup):
        yield "setup must be a Setup from monocade.modes, such as Setup(modes=(Mode(...),))"
    if not many(lambda mode: _is_a("Mode", mode))(setup.modes):
        yield f"modes must be a tuple of Mode; {_COMMA}"
    lists = [("order", setup.order), ("shared", setup.shared)]
    for what, names in [*lists, *(("options", mode.options) for mode in setup.modes)]:
        if not many(is_text)(names) or len(set(names)) < len(names):
            yield f"{what} must be a tuple of options' names, each once; {_COMMA}"
    if not all(many(lambda preset: isinstance(preset, dict))(m.presets) for m in setup.modes):
        yield f"presets must be a tuple of dicts; {_COMMA}"
    options = {option.name: option for option in kind.options}
    in_modes = [names for m in setup.modes for names in (m.sets, m.options, *m.presets)]
    for name in [name for names in (setup.order, setup.shared, *in_modes) for name in names]:
        if name not in options:
            yield f"there is no option {name!r}: the options are {', '.join(options) or 'none'}"
    labels = [str(mode.label).lower() for mode in setup.modes]
    for mode in setup.modes:
        yield from (f"the mode {mode.label!r} {fault}" for fault in _in_mode(mode, options, labels))


def _in_mode(mode: Any, options: dict[str, Any], labels: list[str]) -> Iterator[str]:
    if not (is_text(mode.label) and is_text(mode.help)):
        yield "must have text as its label and its help"
    if labels.count(mode.label.lower()) > 1:
        yield "has the label of another"
    if LARGE.width(mode.label) > LABEL_WIDTH:
        yield "has a label that runs into its card; shorten it"
    picture = mode.picture
    fits = isinstance(picture, Sprite) and picture.width <= CARD_WIDTH
    if not (picture is None or callable(picture) or (fits and picture.height <= PICTURE_HEIGHT)):
        yield f"needs a Sprite of up to {CARD_WIDTH}x{PICTURE_HEIGHT} pixels as its picture"
    for name, values in mode.sets.items():
        if not values or not all(_admits(options[name], value) for value in values):
            yield f"sets {name} to what is not among its values"
    if mode.presets and not mode.options:
        yield "has presets, so it needs options for its card to stand for"
    for name, value in [pair for preset in mode.presets for pair in preset.items()]:
        if not (_admits(options[name], value) and value in mode.sets.get(name, (value,))):
            yield f"has a preset that gives {name} a value that it cannot have"
    if mode.apart and all(options[name].default in mode.sets[name] for name in mode.sets):
        yield "is apart, so it must set an option to something other than its default"
    if mode.apart and (
        mode.label.lower() in options or not mode.label.isprintable() or "=" in mode.label
    ):
        yield "is apart, so its label cannot be an option's name, or have a = in it"


def _admits(option: Any, value: object) -> bool:
    try:
        return bool(option.parse(str(value)) == value)
    except ValueError:
        return False
