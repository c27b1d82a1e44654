"""The parts of the mat that are played on: places for dice, hurdles, the numbers to beat, the start and the lanes."""

from collections.abc import Sequence
from math import ceil

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import RUNNER_HEIGHT, cup, runner
from kit.games.desk_jogging.rules import Rules
from kit.maths.groups import DICE
from kit.maths.worth import Worth
from kit.page.blocks import Figure
from kit.page.shapes import (
    Area,
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    Size,
    digits_height,
    digits_width,
    solid,
    stack,
)
from kit.pictures import art
from kit.pictures.track import CLAY, CLAY_EDGE, bar
from kit.pictures.worth import room_up_to
from kit.teaching.equipment import BoardSetup

ROW = 10  # Squares to a row of the track, as on a 100-board.
CAPTION_SQUARES = 4  # The least that the ladder's last row leaves free for its caption.
BESIDE_THE_MAT = 1.5
BETWEEN_DICE = 2.0
BAR = 2.4
LEGS = 3.0
LOWEST_HURDLE = 0.68  # Of the highest.
WORD = Size(17, 6.5)  # The room for one word by the start, at 12 pt.
LARGEST_START = 24.0  # A player's place there.
LANE_LINE = 0.65
SMALLEST_RING = 3.6  # For a round, with its gap.
LARGEST_RING = 6.0
ROUND_A_NUMBER = Size(1.2, 3.0)  # On its square.
NUMBER_SHARE = 0.75  # Of a square's width, unless that would make the type too small.
MOST_PARTS = 12
RUNG = Pen(world.MAT_EDGE)
FRAME = Pen(Ink.ACCENT, Ink.PAPER, 0.5)
POST = Pen(Ink.ACCENT, width=0.9)


def in_rows(numbers: range, across: int = ROW) -> list[range]:
    return [numbers[first : first + across] for first in range(0, len(numbers), across)]


def cell(place: int, size: float, across: int = ROW, left: float = 0, top: float = 0) -> Area:
    """One square of a grid that fills row by row. Places count from 0."""
    down, along = divmod(place, across)
    return Area(left + along * size, top + down * size, size, size)


