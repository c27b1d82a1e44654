"""The problems that end a worksheet. Each shows a row of the board, and says all that it needs of the rules."""

from collections.abc import Sequence
from itertools import chain, permutations
from typing import NamedTuple

from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.digits import odds, small_board
from kit.games.digits.plays import line_within
from kit.games.digits.practice import DigitsDeal
from kit.games.digits.rules import DigitsPlay, State
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.making import Working
from kit.messages import Message
from kit.page.blocks import Block, Figure
from kit.page.shapes import Ink, Pen
from kit.pictures import art, grids
from kit.tasks import strips
from kit.tasks.needs import is_only_read, needs_sure_dice
from kit.tasks.strips import any_working, blanks, facts_in, in_a_strip, rolled, sentence, some_ways, strip
from kit.tasks.workings import on_one_line
from kit.teaching.practice import Problem

TO_CHOOSE_FROM = 5  # Squares.
BESIDE_EACH_NUMBER = 3  # The squares of a piece of a row, where two pieces are shown.
WIDEST_ROW = 72.0  # Unless a line needs more.
GROWN_ROW, MOST_GROWTH = 60.0, 1.25  # A narrower row grows towards this width.
WITH_TWO_WAYS = 0.15  # The least share of the numbers, for a problem that asks for two.
STAR = Pen(Ink.DARK, Ink.GOLD, 0.35)


class Position(NamedTuple):
    """Part of the board, the game that put the pupil's circles on it, and the squares there that would win."""

    window: NumberGrid
    lead_up: Sequence[DigitsPlay]
    wins: Sequence[Square]

    @property
    def state(self) -> State:
        return self.lead_up[-1].after

    @property
    def identity(self) -> tuple[object, ...]:
        return self.window.rows, self.window.columns, self.state.held[0]


def _window_with(deal: DigitsDeal, square: Square, columns: int, rows: int = 1) -> NumberGrid | None:
    window = deal.rules.board.any_window_with(square, rows, columns, deal.rng)
    return window if window.is_full and deal.rules.special.isdisjoint(window.squares) else None


def _square_for(deal: DigitsDeal, working: Working) -> Square | None:
    squares = deal.rules.board.showing(working.number)
    return deal.rng.choice(squares) if squares else None


def _played_up_to(deal: DigitsDeal, mine: Sequence[Square], window: NumberGrid) -> list[DigitsPlay]:
    """A game in which the pupil takes these, and the other player as many that are out of view. It may be empty."""
    rules, ways = deal.rules, some_ways(deal.maths)
    theirs = deal.rng.sample(rules.board.squares, len(mine))
    if any(each.place in window.at for each in theirs) or not all(each.number in ways for each in (*mine, *theirs)):
        return []
    state, plays = rules.start(), list[DigitsPlay]()
    for square in chain(*zip(mine, theirs, strict=True)):
        plays.append(Play.of(state, ways[square.number][0].dice, square))
        state = plays[-1].after
    return plays


def _about_to_win(deal: DigitsDeal, working: Working, wins: int = 1, rows: int = 1) -> Position | None:
    """The working's square would finish a line along a row. Just so many squares in view would win."""
    rules = deal.rules
    fitting = int(WIDEST_ROW / grids.small_square(rules.board).width)
    columns = max(rules.length + wins - 1, min(rules.length + 2, fitting))
    if not (square := _square_for(deal, working)) or not (window := _window_with(deal, square, columns, rows)):
        return None
    line = line_within(rules, square, window.row(square.row), deal.rng)
    winning = odds.winning_squares(State(rules, (frozenset(line), frozenset())), 0)
    shown = [each for each in window.squares if each in winning]
    lead_up = _played_up_to(deal, line, window) if len(shown) == wins else []
    return Position(window, lead_up, shown) if lead_up else None


def _row(deal: DigitsDeal, state: State, window: NumberGrid, ringed: Sequence[Square] = (), pieces: int = 1) -> Figure:
    """The squares and their counters, as large as the strip has room for."""
    drawn = small_board.position_to_ring(state, window, ringed, deal.say)
    growth = max(1, min(MOST_GROWTH, GROWN_ROW / pieces / drawn.picture.width))
    return Figure(art.scaled(drawn.picture, growth), drawn.alt, answer_alt=drawn.answer_alt)


