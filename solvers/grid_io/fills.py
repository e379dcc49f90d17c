"""The colour that Excel draws for each of a workbook's cell styles.

openpyxl leaves themes, tints and patterns unresolved, and cannot tell black from no colour.
"""

from colorsys import hls_to_rgb, rgb_to_hls
from statistics import fmean
from xml.etree.ElementTree import Element

from openpyxl.styles.colors import COLOR_INDEX

from solvers.grid_io.colours import BLACK, WHITE, Colour

UNCOLOURED = Colour(254, 255, 255)
"""A solid fill that names no colour. Excel draws it white, though openpyxl writes black so."""

# In the order that styles number them, which is not the theme's own.
_THEME = {
    "lt1": "FFFFFF",
    "dk1": "000000",
    "lt2": "E7E6E6",
    "dk2": "44546A",
    "accent1": "4472C4",
    "accent2": "ED7D31",
    "accent3": "A5A5A5",
    "accent4": "FFC000",
    "accent5": "5B9BD5",
    "accent6": "70AD47",
    "hlink": "0563C1",
    "folHlink": "954F72",
}
# The share of a cell that a pattern's own colour covers. Other `light` ones cover a quarter.
_COVER = {
    "solid": 1,
    "darkGray": 0.75,
    "darkTrellis": 0.75,
    "lightGrid": 0.44,
    "lightTrellis": 0.38,
    "gray125": 0.125,
    "gray0625": 0.0625,
}
_PALETTE_SIZE, _SYSTEM_BACKGROUND = 64, 65


def style_colours(styles: Element, theme: Element | None) -> list[Colour | None]:
    """By style number. None where the cell is left white."""
    palette = _Palette(styles, theme)
    fills = [palette.drawn(fill) for fill in styles.iterfind("{*}fills/{*}fill")]
    by_number = {number: fill for number, fill in enumerate(fills) if fill != WHITE}
    return [by_number.get(int(xf.get("fillId", 0))) for xf in styles.iterfind("{*}cellXfs/{*}xf")]


class _Palette:
    def __init__(self, styles: Element, theme: Element | None) -> None:
        own = [each.get("rgb", "") for each in styles.iterfind(".//{*}indexedColors/{*}rgbColor")]
        self._indexed = dict(
            enumerate(map(_from_hex, [*own, *COLOR_INDEX[len(own) :]][:_PALETTE_SIZE]))
        )
        self._indexed[_SYSTEM_BACKGROUND] = WHITE
        self._theme = dict(enumerate(_theme_colour(theme, name) for name in _THEME))

    def drawn(self, fill: Element) -> Colour:
        """A pattern or a gradient counts as its average."""
        if stops := fill.findall("{*}gradientFill/{*}stop/{*}color"):
            return _mixed([self._colour(stop, WHITE) for stop in stops])
        pattern = fill.find("{*}patternFill")
        if pattern is None or (kind := pattern.get("patternType", "none")) == "none":
            return WHITE
        if kind == "solid" and not len(pattern):
            return UNCOLOURED
        cover = _COVER.get(kind, 0.25 if kind.startswith("light") else 0.5)
        front = self._colour(pattern.find("{*}fgColor"), BLACK)
        back = self._colour(pattern.find("{*}bgColor"), WHITE)
        return _mixed([front, back], [cover, 1 - cover])

    def _colour(self, element: Element | None, automatic: Colour) -> Colour:
        given = {} if element is None else element.attrib
        colour = automatic
        if "theme" in given:
            colour = self._theme.get(int(given["theme"]), automatic)
        elif "rgb" in given:
            colour = _from_hex(given["rgb"])
        elif "indexed" in given:
            colour = self._indexed.get(int(given["indexed"]), automatic)
        return _tinted(colour, float(given.get("tint", 0)))


def _theme_colour(theme: Element | None, name: str) -> Colour:
    found = None if theme is None else theme.find(f".//{{*}}clrScheme/{{*}}{name}/*")
    if found is None:
        return _from_hex(_THEME[name])
    is_plain = found.tag.endswith("srgbClr")
    return _from_hex(found.get("val" if is_plain else "lastClr", _THEME[name]))


def _from_hex(text: str) -> Colour:
    """Excel ignores the alpha that may come first."""
    return Colour(*bytes.fromhex(text[-6:].zfill(6)))


def _tinted(colour: Colour, tint: float) -> Colour:
    hue, lightness, saturation = rgb_to_hls(*(level / 255 for level in colour))
    lightness += tint * (lightness if tint < 0 else 1 - lightness)
    return Colour(*(round(255 * level) for level in hls_to_rgb(hue, lightness, saturation)))


def _mixed(colours: list[Colour], weights: list[float] | None = None) -> Colour:
    return Colour(*(round(fmean(levels, weights)) for levels in zip(*colours, strict=True)))
