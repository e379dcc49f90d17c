"""The colours of pictures and filled cells. As a symbol, a colour is spelled `#1F3864`."""

from colorsys import rgb_to_hsv
from typing import NamedTuple

from solvers.i18n import Message, translatable

RED, GREEN = translatable("red"), translatable("green")

_HUES = (
    (18, RED),
    (42, translatable("orange")),
    (70, translatable("yellow")),
    (170, GREEN),
    (255, translatable("blue")),
    (335, translatable("purple")),
    (361, RED),
)
_BLACK, _GREY, _WHITE = translatable("black"), translatable("grey"), translatable("white")
_DARK, _LIGHT = translatable("dark {colour}"), translatable("light {colour}")


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @property
    def symbol(self) -> str:
        return "#" + bytes(self).hex().upper()

    @property
    def brightness(self) -> float:
        """From 0 to 255, as the eye weighs the three."""
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def hue(self, min_spread: int = 16) -> str | None:
        """None for a colour too near grey or black to have one."""
        if max(self) - min(self) < min_spread or max(self) < 60:
            return None
        degrees = 360 * rgb_to_hsv(*self)[0]
        return next(name for limit, name in _HUES if degrees < limit)

    def name(self) -> Message:
        hue = self.hue()
        if not hue and not 40 < self.brightness < 248:
            return Message(_BLACK if self.brightness <= 40 else _WHITE)
        plain = Message(hue or _GREY)
        if max(self) < 115:
            return Message(_DARK, {"colour": plain})
        return Message(_LIGHT, {"colour": plain}) if min(self) > 165 else plain


BLACK, WHITE = Colour(0, 0, 0), Colour(255, 255, 255)
BOTH_ENDS = Colour(36, 112, 208)
"""In an exported picture, the cell that is both start and exit."""
