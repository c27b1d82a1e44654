"""The type, gaps and frames of blocks. Lengths are in millimetres."""

from kit.layout.boxes import Style
from kit.page.blocks import Look, Role
from kit.page.shapes import PUPIL_TYPE, Ink, Pen, Size, solid

STYLES: dict[Role, Style] = {
    "title": Style(22, True, Ink.ACCENT, "H1", spacing=1.25),
    "poster title": Style(32, True, Ink.ACCENT, "H1", spacing=1.08),
    "long title": Style(14, True, Ink.ACCENT, "H1"),
    "heading": Style(14, True, Ink.ACCENT, "H2"),
    "subheading": Style(PUPIL_TYPE, True),
    "body": Style(PUPIL_TYPE),
    "soft": Style(PUPIL_TYPE, ink=Ink.SOFT),
    "small": Style(9.5, ink=Ink.SOFT),  # For a teacher only.
    "answer": Style(PUPIL_TYPE, True, Ink.ANSWER),
}
LIST_ITEM = Style(PUPIL_TYPE, tag="LBody")
FILLED_IN = Style(14, True)
NUMBER = Style(PUPIL_TYPE, True, Ink.ACCENT, "Lbl")
ON_A_DISC = NUMBER._replace(tag="P", ink=Ink.PAPER)

GAP = 2.2  # Between blocks.
HEADING_GAP = 4.5
UNDER_A_HEADING = 0.8
PANEL_GAP = 3.0
PANEL_PAD = 2.8
COLUMN_GAP = 5.0
BESIDE_A_DISC = 9.0
RULE_PAD = 1.8
BANNER_PAD = Size(4.0, 2.0)

FRAMES: dict[Look, Pen] = {
    "plain": Pen(Ink.FAINT, Ink.PAPER, 0.3),
    "tinted": solid(Ink.TINT),
    "supposed": Pen(Ink.SOFT, Ink.PAPER, 0.45, dashed=True),
    "rule": Pen(Ink.ACCENT, Ink.PAPER, 0.5),
}
RULE = Pen(Ink.ACCENT, width=0.6)
WRITING_LINE = Pen(Ink.SOFT, width=0.25)
