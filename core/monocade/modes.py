"""What a game may declare about its setup screen, as `Cartridge(setup=...)`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from monocade.display.drawing import Screen
    from monocade.game import Console
    from monocade.options import Choices
    from monocade.sprite import Sprite


class Mode:
    """A way to play, which the setup screen shows as a card. It remembers its own choices.

    `sets` gives options their values. A tuple admits any of its values, and prefers the first.
    The card stands for the `options`. Left and right change the first of them, or go through the
    `presets`, which give values to several at once. `picture` is a sprite of up to 50x32 px, or
    `picture(screen, choices, x, y)` draws one. `caption(choices, console)` returns the words above
    and below it, and the help; each "" is left to the console. More does not lead to a mode that
    is `apart`, which takes what is not on its card from the latest of the others.
    """

    def __init__(
        self,
        label: str,
        sets: Choices,
        picture: Sprite | Callable[[Screen, Choices, int, int], None] | None = None,
        help: str = "",
        options: Sequence[str] = (),
        caption: Callable[[Choices, Console], tuple[str, str, str]] | None = None,
        apart: bool = False,
        presets: Sequence[Choices] = (),
    ) -> None:
        self.label = label
        self.sets = {name: v if isinstance(v, tuple) else (v,) for name, v in sets.items()}
        self.picture = picture
        self.help = help
        self.options = options
        self.caption = caption
        self.apart = apart
        self.presets = presets


class Setup:
    """With `modes`, a game opens on their cards, and its list of options is behind More.

    With an `order` of the options' names, the list offers only values that go with the rows above.
    `describe(choices, console)` returns what each "auto" stands for, or None for an option that
    does not apply, and why no record is set. `follow(old, new)` returns what else changes when the
    player changes an option. An option that is named in `shared` has one value for all the modes.
    """

    def __init__(
        self,
        modes: Sequence[Mode] = (),
        order: Sequence[str] = (),
        describe: Callable[[Choices, Console], tuple[Choices, str]] | None = None,
        follow: Callable[[Choices, Choices], Choices] | None = None,
        shared: Sequence[str] = (),
    ) -> None:
        self.modes = modes
        self.order = order
        self.describe = describe
        self.follow = follow
        self.shared = shared
