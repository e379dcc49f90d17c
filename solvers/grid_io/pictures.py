"""Pictures of a grid, at any cell size."""

import io
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import pairwise, product
from statistics import median_low

from PIL import Image, ImageChops, ImageOps, ImageStat

from solvers.errors import RefusalError
from solvers.grid import MAX_SIDE
from solvers.grid_io.colours import Colour
from solvers.grid_io.lattice import Bounds, Lattice, lattices
from solvers.grid_io.polarity import Enclosure, is_better
from solvers.grid_io.table import Table, check_size, note
from solvers.i18n import translatable

MAX_PIXELS = 25_000_000
MAX_PICTURE_SIDE = 10_000
CELL_SIZE_KEY = "recursion-lab-cell-pixels"
"""Our own PNGs state their cell size, since a board with no walls does not show it."""

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_COLOUR_SPREAD = 90
_MAX_CRISP_COLOURS = 8
_MIN_BLURRED_CELL = 4
_MIXED = range(50, 206)
"""A cell whose middle averages to this much of black and white is neither."""


def read_picture(data: bytes) -> Table:
    picture, stated_size = _opened(data)
    grey = picture.convert("L")
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    middle = (darkest + lightest) / 2 if lightest - darkest > 60 else 128
    mask = grey.point([255 * (level > middle) for level in range(256)])
    if stated_size and not picture.width % stated_size and not picture.height % stated_size:
        check_size(picture.height // stated_size, picture.width // stated_size)
        columns, rows = ([*map(float, range(0, side + 1, stated_size))] for side in picture.size)
        return _sampled(picture, mask, Lattice(columns, rows))

    try:
        dark = Enclosure(_read_cells(picture, mask, has_light_walls=False), has_light_walls=False)
    except RefusalError:
        if table := _with_light_walls(picture, mask, None):
            return table
        raise
    return (None if dark.is_certain() else _with_light_walls(picture, mask, dark)) or dark.table


def _with_light_walls(
    picture: Image.Image, mask: Image.Image, dark: Enclosure | None
) -> Table | None:
    with suppress(RefusalError):
        light = Enclosure(_read_cells(picture, mask, has_light_walls=True), has_light_walls=True)
        if is_better(light, dark):
            light.table.stated["wall"] = light.wall
            return light.table
    return None


def _read_cells(picture: Image.Image, mask: Image.Image, has_light_walls: bool) -> Table:
    # Margins and cells are sought in a picture whose walls are dark.
    inked, ink = (ImageOps.invert(each) if has_light_walls else each for each in (picture, mask))
    doubt = None
    is_crisp = picture.getcolors(_MAX_CRISP_COLOURS) is not None
    for outline, box in product((ink, _without_marks(inked, ink)), _frames(inked)):
        for lattice in lattices(outline.crop(box)):
            # In a blurred or lossy picture, cells of a pixel or two are only its noise.
            if (
                not is_crisp
                and not lattice.has_thin_walls
                and lattice.columns[1] < _MIN_BLURRED_CELL
            ):
                continue
            try:
                return _sampled(picture.crop(box), mask.crop(box), lattice)
            except RefusalError as refusal:
                doubt = doubt or refusal
    raise doubt or RefusalError(
        "bad-grid",
        translatable(
            "No regular cells were found in this {width} by {height} picture. "
            "It needs straight rows of at most {limit} cells, with nothing else around them."
        ),
        width=picture.width,
        height=picture.height,
        limit=MAX_SIDE,
    )


def _opened(data: bytes) -> tuple[Image.Image, int]:
    too_large = RefusalError(
        "too-large",
        translatable(
            "The picture is larger than the limit of {limit} million pixels, or {side} a side."
        ),
        limit=MAX_PIXELS // 1_000_000,
        side=MAX_PICTURE_SIDE,
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Opening reads the size alone.
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_PICTURE_SIDE:
                    raise too_large
                stated = str(image.info.get(CELL_SIZE_KEY, ""))[:4]
                upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except RefusalError:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds
        raise RefusalError(
            "unreadable", translatable("The picture is cut short or damaged.")
        ) from error
    picture = Image.new("RGB", upright.size, "white")
    picture.paste(upright, mask=upright)
    return picture, int(stated) if stated.isdecimal() else 0


def _without_marks(picture: Image.Image, mask: Image.Image) -> Image.Image:
    """The mask, less any small patches of colour: a dot on the start says nothing of the cells."""
    darkest, lightest = (
        reduce(pick, picture.split()) for pick in (ImageChops.darker, ImageChops.lighter)
    )
    coloured = ImageChops.subtract(lightest, darkest).point([255 * (n > 60) for n in range(256)])
    return ImageChops.lighter(mask, coloured) if ImageStat.Stat(coloured).mean[0] < 10 else mask


def _frames(picture: Image.Image) -> Iterator[tuple[int, int, int, int]]:
    """White round a walled maze is a margin. Round anything else it may be open cells."""
    mask = reduce(ImageChops.darker, picture.split()).point([255 * (n > 140) for n in range(256)])
    whole = (0, 0, *mask.size)
    inked = ImageOps.invert(mask).getbbox() or whole
    left, top, right, bottom = inked
    sides = (
        (left, top, right, top + 1),
        (left, bottom - 1, right, bottom),
        (left, top, left + 1, bottom),
        (right - 1, top, right, bottom),
    )
    is_walled = all(ImageStat.Stat(mask.crop(side)).mean[0] < 100 for side in sides)
    is_hollow = ImageStat.Stat(picture.crop(inked).convert("L")).stddev[0] > 30
    yield from dict.fromkeys((inked, whole) if is_walled and is_hollow else (whole, inked))


def _sampled(picture: Image.Image, mask: Image.Image, lattice: Lattice) -> Table:
    width = len(lattice.columns) - 1
    check_size(len(lattice.rows) - 1, width)
    colours, purities = _middles(picture, lattice, 0.25), _middles(mask, lattice, 0.18)
    greys = _middles(picture.convert("L"), lattice, 0.25)
    middle, doubt = (min(greys) + max(greys)) / 2, (max(greys) - min(greys)) / 6
    cells = list(zip(colours[::3], colours[1::3], colours[2::3], purities, greys, strict=True))
    kinds: dict[tuple[int, ...], str | bool] = {}
    samples: dict[str | bool, list[Colour]] = defaultdict(list)
    # Most pictures have a few different cells, many times over.
    for cell, count in Counter(cells).items():
        colour, (purity, grey) = Colour(*cell[:3]), cell[3:]
        hue = colour.hue(_COLOUR_SPREAD)
        if not hue and (purity in _MIXED or (doubt > 10 and abs(grey - middle) < doubt)):
            row, col = divmod(cells.index(cell), width)
            text = translatable("The picture is neither dark nor light at row {row}, column {col}.")
            raise RefusalError("bad-grid", text, row=row, col=col)
        # Cells of one hue are one kind; the others are light or dark.
        kinds[cell] = hue or purity > 127
        samples[kinds[cell]] += [colour] * count
    typical = {kind: median_low(found) for kind, found in samples.items()}
    symbol_of = {cell: typical[kind].symbol for cell, kind in kinds.items()}
    symbols = list(map(symbol_of.__getitem__, cells))
    rows = [symbols[at : at + width] for at in range(0, len(symbols), width)]
    if lattice.has_thin_walls:
        lines = Counter(s for i, row in enumerate(rows) for s in (row[::2] if i % 2 else row))
        if len(lines) == 1:
            # No line has a gap, so they are ruling, and the cells are what lies between.
            rows = [row[1::2] for row in rows[1::2]]
    text = translatable("The picture was read as {rows} by {cols} cells.")
    notes = [note(text, rows=len(rows), cols=len(rows[0]))]
    return Table(rows, notes=notes, colours={each.symbol: each for each in typical.values()})


def _middles(image: Image.Image, lattice: Lattice, inset: float) -> bytes:
    """Each cell's average, leaving out its rim, in reading order."""

    def squeezed(source: Image.Image, bounds: Bounds) -> Image.Image:
        strips = Image.new(source.mode, (len(bounds) - 1, source.height))
        for at, (first, last) in enumerate(pairwise(bounds)):
            left = min(round(first + inset * (last - first)), source.width - 1)
            right = max(left + 1, min(round(last - inset * (last - first)), source.width))
            strip = source.crop((left, 0, right, source.height))
            strips.paste(strip.resize((1, source.height), Image.Resampling.BOX), (at, 0))
        return strips.transpose(Image.Transpose.TRANSPOSE)

    return squeezed(squeezed(image, lattice.columns), lattice.rows).tobytes()