def kept(setup: BoardSetup, size: float, across: int) -> Figure:
    """A dashed place for each die that is kept."""
    step, pen = size + BETWEEN_DICE, art.GHOST._replace(width=0.4)
    places = [Rect(*cell(n, step, across)[:2], size, size, pen, size * 0.18) for n in range(DICE)]
    picture = Picture(across * step - BETWEEN_DICE, DICE // across * step - BETWEEN_DICE, places)
    return Figure(picture, setup.say("board.kept_alt"), exact=True)


def hurdle_frames(area: Area, zoom: float) -> list[Area]:
    """Where each hurdle stands in this area, from its bar down to its legs."""
    gap = 2 + 3.5 * zoom
    wide = (area.width - (DICE - 1) * gap) / DICE
    tops = [area.y + area.height * (1 - LOWEST_HURDLE) * (1 - n / (DICE - 1)) for n in range(DICE)]
    return [Area(area.x + n * (wide + gap), top, wide, area.foot - LEGS - top) for n, top in enumerate(tops)]


def hurdles(setup: BoardSetup, size: Size) -> Figure:
    """A group of dice goes under each bar."""
    height, shapes = size.height, list[Shape]()
    frames = hurdle_frames(Area(0, 0, *size), setup.zoom)
    for n, (x, top, wide, tall) in enumerate(frames):
        shapes += [Rect(x + 0.8, top + 1, wide - 1.6, tall - 1, FRAME), Place(x, top, bar(wide, BAR))]
        for post in (x + 0.8, x + wide - 0.8):
            shapes.append(Line(((post, top + BAR), (post, height - 1), (post - 1.6, height - 1)), POST))
        if n:
            shapes.append(Label((frames[n - 1].right + x) / 2, height * 0.62, "<", setup.least_type * 1.4, bold=True))
    headroom = height * (1 - LOWEST_HURDLE) * 1.17
    leaper = runner(1, leaping=True).standing(wide / 2, headroom, headroom / RUNNER_HEIGHT)
    behind = Picture(*size, [Rect(-1.5, height - 7, size.width + 3, 7, solid(CLAY), 2), leaper])
    return Figure(Picture(*size, shapes), setup.say("board.groups_alt"), exact=True, behind=behind)


def ladder_rows(rules: Rules) -> int:
    return ceil((len(rules.numbers_to_beat) + CAPTION_SQUARES) / ROW)


def ladder(setup: BoardSetup, rules: Rules, numbers: range, square: float, rows: int, left: float = 0) -> Figure:
    """The numbers to beat, in rows under a high jump's bar. Any room on the `left` is its landing mat, for 0."""
    width, height = ROW * square, rows * square
    shapes: list[Shape] = []
    scenery: list[Shape] = [Rect(left, 0, width, height, solid(world.SKY))]
    if left:
        mat = Area(0, 0, left - BESIDE_THE_MAT, height)
        shapes += _landing_mat(setup, rules, square, mat)
        scenery.append(Rect(*mat, solid(world.LANDING_MAT), 2))
    shapes += [Rect(*cell(n, square, left=left), RUNG) for n in range(len(numbers))]
    shapes += _numbers(setup, rules, numbers, square, left)
    shapes += [Line(((x, -1.6), (x, height)), POST) for x in (left, left + width)]
    shapes.append(Place(left - 1, -BAR / 2, bar(width + 2, BAR * 0.8)))
    size, alt = Size(left + width, height), setup.say("board.squares_alt", first=0, last=rules.worth.of(numbers[-1]))
    return Figure(Picture(*size, shapes), alt, exact=True, behind=Picture(*size, scenery))


def _landing_mat(setup: BoardSetup, rules: Rules, square: float, mat: Area) -> list[Shape]:
    """The players' shapes show that each has a counter here too."""
    players = rules.players
    size = min(mat.width * 0.6, (mat.height - square) / (players * 1.2))
    marks = stack((art.player_mark(player, size, art.GHOST) for player in range(players)), size / 6)
    return [
        Rect(*mat, Pen(world.MAT_EDGE, width=0.5), 2),
        Label(mat.width / 2, square / 2, "0", _type(setup, rules, square), bold=True),
        marks.centred(mat.width / 2, (square + mat.height - 1) / 2),
    ]


def rungs(setup: BoardSetup, rules: Rules, numbers: range, square: float) -> Figure:
    """One row of the numbers to beat, for a mat whose squares are too large for a ladder."""
    return _row(setup, rules, numbers, square, RUNG, [Rect(0, 0, len(numbers) * square, square, solid(world.SKY))])


def lane(setup: BoardSetup, rules: Rules, numbers: range, square: float, across: int) -> Figure:
    """One row of the track. The cup stands after the last square, if there is room."""
    width = across * square
    scenery: list[Shape] = [Rect(0, 0, width, square, solid(CLAY))]
    scenery += [Rect(0, y, width, LANE_LINE, solid(Ink.PAPER)) for y in (0, square - LANE_LINE)]
    if len(numbers) < across:
        scenery.append(cup().centred(*cell(len(numbers), square).middle, square * 0.8 / cup().height))
    return _row(setup, rules, numbers, square, Pen(CLAY_EDGE, width=0.25), scenery, rules.finish)


def _row(
    setup: BoardSetup, rules: Rules, numbers: range, square: float, pen: Pen, scenery: list[Shape], finish: int = -1
) -> Figure:
    shapes: list[Shape] = [Rect(*cell(n, square), pen) for n in range(len(numbers))]
    if finish in numbers:
        shapes.append(Place(numbers.index(finish) * square, 0, _finish(square, rules.worth.written(finish))))
    shapes += _numbers(setup, rules, numbers, square, finish=finish)
    alt = setup.say("board.squares_alt", first=rules.worth.of(numbers[0]), last=rules.worth.of(numbers[-1]))
    size = Size(len(numbers) * square, square)
    return Figure(Picture(*size, shapes), alt, exact=True, behind=Picture(*size, scenery))


def _numbers(
    setup: BoardSetup, rules: Rules, numbers: Sequence[int], square: float, left: float = 0, finish: int = 0
) -> list[Label]:
    """Each in the middle of its square, but that decimal points line up. Round numbers and the finish are bold."""
    worth, size = rules.worth, _type(setup, rules, square)

    def label(place: int, pips: int) -> Label:
        (x, y), text = cell(place, square, left=left).middle, worth.written(pips)
        is_round = pips % round_pips(worth) == 0
        foot = worth.written(max(pips, rules.finish - (rules.finish - pips) % ROW))  # Of its column.
        inset = (digits_width(foot, size) - digits_width(text, size)) / 2 if worth.maths.notation.places else 0
        return Label(x + inset, y, text, size, bold=is_round or pips == finish)

    return [label(place, pips) for place, pips in enumerate(numbers)]


def round_pips(worth: Worth) -> int:
    """How many pips make a round number: a whole, if it has only a few parts, and otherwise a row."""
    return worth.pip.denominator if 1 < worth.pip.denominator <= MOST_PARTS else ROW


def least_square(setup: BoardSetup, rules: Rules) -> float:
    """The smallest that holds any of the mat's numbers."""
    room = _room_for_numbers(rules, setup.least_type)
    return ceil(10 * max(room.width + ROUND_A_NUMBER.width, room.height + ROUND_A_NUMBER.height)) / 10


def _room_for_numbers(rules: Rules, points: float) -> Size:
    return room_up_to(rules.worth, max(rules.finish, rules.numbers_to_beat[-1]), points)


def _type(setup: BoardSetup, rules: Rules, square: float) -> float:
    """The size of the numbers. Only a screen has squares that are too small for a pupil's least."""
    usual = max(setup.least_type, square * 0.95)
    if rules.worth.is_plain:
        return usual
    (width, height), (across, down) = _room_for_numbers(rules, 1), ROUND_A_NUMBER
    roomy = max(setup.least_type, min(square * 1.1, square * NUMBER_SHARE / width))
    return min(roomy, (square - across) / width, (square - down) / height)


def _finish(square: float, number: str) -> Picture:
    """A stacked fraction leaves room for only one line of checks at each edge."""
    check, lines = square / 8, (0, 7) if digits_height(number) > digits_height("0") else (0, 1, 6, 7)
    checks = [
        Rect(along * check, down * check, check, check, solid(Ink.DARK))
        for down in lines
        for along in range(down % 2, 8, 2)
    ]
    return Picture(square, square, [Rect(0, 0, square, square, Pen(Ink.DARK, Ink.GOLD, 0.5)), *checks])


def start(setup: BoardSetup, players: int, room: Size, is_upright: bool = False) -> Figure:
    """A place for each player's counter to wait."""
    size, word, places = _word_and_places(players, 2, LARGEST_START, room, is_upright, setup.zoom)
    label = Label(*word.middle, setup.say("board.start"), setup.least_type, True, Ink.ACCENT)
    marks = [art.player_mark(n, place.width * 0.72, art.GHOST).centred(*place.middle) for n, place in enumerate(places)]
    return Figure(
        Picture(*size, [Rect(0, 0, *size, FRAME, 2), label, *marks]), setup.say("board.start_alt"), exact=True
    )


def rounds(setup: BoardSetup, count: int, room: Size, is_upright: bool) -> Figure | None:
    """A ring to tick for each round, or None if there is no limit to them or they would be too small."""
    if not count:
        return None
    size, word, places = _word_and_places(count, 5, LARGEST_RING * setup.zoom, room, is_upright, setup.zoom)
    if places[0].width < SMALLEST_RING * setup.zoom:
        return None
    label = Label(*word.middle, setup.say("board.rounds"), setup.least_type, bold=True)
    rings = [Circle(*place.middle, place.width * 0.43, FRAME._replace(width=0.3)) for place in places]
    return Figure(Picture(*size, [label, *rings]), setup.say("board.rounds_alt"), exact=True)


def _word_and_places(
    count: int, step: int, largest: float, room: Size, is_upright: bool, zoom: float
) -> tuple[Size, Area, list[Area]]:
    """Lays out a word and so many square places, as large as fit, in rows of some multiple of `step`.

    The word is over them in an upright room, and before them in a wide one. The size is that of the whole.
    """
    left, top = (0.0, WORD.height) if is_upright else (WORD.width * zoom, 0.0)

    def side(across: int) -> float:
        return min((room.width - left) / across, (room.height - top) / ceil(count / across), largest)

    across = max((min(count, each) for each in range(step, count + step, step)), key=side)
    width, height = across * side(across), ceil(count / across) * side(across)
    if is_upright:
        size, word = Size(room.width, top + height), Area(0, 0, room.width, top)
        left = (room.width - width) / 2
    else:
        size, word = Size(left + width, room.height), Area(0, 0, left, room.height)
        top = (room.height - height) / 2
    return size, word, [cell(n, side(across), across, left, top) for n in range(count)]
