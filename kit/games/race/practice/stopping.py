"""Problems on whether to stop or roll again. Each shows all that its choice rests on, and the engine agrees with it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kit.engine.odds import TooSlow
from kit.engine.steps import Facts
from kit.games.race import odds
from kit.games.race.practice import FOR_A_ROLL, ICON, RaceDeal, needs_stopping, played, what_a_climber_is
from kit.games.race.practice.busting import TICKET_CELL, climbs_of, rows_held, to_count
from kit.games.race.practice.excerpts import MOST_COLUMNS, beside, cut_down, either, identity, position, widest
from kit.games.race.rules import Rows, State
from kit.games.race.small_board import Cell, SmallBoard, lowest_rows
from kit.maths.numbers import Number
from kit.page.blocks import Blank, Block, Figure, Text
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.equations import box, words
from kit.teaching.practice import Plays, Problem, task

TRIES = 10  # A chance is shown as so many rolls, of which some are safe.
MOSTLY, SELDOM = 7, 4  # Of those.
TOO_MANY = 4  # Squares to risk, by the rule of thumb.
FEW_SQUARES, MANY_SQUARES = range(2, TOO_MANY), range(TOO_MANY, 8)
MOST_CLIMBERS, LOW_ROWS = 3, 4  # Of a board that fits on a ticket, beside its words.
NARROW_CELL = TICKET_CELL._replace(width=6.6)
BOX, MARK = 10.0, 4.5

ROWS_SHOWN = 6
QUICK = 200  # Positions that the solver may visit for one problem.
CLEAR = 0.1  # The least gap between stopping and rolling, in squares, that is worth asking about.


class Advice(NamedTuple):
    """The better choice, and the round figures that lead a pupil to it."""

    roll: bool
    squares: int  # That stopping saves.
    safe: int  # Rolls in ten.
    climb: int  # Of a safe roll.


class Choice(NamedTuple):
    """A moment to stop or roll."""

    lead_up: Plays
    board: SmallBoard
    advice: Advice

    @property
    def facts(self) -> Facts:
        _, squares, safe, climb = self.advice
        saved = {"after": squares + climb, "by_stopping": TRIES * squares, "by_rolling": safe * (squares + climb)}
        return self.advice._asdict() | saved | {"tries": TRIES}


def what_a_shape_is(deal: RaceDeal) -> list[Text | Figure]:
    return [elements.mark_figure(0, deal.say, ICON), Text(deal.words("is_saved"))]


@task(unfit=needs_stopping, two_way=True, reminders=[what_a_climber_is, what_a_shape_is])
def stop_by_a_rule(deal: RaceDeal) -> Problem | None:
    """Count the squares at risk, and stop if they are too many. One more roll would gain just where the rule says."""
    most = min(deal.rules.markers, MOST_CLIMBERS)
    columns = deal.rng.sample(deal.rules.columns, most - deal.yes)
    squares = deal.rng.choice(FEW_SQUARES if deal.yes else MANY_SQUARES)
    if not (board := _part_way_up(deal, columns, squares)) or not _next_roll_agrees(board.state, deal.yes):
        return None
    state, names = board.state, [deal.words(each) for each in ("i_stop", "i_roll")]
    facts = {"squares": squares, "climbs": climbs_of(state), "limit": TOO_MANY, "roll": deal.yes}
    facts |= {"slip": _rows_of(board), "board": _described(deal, board)}

    def draw() -> list[Block]:
        reason = side_by_side([words(deal.words("could_lose"), 30), box(squares, BOX)], gap=1)
        both = (side_by_side([art.tick_box(n == deal.yes), words(name, 10)], gap=1) for n, name in enumerate(names))
        choice = side_by_side([words(deal.words("so_i"), 8), *both], gap=0.5)
        picture = side_by_side([to_count(deal, board).picture, stack([reason, choice], gap=2.5)], gap=3)
        return [deal.figure(picture, facts, squares, names[deal.yes])]

    value, uses = {"squares": squares, "roll": deal.yes}, {("at risk", squares), rows_held(state)}
    return Problem(deal, _described(deal, board), facts, draw, value, uses=uses)


@task(unfit=needs_stopping, two_way=True, reminders=[what_a_climber_is, what_a_shape_is])
def who_stops(deal: RaceDeal) -> Problem | None:
    """Which of two players could lose more? Both climb the same columns, and she stands no higher than the other."""
    columns = deal.rng.sample(deal.rules.columns, min(deal.rules.markers, MOST_CLIMBERS))
    counts = sorted(deal.rng.sample(range(len(columns), MANY_SQUARES.stop), 2))
    safer, riskier = (_part_way_up(deal, columns, squares) for squares in counts)
    if not (safer and riskier) or _rows_of(riskier) > _rows_of(safer):
        return None
    boards, place = (safer, riskier) if deal.yes else (riskier, safer), int(deal.yes)
    names, counts = [deal.words("rival", place=n) for n in range(2)], [each.state.gained for each in boards]
    rivals = [{"name": name, "board": _described(deal, each)} for name, each in zip(names, boards, strict=True)]
    facts = {"name": names[place], "counts": counts, "rivals": rivals, "slip": [*map(_rows_of, boards)]}

    def rival(n: int) -> Picture:
        answer = stack([art.to_ring(words(names[n], 10, bold=True), n == place, 1), box(counts[n], BOX)], gap=1)
        return side_by_side([to_count(deal, boards[n]).picture, answer], gap=1.5)

    def draw() -> list[Block]:
        return [deal.figure(side_by_side([rival(0), rival(1)], gap=7), facts, *counts, names[place])]

    uses = {("rivals", *sorted(counts)), *(rows_held(each.state) for each in boards)}
    return Problem(deal, frozenset(_described(deal, each) for each in boards), facts, draw, counts, uses=uses)


@task(unfit=needs_stopping, two_way=True, reminders=[what_a_climber_is], widest=widest)
def why_stop(deal: RaceDeal) -> Problem | None:
    """Choose, and write a reason. The one shown done is a stop, whose reasons vary, so that it cannot be copied."""
    deal = deal.kind.deal(deal.level, deal.rng, not deal.yes)
    if not (choice := plain_choice(deal, Cell())):
        return None
    facts, say = choice.facts, deal.say

    def draw() -> list[Block]:
        chance = deal.words("safe_rolls", **facts)
        marks = Figure(safe_rolls(choice.advice.safe), chance)
        to_choose = beside([marks, *either(say, "stop", "roll", deal.yes)], choice.board, say)
        return [Text(chance), *to_choose, Blank(answer=deal.words("reason", **facts))]

    return _about(deal, choice, draw)


@task(unfit=needs_stopping, two_way=True, reminders=FOR_A_ROLL, widest=widest)
def stop_or_roll(deal: RaceDeal) -> Problem | None:
    """Which saves more squares in ten tries?"""
    if not (choice := _a_choice(deal, Cell())):
        return None

    def draw() -> list[Block]:
        figures = [Text(deal.words(each, **choice.facts)) for each in ("safe_rolls", "safe_climb")]
        return [*figures, *beside(either(deal.say, "stop", "roll", deal.yes), choice.board, deal.say)]

    return _about(deal, choice, draw)


def plain_choice(deal: RaceDeal, cell: Cell) -> Choice | None:
    """One that needs no multiplying: most rolls are safe and few squares are at risk, or else the opposite."""
    if not (choice := _a_choice(deal, cell)) or choice.board.state.claimed:
        return None
    _, squares, safe, _ = choice.advice
    is_plain = safe >= MOSTLY and squares < TOO_MANY if deal.yes else safe <= SELDOM and squares >= TOO_MANY
    return choice if is_plain else None


def safe_rolls(safe: int) -> Picture:
    """Ten rolls in two rows: a tick for each that is safe, and a bar for each bust."""
    marks = [art.padded(art.tick(MARK) if n < safe else art.blocked(MARK), MARK) for n in range(TRIES)]
    return stack((side_by_side(row, gap=1) for row in (marks[: TRIES // 2], marks[TRIES // 2 :])), gap=1)


def _a_choice(deal: RaceDeal, cell: Cell) -> Choice | None:
    """It never comes where stopping claims a column, which is worth more than squares."""
    lead_up, state = position(deal)
    columns = state.claimed.union(state.climbers)
    if not state.gained or state.topped or len(columns) > MOST_COLUMNS:
        return None
    board, advice = cut_down(state, columns, ROWS_SHOWN, keeps_saved=True, cell=cell), _advice(state)
    # What the picture leaves out must not change the answer.
    if not board or not advice or advice.roll != deal.yes or advice != _advice(board.state):
        return None
    return Choice(lead_up, board, advice)


def _about(deal: RaceDeal, choice: Choice, draw: Callable[[], list[Block]]) -> Problem:
    (*lead_up, last), value = choice.lead_up, "roll" if deal.yes else "stop"
    answer = played(last.before, last.roll, last.move.sums, stop=not deal.yes)
    uses = {("at risk", choice.advice.squares), ("safe", choice.advice.safe)}
    return Problem(deal, identity(choice.board), choice.facts, draw, value, lead_up, [answer], uses=uses)


def _part_way_up(deal: RaceDeal, columns: Sequence[Number], squares: int) -> SmallBoard | None:
    """Climbers below the tops of these columns, with so many squares at risk. At least one began from a shape."""
    rules, rng = deal.rules, deal.rng
    climbs = Counter([*columns, *rng.choices(columns, k=squares - len(columns))])
    spare = {column: min(rules.tops[column] - 1, LOW_ROWS) - climbs[column] for column in columns}
    if min(spare.values()) < 0:
        return None
    if not (saved := Rows.of({column: rng.randint(0, most) for column, most in spare.items()})):
        return None
    start, climbers = rules.start(), Rows({column: saved[column] + climbs[column] for column in columns})
    state = start._replace(saved=(saved, *start.saved[1:]), climbers=climbers)
    return SmallBoard.of(state, columns, lowest_rows(LOW_ROWS), NARROW_CELL)


def _next_roll_agrees(state: State, roll: bool) -> bool:
    """Whether one more roll surely gains on average, or else surely loses. A safe roll climbs two squares, or one."""
    rules = state.rules
    climb = 1 if roll and rules.need == "one" else 2
    return (odds.surviving_rolls(state) * (state.gained + climb) > odds.all_rolls(rules) * state.gained) == roll


def _described(deal: RaceDeal, board: SmallBoard) -> str:
    """All that a pupil sees of it, since its columns have no numbers."""
    state = board.state
    return deal.words("climbs_alt", places=[(row, state.saved[0][column]) for column, row in state.climbers.squares])


def _rows_of(board: SmallBoard) -> int:
    """What a pupil gets by counting saved squares too."""
    return sum(board.state.climbers.values())


@lru_cache(maxsize=4096)
def _advice(state: State) -> Advice | None:
    """None unless the round figures lead to the better choice, and leave some doubt about the next roll."""
    roll, chance = _is_better_to_roll(state), odds.surviving_rolls(state) / odds.all_rolls(state.rules)
    safe = round(TRIES * chance)
    if roll is None or not 0 < safe < TRIES:
        return None
    climb = round(odds.one_more_roll(state) / chance) - state.gained
    gain = safe * (state.gained + climb) - TRIES * state.gained
    return Advice(roll, state.gained, safe, climb) if climb and gain and (gain > 0) == roll else None


@lru_cache(maxsize=4096)
def _is_better_to_roll(state: State) -> bool | None:
    """None if it is unclear. The solver is asked only if one more roll is no gain."""
    stop, rolling = state.gained, odds.one_more_roll(state)
    if rolling <= stop:
        try:
            rolling = odds.Turn(QUICK).roll_value(state)
        except TooSlow:
            return None
    return rolling > stop if abs(rolling - stop) >= CLEAR else None
