"""What the panel's texts call the buttons: the keys, or the gamepad's, that the player has."""

import re
from collections.abc import Callable

from monocade_emulator.window.keymap import GAMEPAD_BUTTONS, Keymap

_WORDS = re.compile(r"\b(?:A|B|(?i:pad 2|pad|up|down|left(?! click)|right(?! click)))\b")
_DIRECTIONS = ("up", "left", "down", "right")  # As in WASD.


class KeyNames:
    """It renames a text for the device that was used last."""

    def __init__(self, keymap: Keymap, is_typing: Callable[[], bool]) -> None:
        self.on_gamepad = False
        self._is_typing = is_typing
        # While a scene takes typing, a letter may be typed instead.
        words = [legend for legend in keymap.legends("a") if len(legend) > 1]
        self._untyped = {"a": words[-1]} if words else {}
        self._keys = {
            action: legends[0]
            for action in ("a", "b", *_DIRECTIONS)
            if (legends := keymap.legends(action))
        }
        for word, pad in (("pad", ""), ("pad 2", "2")):
            legends = [next(iter(keymap.legends(way + pad)), "") for way in _DIRECTIONS]
            if legends == [way.capitalize() for way in _DIRECTIONS]:
                self._keys[word] = "Arrows"
            elif all(len(legend) == 1 for legend in legends):
                self._keys[word] = "".join(legends)
        names = {code: name.capitalize() for name, code in GAMEPAD_BUTTONS.items()}
        bound = reversed(keymap.gamepad.items())  # So that each action is left with its first.
        self._buttons = {action: names[code] for code, action in bound if action in ("a", "b")}

    def __call__(self, text: str) -> str:
        keys = self._keys | self._untyped if self._is_typing() else self._keys
        names = self._buttons if self.on_gamepad else keys

        def renamed(word: re.Match[str]) -> str:
            name = names.get(word[0].lower(), word[0])
            return name.upper() if text.isupper() and len(text) > 1 else name

        return _WORDS.sub(renamed, text)
