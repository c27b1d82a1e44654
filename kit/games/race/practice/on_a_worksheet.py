"""The problems that end a worksheet. Each shows the tops of a few columns, and says all that it needs of the rules."""

from collections.abc import Sequence
from dataclasses import replace

from kit.games.race import figures
from kit.games.race.practice import RaceDeal, needs_dice_to_read, played
from kit.games.race.practice.two_steps import blanks, sentence
from kit.games.race.rules import RacePlay, Rows, Rules
from kit.games.race.small_board import Cell, SmallBoard, lowest_rows
from kit.maths.dice import SIX_SIDED
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.page.blocks import Block, Figure, Say
from kit.page.shapes import Rect
from kit.pictures import art, elements
from kit.pictures.dice import LARGE_DIE, dice_figure
from kit.pictures.equations import number_box
from kit.remembering import remembered, remembered_widely
from kit.tasks import amounts, strips
from kit.tasks.needs import needs_sure_dice
from kit.tasks.strips import any_working, facts_in, in_a_strip, rolled, some_ways, strip
from kit.tasks.workings import on_one_line
from kit.teaching.practice import Problem

COLUMNS = 5
ROWS = 2
CELL = Cell(9.5, 6.6, 7.0)
OVER_A_RING = 0.4

Columns = tuple[Number, ...]


def _columns_with(deal: RaceDeal, *wanted: Number) -> Columns:
    """Some neighbouring columns, with these anywhere among them. None if they are too far apart."""
    every, count = deal.rules.columns, min(COLUMNS, len(deal.rules.columns))
    places = [*map(every.index, wanted)]
    starts = range(max(0, max(places) - count + 1), min(*places, len(every) - count) + 1)
    return tuple(every[(start := deal.rng.choice(starts)) : start + count]) if starts else ()


@remembered
def _just_the_tops(rules: Rules) -> Rules:
    return replace(rules, height=ROWS)


@remembered_widely
def _tops(rules: Rules, say: Say, columns: Columns, circles: Columns = (), ringed: Columns = ()) -> Figure:
    """Each column's flag, the square under it, and its number. An answered sheet rings some of the numbers."""
    start = _just_the_tops(rules).start()
    state = start._replace(saved=(Rows(dict.fromkeys(circles, ROWS - 1)), *start.saved[1:]))
    board = SmallBoard.of(state, columns, lowest_rows(ROWS), CELL)
    flags = [figures.flag(board.piece).centred(*board.middle(each, ROWS)) for each in columns]
    width, top = board.cell.width, board.floor + OVER_A_RING
    rings = [Rect(columns.index(each) * width, top, width, board.foot - OVER_A_RING, art.ANSWER, 3) for each in ringed]
    alt = say("practice.tops_alt", columns=columns, circles=circles)
    return board.figure(say, flags, rings, elements.answer_alt(say, *map(rules.maths.written, ringed)), alt)


def _first_turn(deal: RaceDeal, first: Working, second: Working) -> RacePlay:
    sums = tuple(sorted((first.number, second.number)))
    return played(deal.rules.start(), first.dice + second.dice, sums, stop=True)


def _up_to_the_flags(deal: RaceDeal, first: Working, second: Working) -> Sequence[RacePlay]:
    """A game in which every roll makes these two numbers. Its last play claims both flags, unless it is empty."""
    rules, sums = deal.rules, tuple(sorted({first.number, second.number}))
    top = rules.tops[first.number]
    if len(sums) < 2 or rules.tops[second.number] != top or top < ROWS or rules.jump:
        return ()
    return _each_turn(rules, first.dice + second.dice, sums, (top - 1) * rules.players + 1)


@remembered_widely
def _each_turn(rules: Rules, roll: tuple[int, ...], sums: Columns, turns: int) -> Sequence[RacePlay]:
    plays = [played(rules.start(), roll, sums, stop=True)]
    while len(plays) < turns:
        plays.append(played(plays[-1].after, roll, sums, stop=True))
    return plays


def _any_other(deal: RaceDeal, working: Working) -> Working:
    """For the half of a roll that a problem does not show."""
    return some_ways(deal.maths)[deal.rng.choice([each for each in deal.rules.columns if each != working.number])][0]


def _is_worth_drawing(maths: Maths, number: Number) -> bool:
    """A bar that is all shaded needs no counting."""
    return amounts.can_be_drawn(maths, number) and (number != 1 or amounts.parts_in_a_whole(maths, number) == 1)


