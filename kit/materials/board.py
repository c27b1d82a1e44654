"""The board, on as many tiles as it needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import cast

from kit.errors import BadInput
from kit.layout.boxes import NOTHING
from kit.materials import tiling
from kit.materials.board_poster import staged
from kit.materials.board_surround import Frame, Surround
from kit.materials.job import Job
from kit.materials.picture_rules import picture_card
from kit.materials.printout import Printout, printout
from kit.maths.numbers import Number
from kit.messages import Message, Note, Value
from kit.page.blocks import Pinned, Poster
from kit.page.boards import Grid, Mat
from kit.page.document import Section
from kit.page.shapes import digits_width

COMMON_COUNTER = 20  # Millimetres.
ROUND_A_NUMBER = 2  # The room that a square needs beside its widest number.


@dataclass(frozen=True)
class Board:
    sections: list[Section]
    square: float
    card: Sequence[Section] = ()  # The picture rules, where they were asked for and the board leaves no room.

    @property
    def with_card(self) -> list[Section]:
        return [*self.sections, *self.card]


def make(job: Job) -> Printout:
    if job.settings.missing is None:
        board, key = laid_out(job), []
    else:
        job = job if job.settings.missing == "all" else job.seeded()
        hidden = _hidden_numbers(job)
        board, key = laid_out(job, hidden), laid_out(job, hidden, is_key=True).sections
    label = job.say("labels.board")
    data = job.rules.maths.notation.as_data({"square_mm": board.square, **_data(job)})
    return printout(job, label, board.with_card, key, notes(job, board), data)


def laid_out(job: Job, hidden: frozenset[Number] = frozenset(), is_key: bool = False) -> Board:
    """The board's pages. The `hidden` numbers are left for pupils to fill in, and the key picks them out."""
    surround = Surround(job, hidden, is_key)
    _check_square(surround, round(digits_width("100") * job.pupil_zoom + ROUND_A_NUMBER))
    board = surround.board(next(surround.frames()))
    if isinstance(board, Grid):
        _check_square(surround, ceil(board.least_square))
    if job.settings.with_rules and not hidden and (game_sheet := _game_sheet(surround, board)):
        return game_sheet
    if isinstance(board, Mat):
        alone = _mat(surround, board)
    else:
        alone = Board(*staged(surround, board, tiling.alone(surround, board)))
    return replace(alone, card=[picture_card(job)]) if job.settings.with_rules and not is_key else alone


def _check_square(surround: Surround, least: int) -> None:
    if surround.square and surround.square < least:
        raise BadInput("pages.square_too_small", "square", square=surround.square, least=least)


def in_large_print(job: Job) -> Board:
    """The board for a large-print pupil. It ignores a --square that is too small for her numbers."""
    large = job.in_large_print.for_material("board")
    try:
        return laid_out(large)
    except BadInput:
        return laid_out(large.with_settings(replace(large.settings, square=None)))


def _game_sheet(surround: Surround, board: Grid | Mat) -> Board | None:
    """The board on one page with the picture rules, if both fit."""
    if isinstance(board, Grid):
        way = tiling.on_one_tile(surround, board, surround.frames_with_rules())
        return Board(*staged(surround, board, way)) if way else None
    mats = filter(None, (_mat_with_rules(surround, frame) for frame in surround.frames_with_rules()))
    return max(mats, key=lambda mat: mat.square, default=None)


def _mat(surround: Surround, mat: Mat) -> Board:
    """The mat on upright paper, unless turning the paper keeps its rows whole."""
    frame, turned = surround.frames()
    if frame.stage.width < mat.wants_width <= turned.stage.width:
        frame, mat = turned, cast(Mat, surround.board(turned))
    return Board([replace(surround.section(mat.blocks, frame.paper), one_sided=True)], mat.square)


def _mat_with_rules(surround: Surround, frame: Frame) -> Board | None:
    try:
        mat = cast(Mat, surround.board(frame))
    except BadInput:  # Its squares do not fit beside the rules.
        return None
    if surround.extent(mat.blocks, frame.stage.width).height > frame.stage.height + NOTHING:
        return None
    poster = Poster(frame.whole, [Pinned(0, 0, frame.stage.width, mat.blocks), *frame.rules])
    return Board([replace(surround.section([poster], frame.paper), one_sided=True)], mat.square)


def notes(job: Job, board: Board) -> list[Note]:
    return [_size_note(job, board), *([Note("pages.rules_apart", "with-rules")] if board.card else [])]


def _size_note(job: Job, board: Board) -> Note:
    tiles = sum(len(job.paginator.pages(section)) for section in board.sections)
    size = (
        Message("pages.squares_on_tiles", square=board.square, tiles=tiles)
        if tiles > 1
        else Message("pages.squares", square=board.square)
    )
    if board.square >= COMMON_COUNTER:
        return Note(size, "square")
    larger_paper_helps = not job.settings.square and job.paper.zoom == 1
    return Note(
        "pages.larger_squares_or_paper" if larger_paper_helps else "pages.larger_squares",
        "square",
        size=size,
        counter=COMMON_COUNTER,
    )


def _plain_board(job: Job) -> Grid | Mat:
    surround = Surround(job)
    return surround.board(next(surround.frames()))


def _data(job: Job) -> Mapping[str, object]:
    board = _plain_board(job)
    return board.data if isinstance(board, Grid) else {}


def _hidden_numbers(job: Job) -> frozenset[Number]:
    board = _plain_board(job)
    numbers = board.numbers if isinstance(board, Grid) else ()
    if not numbers:
        raise BadInput("pages.no_numbers", "missing", game=Value("game", job.game.name, job.game.title))
    count = job.settings.missing if isinstance(job.settings.missing, int) else len(numbers)
    if count > len(numbers):
        raise BadInput("pages.too_few_numbers", "missing", most=len(numbers))
    return frozenset(Random(job.seed or 0).sample(numbers, count))
