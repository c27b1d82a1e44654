"""What each ink looks like, in colour and in black and white."""

from kit.page.shapes import Colour, Ink, Paint, Pen

Rgb = tuple[float, float, float]

GREYS = {
    Ink.DARK: 0.0,
    Ink.SOFT: 0.33,
    Ink.FAINT: 0.6,
    Ink.SHADE: 0.84,
    Ink.PAPER: 1.0,
    Ink.ACCENT: 0.0,
    Ink.TINT: 0.94,
    Ink.GOLD: 0.9,
    Ink.NO: 0.0,
    Ink.ANSWER: 0.0,
    Ink.ANSWER_TINT: 0.8,
    Ink.FIRST: 0.3,
    Ink.SECOND: 0.78,
    Ink.THIRD: 0.55,
    Ink.FOURTH: 1.0,
}
# The players' colours also differ in lightness, for a grey photocopy.
COLOURS = {
    Ink.DARK: "#1f242e",
    Ink.GOLD: "#fff0b8",
    Ink.NO: "#d0101c",
    Ink.ANSWER: "#1746d1",
    Ink.ANSWER_TINT: "#c3d2fa",
    Ink.FIRST: "#1d4ed8",
    Ink.SECOND: "#ffb300",
    Ink.THIRD: "#1fa35c",
    Ink.FOURTH: "#ffd6ec",
}
TINT = 0.11  # Pale enough that a photocopier leaves the type on it clear.
TO_COLOUR_IN = 0.45  # The grey of scenery's outlines in black and white,
OUTLINE_WIDTH = 0.25  # and their width.


class Palette:
    def __init__(self, accent: str | None) -> None:
        """With no accent, it is black and white."""
        self._in_colour = accent is not None
        self._inks: dict[Colour, Rgb] = {ink: (grey, grey, grey) for ink, grey in GREYS.items()}
        if accent:
            red, green, blue = (1 - (1 - part) * TINT for part in _rgb(accent))
            self._inks |= {ink: _rgb(colour) for ink, colour in COLOURS.items()}
            self._inks |= {Ink.ACCENT: _rgb(accent), Ink.TINT: (red, green, blue)}

    def rgb(self, colour: Colour) -> Rgb:
        if not isinstance(colour, Paint):
            return self._inks[colour]
        return _rgb(colour) if self._in_colour else (TO_COLOUR_IN, TO_COLOUR_IN, TO_COLOUR_IN)

    def pen(self, pen: Pen) -> Pen:
        if self._in_colour or not isinstance(pen.fill, Paint):
            return pen
        return pen._replace(fill=Ink.PAPER) if pen.stroke else Pen(pen.fill, Ink.PAPER, OUTLINE_WIDTH)


def _rgb(colour: str) -> Rgb:
    red, green, blue = (part / 255 for part in bytes.fromhex(colour[1:]))
    return red, green, blue
