"""Goes through blocks that hold other blocks, and gives them back changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar, cast

from kit.page.blocks import Block, Cell, Columns, Figure, Fitted, Magnified, Panel, Panels, Strip, Table, Text, Together
from kit.page.markup import Passage, parted

B = TypeVar("B", bound=Block | Cell)
Change = Callable[[Block | Cell], Block | Cell]


def changed(blocks: Sequence[B], change: Change) -> list[B]:
    """Applies `change` to every block, the inner ones first. It must give a block of the same type."""
    return [cast(B, change(_inside(block, change))) for block in blocks]


def _inside(block: Block | Cell, change: Change) -> Block | Cell:
    match block:
        case Strip():
            return replace(block, items=changed(block.items, change))
        case Table():
            return replace(block, rows=[changed(row, change) for row in block.rows])
        case Columns():
            return replace(block, cells=[changed(cell, change) for cell in block.cells])
        case Panel() | Together() | Magnified():
            return replace(block, blocks=changed(block.blocks, change))
        case Panels():
            return replace(block, panels=changed(block.panels, change))
        case Fitted(build=build):
            return Fitted(lambda room: changed(build(room), change))
    return block


def enlarged(blocks: Sequence[Block], times: float) -> list[Block]:
    """The same blocks with larger pictures. Their type stays as it is."""

    def grown(block: Block | Cell) -> Block | Cell:
        match block:
            case Figure():
                return replace(block, scale=block.scale * times)
            case Columns() if any(isinstance(each, Figure) for cell in block.cells for each in cell):
                return replace(block, widths=[width * times for width in block.widths])
        return block

    return changed(blocks, grown)


def without_passages(blocks: Sequence[Block], take: Callable[[Passage], None]) -> list[Block]:
    """The same blocks without their passages. Each passage is handed to `take` as its block is built."""

    def stripped(block: Block | Cell) -> Block | Cell:
        if not isinstance(block, Text):
            return block
        own, passage = parted(block.markup)
        if passage:
            take(passage)
        return replace(block, markup=own)

    return changed(blocks, stripped)


def centred(blocks: Sequence[Block]) -> list[Block]:
    return [_centred(each) for each in blocks]


def _centred(block: Block) -> Block:
    if isinstance(block, Strip):
        return Strip(block.items, block.gap, "centre", block.one_line)
    return replace(block, align="centre") if isinstance(block, Figure) and block.align != "centre" else block
