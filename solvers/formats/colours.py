"""Names for colours, which serve as symbols in pictures and spreadsheets."""

from colorsys import rgb_to_hsv

DARK, LIGHT, GREY = "DARK", "LIGHT", "GREY"
RED, GREEN, BLUE = "RED", "GREEN", "BLUE"

_HUES = ((20, RED), (70, "YELLOW"), (170, GREEN), (265, BLUE), (335, "PURPLE"), (361, RED))


def hue_name(red: int, green: int, blue: int, least_spread: int) -> str | None:
    """None for a colour too near grey to have a name."""
    if max(red, green, blue) - min(red, green, blue) < least_spread:
        return None
    degrees = 360 * rgb_to_hsv(red, green, blue)[0]
    return next(name for limit, name in _HUES if degrees < limit)
