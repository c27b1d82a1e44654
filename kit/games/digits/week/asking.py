"""Puts a question for the whole class together."""

from collections.abc import Sequence

from kit.games.digits.types import DigitsDeal
from kit.page.blocks import Figure
from kit.page.shapes import side_by_side
from kit.pictures import art
from kit.teaching.week import Prompt

GAP = 6.0
MARGIN = 1.0  # For a ring that is drawn round an answer at one end.


def asked(deal: DigitsDeal, key: str, shown: Sequence[Figure], /, **facts: object) -> Prompt:
    """The figures become one picture, so that a slide enlarges them together and never parts them."""
    picture = side_by_side((each.picture for each in shown), GAP)
    alt, answer_alt = " ".join(each.alt for each in shown), " ".join(filter(None, (each.answer_alt for each in shown)))
    figure = Figure(art.padded(picture, picture.width + 2 * MARGIN), alt, answer_alt=answer_alt)
    return Prompt(deal.say(key, **facts), [figure], deal.say(f"{key}_answer", **facts), facts)
