"""The board, on as many sheets as it needs."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from kit import limits
from kit.engine.pages import BoardSetup
from kit.errors import BadInput
from kit.materials.job import Job, Printout, check_pages
from kit.materials.ruler import ruler
from kit.page.blocks import Block, Columns, Text, Together
from kit.page.boards import Grid, Mat, Tiling, many_sheets, one_sheet, sheet_figure, tiles
from kit.page.document import Section
from kit.page.shapes import Size, digits_width
from kit.pdf.pages import MARGIN

COMMON_COUNTER = 20  # Millimetres.
ROOM_FOR_RULES = 90


class Place(NamedTuple):
    """Where a sheet goes in a board of several."""

    number: int
    of: int
    row: int
    column: int
    across: int


@dataclass(frozen=True)
class Board:
    sections: list[Section]
    square: float


def make(job: Job) -> Printout:
    label = job.say("labels.board")
    if job.settings.missing is None:
        board, key = laid_out(job), None
    else:
        job = job if job.settings.missing == "all" else job.seeded()
        hidden = _hidden_numbers(job)
        board, key = laid_out(job, hidden), laid_out(job, hidden, is_key=True)
    report(job, board)
    return job.printout(label, board.sections, key.sections if key else (), square_mm=board.square)


def laid_out(job: Job, hidden: frozenset[int] = frozenset(), is_key: bool = False) -> Board:
    if job.square and job.square < (least := round(digits_width("100") * job.zoom + 2)):
        raise BadInput(
            f"Numbers in this size of type do not fit a square of {job.square:g} mm. Choose {least}mm or more."
        )
    setup = replace(_setup(job), hidden=hidden, is_key=is_key)
    board = job.pages.board(job.rules, setup)
    if isinstance(board, Mat):
        blocks = [_heading(job, setup), *board.blocks]
        return Board([job.section(blocks, job.say("labels.board"), one_sided=True)], board.square)
    paper, tiling = _best_tiling(job, setup, board)
    return Board(_sheets(job, setup, board, paper, tiling), tiling.square)


def report(job: Job, board: Board) -> None:
    sheets = sum(len(job.paginator.pages(section)) for section in board.sections)
    message = f"The squares are {board.square:g} mm across"
    message += f", on {sheets} sheets." if sheets > 1 else "."
    if board.square < COMMON_COUNTER:
        paper = "" if job.square or job.paper_zoom > 1 else ", or --paper a3 or tabloid"
        message += (
            f" For {COMMON_COUNTER} mm counters, add --square {COMMON_COUNTER}mm (which may take more sheets){paper}."
        )
    job.note(message)


def _setup(job: Job) -> BoardSetup:
    setup = BoardSetup(job.say, job.paper, job.zoom, job.square)
    return replace(setup, room=job.paginator.room_under(job.section([_heading(job, setup)], "")))


def _hidden_numbers(job: Job) -> frozenset[int]:
    board = job.pages.board(job.rules, _setup(job))
    numbers = board.numbers if isinstance(board, Grid) else ()
    if not numbers:
        raise BadInput(f"The board of {job.game.title} has no numbers to fill in. Leave --missing out.")
    count = job.settings.missing if isinstance(job.settings.missing, int) else len(numbers)
    if count > len(numbers):
        raise BadInput(f"This board has only {len(numbers)} numbers. Choose --missing {len(numbers)} or fewer.")
    return frozenset(Random(job.seed or 0).sample(numbers, count))


def _best_tiling(job: Job, setup: BoardSetup, grid: Grid) -> tuple[Size, Tiling]:
    """Upright or sideways: whichever takes fewer sheets, and then whichever gives larger squares."""

    def at_most(paper: Size) -> float:
        return min((paper.width - 2 * MARGIN) / grid.columns, (paper.height - 2 * MARGIN) / grid.rows)

    ways: list[tuple[Size, Tiling]] = []
    refusals = []
    for paper in sorted((job.paper, job.paper.turned()), key=at_most, reverse=True):
        if any(tiling.sheets == 1 and tiling.square >= at_most(paper) for _, tiling in ways):
            break
        try:
            ways.append((paper, _tiling(job, setup, grid, paper)))
        except BadInput as refusal:
            refusals.append(refusal)
    if not ways:
        raise refusals[0]
    paper, tiling = min(ways, key=lambda way: (way[1].sheets, -way[1].square))
    check_pages(tiling.sheets * (2 if job.settings.duplex else 1))
    return paper, tiling


def _tiling(job: Job, setup: BoardSetup, grid: Grid, paper: Size) -> Tiling:
    def room(place: Place | None) -> Size:
        return job.paginator.room_under(job.section([_heading(job, setup, grid, place)], "", paper=paper))

    if tiling := one_sheet(grid, room(None), job.square):
        return tiling
    # Under the longest headings that the first sheet and any later one could have.
    longest = Place(*[limits.PAGES] * len(Place._fields))
    return many_sheets(grid, min(room(longest), room(longest._replace(number=1))), job.square)


def _sheets(job: Job, setup: BoardSetup, grid: Grid, paper: Size, tiling: Tiling) -> list[Section]:
    sections = []
    for index, tile in enumerate(tiles(grid, tiling)):
        row, column = divmod(index, tiling.across)
        place = Place(index + 1, tiling.sheets, row + 1, column + 1, tiling.across) if tiling.sheets > 1 else None
        figure = sheet_figure(grid, tiling, tile)
        section = job.section([_heading(job, setup, grid, place), figure], _label(job, setup, place), paper=paper)
        sections.append((None if place else _filled_out(job, section, grid)) or replace(section, centre_last=True))
    return sections


def _filled_out(job: Job, section: Section, grid: Grid) -> Section | None:
    """With something useful under a board that leaves room: the rules, if there is room for those."""
    roomy = grid.below and job.paginator.room_under(section).height > ROOM_FOR_RULES
    for below in (job.say.prose("rules", {"picture": []}) if roomy else (), grid.below):
        fuller = replace(section, blocks=[*section.blocks, *below])
        if below and job.paginator.room_under(fuller).height > 0:
            return fuller
    return None


def _heading(job: Job, setup: BoardSetup, grid: Grid | None = None, place: Place | None = None) -> Block:
    say, is_first = job.say, not place or place.number == 1
    words: list[Block] = [job.title_line(_label(job, setup, place))]
    if grid and place and not is_first:
        words.append(Text(say("labels.join", **place._asdict(), bottom_first=grid.bottom_first)))
    else:
        words.append(Text(say("board.fill_in" if setup.hidden else "board.reminder")))
    if setup.hidden and not setup.is_key and is_first:
        words.append(job.name_and_date())
    if job.square:
        words.append(ruler(job))
    if grid and grid.aside and is_first:
        return Columns([[Together(words)], [grid.aside]], [0, grid.aside_width], narrowest=60)
    return Together(words)


def _label(job: Job, setup: BoardSetup, place: Place | None) -> str:
    label = job.say("labels.sheet", **place._asdict()) if place else job.say("labels.board")
    return job.say("common.key_of", label=label) if setup.is_key else label
