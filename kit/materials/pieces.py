"""Counters, markers and stand-ins for dice, to cut out."""

from dataclasses import replace

from kit.materials import board
from kit.materials.furniture import band, ruler, section_of
from kit.materials.job import Job
from kit.materials.printout import Printout, printout
from kit.messages import Note
from kit.page.blocks import Block, Figure, Strip, Text, Together
from kit.page.boards import COUNTERS
from kit.page.document import Section
from kit.page.shapes import Line, Picture, Place, Shape
from kit.pictures.art import CUT, scissors
from kit.teaching.equipment import Pieces


def make(job: Job) -> Printout:
    square = board.laid_out(job).square
    note = Note("pages.counters", "square", square=square)
    return printout(job, job.say("labels.pieces"), [section(job, square)], notes=[note], data={"square_mm": square})


def section(job: Job, square: float) -> Section:
    """The pieces for squares of this size. Very large ones shrink to save a page, unless their size was asked for."""
    may_shrink = square > max(COUNTERS) and not (job.settings.square or job.settings.large_print)
    sizes = [square, *reversed(COUNTERS)] if may_shrink else [square]
    return min((_cut_to(job, each) for each in sizes), key=lambda each: len(job.paginator.pages(each)))


def _cut_to(job: Job, square: float) -> Section:
    label = job.say("labels.pieces")
    blocks: list[Block] = [band(job, label), Strip([Figure(scissors(), ""), Text(job.say("labels.cut"))]), ruler(job)]
    width = job.paginator.room(section_of(job, [])).width
    # Pieces are cut from upright paper, however the board lies.
    for pieces in job.game.equipment.pieces(job.rules, min(square, width), job.say):
        blocks += [Text(pieces.heading), Together(_strips(pieces, width), gap=0, loose=True)]
    return replace(section_of(job, blocks, label), one_sided=True)


def _strips(pieces: Pieces, width: float) -> list[Block]:
    """Rows of pieces. Each cut runs the whole way, so that a guillotine can make it."""
    wide, high = pieces.pictures[0].width, pieces.pictures[0].height
    across = int(width / wide)
    left = (width - across * wide) / 2
    cuts = [Line(((0, y), (width, y)), CUT) for y in (0, high)]
    cuts += [Line(((left + n * wide, 0), (left + n * wide, high)), CUT) for n in range(across + 1)]
    strips: list[Block] = []
    for first in range(0, len(pieces.pictures), across):
        row = pieces.pictures[first : first + across]
        shapes: list[Shape] = [*cuts, *(Place(left + n * wide, 0, picture) for n, picture in enumerate(row))]
        strips.append(Figure(Picture(width, high, shapes), pieces.alt, exact=True))
    return strips