@in_a_strip()
def take_a_square(deal: DigitsDeal) -> Problem | None:
    """Work out what the dice make, and ring it. The row has no counter, which would look like an answer."""
    working = any_working(deal)
    if not (square := _square_for(deal, working)) or not (window := _window_with(deal, square, TO_CHOOSE_FROM)):
        return None
    others = [each for each in window.squares if each.number != square.number]
    if not 1 < len(others) == len(window.squares) - 1:
        return None
    start = deal.rules.start()

    def draw() -> list[Block]:
        return strip(sentence(working, deal.maths, deal.say), _row(deal, start, window, [square]))

    facts = {"number": working.number, "working": on_one_line(working)}
    identity, plays = (working, window.rows, window.columns), [Play.of(start, working.dice, square)]
    place = window.squares.index(square)
    return Problem(deal, identity, facts, draw, working.number, answers=plays, uses=facts_in(working), place=place)


def needs_two_digits_to_read(deal: DigitsDeal) -> Message | None:
    if not is_only_read(deal.maths):
        return Message("problems.not_only_read")
    return None if len(deal.maths.dice) == 2 else Message("problems.not_two_dice")


@in_a_strip(unfit=needs_two_digits_to_read)
def take_the_larger(deal: DigitsDeal) -> Problem | None:
    """Two dice make two numbers, and a piece of the board is shown round each."""
    roll, start = deal.shuffled(any_working(deal).dice), deal.rules.start()
    if len(both := deal.maths.workings(roll)) != 2 or len(squares := deal.rules.offered(roll)) != 2:
        return None
    windows = deal.shuffled([*filter(None, (_window_with(deal, each, BESIDE_EACH_NUMBER) for each in squares))])
    if len(windows) < 2 or not windows[0].at.keys().isdisjoint(windows[1].at):
        return None
    (smaller, larger), square = both, squares[1]

    def draw() -> list[Block]:
        pieces = (_row(deal, start, each, each.showing(larger.number), pieces=2) for each in windows)
        return strip(rolled(deal, roll), blanks(deal, larger), *pieces)

    facts, plays = {"number": larger.number, "other": smaller.number}, [Play.of(start, roll, square)]
    place = square.place in windows[0].at
    return Problem(deal, larger.dice, facts, draw, larger.number, answers=plays, place=place)


@in_a_strip(unfit=needs_sure_dice)
def die_to_win(deal: DigitsDeal) -> Problem | None:
    """Find the winning square, and work back to the one die that is missing."""
    working = any_working(deal)
    if not (position := _about_to_win(deal, working)) or not (hidden := strips.die_to_hide(deal, working)):
        return None
    (window, lead_up, wins), face = position, working.faces[hidden]

    def draw() -> list[Block]:
        return strip(_row(deal, position.state, window, wins), sentence(working, deal.maths, deal.say, hidden))

    facts = {"face": face, "number": working.number, "working": on_one_line(working)}
    facts["twice"] = strips.has_a_die_twice(working, hidden)
    identity, plays = (working, hidden, position.identity), [Play.of(position.state, working.dice, wins[0])]
    place = window.squares.index(wins[0])
    return Problem(deal, identity, facts, draw, face, lead_up, plays, uses=facts_in(working), place=place)


def needs_digits_in_order(deal: DigitsDeal) -> Message | None:
    """Dice that are only read, on a board whose numbers go up in even steps, across and down."""
    steps = deal.rules.board.steps
    is_so = steps and min(steps) > 0
    return needs_two_digits_to_read(deal) or (None if is_so else Message("digits.uneven_steps"))


def _mostly_blank(deal: DigitsDeal, position: Position, given: Sequence[Square]) -> Figure:
    """Only the given squares have their numbers, and the winning one has a star."""
    (window, _, (star,)), held, side = position, position.state.held[0], grids.small_square(deal.rules.board)
    shapes, size, labels = grids.empty(window, side), grids.inside(side), grids.labels(window, side)
    for square in sorted(held):
        counter, number = small_board.counter(0, square, grids.centre(window, square, side), size)
        shapes += [counter, number] if square in given else [counter]
    shapes += [labels[each] for each in given if each not in held]
    shapes.append(art.star(size.height, STAR).centred(*grids.centre(window, star, side)))

    def about(square: Square) -> Facts:
        shown = {"is_given": square in given, "is_held": square in held, "is_star": square == star}
        return {"number": square.number, **shown}

    picture = art.scaled(grids.picture(window, shapes, side), MOST_GROWTH)
    return deal.figure(picture, {"rows": [[*map(about, window.row(each))] for each in window.rows]})


