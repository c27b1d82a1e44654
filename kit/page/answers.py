"""The answered form of a page. A pupil's page holds the same blocks, but nothing there draws their answers."""

from collections.abc import Sequence
from dataclasses import replace

from kit.page.blocks import Blank, Block, Cell, Figure, Text
from kit.page.shapes import Picture, Place
from kit.page.walking import B, changed
from kit.remembering import remembered_widely


def answered(blocks: Sequence[B]) -> list[B]:
    return changed(blocks, _answered)


def _answered(block: Block | Cell) -> Block | Cell:
    match block:
        case Text(answer=answer) if answer:
            return Text(answer, "answer", block.align)
        case Blank(answer=answer) if answer:
            return replace(block, filled=answer)
        case Figure():
            alt = " ".join(filter(None, [block.alt, block.answer_alt]))
            return replace(block, picture=with_answers(block.picture), alt=alt)
    return block


@remembered_widely
def revealed(picture: Picture) -> Picture:
    """A picture that is blank on a pupil's page, and shows only on the answered one."""
    return Picture(picture.width, picture.height, answers=[Place(0, 0, with_answers(picture))])


@remembered_widely
def with_answers(picture: Picture) -> Picture:
    """The picture with its answers drawn in. One that has none is returned itself, and so is still stored once."""
    shapes = [
        each._replace(picture=with_answers(each.picture)) if isinstance(each, Place) else each
        for each in picture.shapes
    ]
    if not picture.answers and shapes == list(picture.shapes):
        return picture
    return Picture(picture.width, picture.height, [*shapes, *picture.answers], trimmed=picture.trimmed)