@in_a_strip()
def climb_a_column(deal: RaceDeal, as_an_amount: bool = False) -> Problem | None:
    """Work out what the dice make, or count a picture of it, and ring that column's number."""
    working, maths, say = any_working(deal), deal.maths, deal.say
    number, columns = working.number, _columns_with(deal, working.number)
    if as_an_amount and not _is_worth_drawing(maths, number):
        return None

    def to_count() -> list[Figure]:
        has_pips = maths.is_written("a") and maths.die == SIX_SIDED
        shown = dice_figure(working.dice, say, LARGE_DIE) if has_pips else amounts.amount_figure(maths, number, say)
        return [shown, elements.to_answer(say, number_box(number, maths), say("practice.box"), maths.written(number))]

    def draw() -> list[Block]:
        made = to_count() if as_an_amount else [sentence(deal, working)]
        return strip(*made, _tops(deal.rules, say, columns, ringed=(number,)))

    facts = {"column": number, "working": on_one_line(working)}
    facts["is_shaded"] = amounts.parts_in_a_whole(maths, number) > 1
    plays, uses = [_first_turn(deal, working, _any_other(deal, working))], facts_in(working)
    return Problem(deal, (working, columns), facts, draw, number, answers=plays, uses=uses, place=columns.index(number))


@in_a_strip(unfit=needs_sure_dice)
def die_to_the_flag(deal: RaceDeal) -> Problem | None:
    """Work back from the column of the pupil's circle to the one die that is missing."""
    working = any_working(deal)
    plays, hidden = _up_to_the_flags(deal, working, _any_other(deal, working)), strips.die_to_hide(deal, working)
    if not plays or not hidden:
        return None
    number, columns, face = working.number, _columns_with(deal, working.number), working.faces[hidden]

    def draw() -> list[Block]:
        return strip(_tops(deal.rules, deal.say, columns, (number,)), sentence(deal, working, hidden))

    facts = {"face": face, "column": number, "working": on_one_line(working)}
    facts["twice"] = strips.has_a_die_twice(working, hidden)
    identity, uses, place = (working, hidden, columns), facts_in(working), columns.index(number)
    return Problem(deal, identity, facts, draw, face, plays[:-1], plays[-1:], uses=uses, place=place)


@in_a_strip(unfit=needs_dice_to_read)
def show_the_flag(deal: RaceDeal) -> Problem | None:
    """Draw or shade the number of the column that the pupil's circle is in."""
    working, maths = any_working(deal), deal.maths
    number, plays = working.number, _up_to_the_flags(deal, working, _any_other(deal, working))
    if not plays or not _is_worth_drawing(maths, number):
        return None
    columns, facts = _columns_with(deal, number), amounts.about_the_picture(maths, number)

    def draw() -> list[Block]:
        return strip(_tops(deal.rules, deal.say, columns, (number,)), amounts.figure_to_fill(maths, number, deal.say))

    return Problem(deal, (number, columns), facts, draw, number, plays[:-1], plays[-1:], place=columns.index(number))


@in_a_strip(unfit=needs_sure_dice)
def two_flags(deal: RaceDeal) -> Problem | None:
    """Work back from two columns to the dice for each. Four dice are given, and do not lie in those halves."""
    low, high = sorted((any_working(deal), any_working(deal)), key=lambda each: each.number)
    maths, circles, roll = deal.maths, (low.number, high.number), deal.shuffled(low.dice + high.dice)
    is_given, twice = len(roll) > 2, strips.has_a_die_twice(low, maths.formula.letters)
    if is_given and (twice or any(each.number in circles for each in maths.workings(roll[:2]))):
        return None
    if not (columns := _columns_with(deal, *circles)) or not (plays := _up_to_the_flags(deal, low, high)):
        return None

    def draw() -> list[Block]:
        dice = [rolled(deal, roll)] if is_given else []
        return strip(_tops(deal.rules, deal.say, columns, circles), *dice, blanks(deal, low, high))

    facts: dict[str, object] = {"columns": circles, "workings": [on_one_line(low), on_one_line(high)]}
    facts |= {"is_given": is_given, "twice": twice}
    identity, uses = (low, high, columns), facts_in(low, high)
    return Problem(deal, identity, facts, draw, list(circles), plays[:-1], plays[-1:], uses=uses)


@in_a_strip(unfit=needs_dice_to_read)
def both_parts(deal: RaceDeal) -> Problem | None:
    """One die gives the shaded part of a whole, and the other the rest of it."""
    working, maths = any_working(deal), deal.maths
    shaded, rest = working.number, deal.rules.as_on_the_board(1 - working.number)
    if rest == shaded or not 0 < shaded < 1 or rest not in some_ways(maths) or not amounts.can_be_drawn(maths, shaded):
        return None
    if not (columns := _columns_with(deal, shaded, rest)):
        return None

    def draw() -> list[Block]:
        board = _tops(deal.rules, deal.say, columns, ringed=(shaded, rest))
        return strip(amounts.amount_figure(maths, shaded, deal.say), board)

    plays = [_first_turn(deal, working, some_ways(maths)[rest][0])]
    return Problem(deal, (shaded, columns), {"shaded": shaded, "rest": rest}, draw, [shaded, rest], answers=plays)