@in_a_strip(unfit=needs_digits_in_order)
def star_to_win(deal: DigitsDeal, rows: int = 1) -> Problem | None:
    """Most squares have no number, so a pupil counts on or back to the star. With two rows, she crosses to its row."""
    working, board = any_working(deal), deal.rules.board
    if not (position := _about_to_win(deal, working, rows=rows)) or not board.steps:
        return None
    window, lead_up, (star,) = position
    row = next((each for each in window.rows if each != star.row), star.row)
    pairs = [window.row(row)[n : n + 2] for n in range(len(window.columns) - 1)]
    if not (far_pairs := [each for each in pairs if all(abs(near.column - star.column) > 1 for near in each)]):
        return None
    given = deal.rng.choice(far_pairs)

    def draw() -> list[Block]:
        return strip(_mostly_blank(deal, position, given), blanks(deal, working))

    facts = {"number": star.number, "step": board.steps[0], "rows": rows}
    facts |= {"across": len(board.columns), "down": board.steps[1]}
    identity, plays = (position.identity, star, *given), [Play.of(position.state, working.dice, star)]
    return Problem(deal, identity, facts, draw, star.number, lead_up, plays, place=window.row(star.row).index(star))


def needs_three_dice(deal: DigitsDeal) -> Message | None:
    """Two dice have only two orders to try."""
    return needs_sure_dice(deal) or (None if len(deal.maths.dice) > 2 else Message("problems.not_three_dice"))


@in_a_strip(unfit=needs_three_dice)
def place_to_win(deal: DigitsDeal) -> Problem | None:
    """Put a roll into the formula, to make the winning number. The dice as they lie do not make it."""
    working, maths = any_working(deal), deal.maths
    if strips.has_a_die_twice(working, maths.formula.letters) or not (position := _about_to_win(deal, working)):
        return None
    (window, lead_up, wins), roll = position, deal.shuffled(working.dice)
    right = {dice for dice in permutations(roll) if working._replace(dice=dice) in maths.as_they_lie(dice)}
    if roll in right:
        return None

    def draw() -> list[Block]:
        return strip(_row(deal, position.state, window, wins), rolled(deal, roll), blanks(deal, working))

    facts = {"number": working.number, "working": on_one_line(working), "orders": len(right)}
    identity, plays = (working, position.identity), [Play.of(position.state, roll, wins[0])]
    place = window.squares.index(wins[0])
    return Problem(deal, identity, facts, draw, working.number, lead_up, plays, uses=facts_in(working), place=place)


def needs_several_ways(deal: DigitsDeal) -> Message | None:
    """A fair share of the numbers can be made by different rolls."""
    rolls = [{tuple(sorted(each.dice)) for each in ways} for ways in some_ways(deal.maths).values()]
    is_so = sum(len(each) > 1 for each in rolls) >= WITH_TWO_WAYS * len(rolls)
    return needs_sure_dice(deal) or (None if is_so else Message("problems.rare"))


@in_a_strip(unfit=needs_several_ways)
def two_ways_to_win(deal: DigitsDeal, squares: int = 1) -> Problem | None:
    """Work back to two rolls: for one winning square, or for the squares at both ends of the circles."""
    first, maths = any_working(deal, of_any_size=squares == 1), deal.maths
    ways, has_few_ways = some_ways(maths), squares == 1 and len(maths.some_workings) <= strips.FEW_WORKINGS
    if strips.has_a_die_twice(first, maths.formula.letters) or maths.first_die:
        return None

    def unlike_the_first(workings: Sequence[Working]) -> list[Working]:
        """Where the dice fall in few ways, 1 × 6 must do."""
        telling = (each for each in workings if has_few_ways or not strips.is_trivial(maths, each))
        return [each for each in telling if sorted(each.dice) != sorted(first.dice)]

    if squares == 1 and not unlike_the_first(ways[first.number]):
        return None
    if not (position := _about_to_win(deal, first, wins=squares)):
        return None
    window, lead_up, wins = position
    other = next((each.number for each in wins if each.number != first.number), first.number)
    if len({*numbers_on(wins)}) < squares or not (seconds := unlike_the_first(ways.get(other, ()))):
        return None
    second = deal.rng.choice([each for each in seconds if each.recipe != first.recipe] or seconds)
    both = (first, second) if first.number == wins[0].number else (second, first)

    def draw() -> list[Block]:
        return strip(_row(deal, position.state, window, wins), blanks(deal, *both))

    facts = {"numbers": numbers_on(wins), "workings": [*map(on_one_line, both)]}
    plays = [Play.of(position.state, each.dice, win) for each, win in zip(both, (wins[0], wins[-1]), strict=True)]
    identity = position.identity, first.recipe, second.recipe
    return Problem(deal, identity, facts, draw, numbers_on(wins), lead_up, plays, uses=facts_in(*both))
