"""Problems on whether to stop or roll again."""

from functools import lru_cache
from math import floor

from kit.engine.odds import TooSlow
from kit.engine.steps import Facts
from kit.games.race import figures, odds
from kit.games.race.practice import FOR_A_ROLL, RaceDeal, needs_stopping, played, what_a_climber_is
from kit.games.race.practice.excerpts import (
    MOST_COLUMNS,
    beside,
    cut_down,
    either,
    free_count,
    identity,
    position,
    widest,
)
from kit.games.race.rules import Rules, State, Sums
from kit.games.race.small_board import SQUARE
from kit.messages import Message
from kit.page.blocks import Block, Columns, Figure, Strip
from kit.page.shapes import Ink, Label, Picture, Place, Rect, Size, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.ways import sums_grid
from kit.remembering import remembered
from kit.tasks.needs import needs_ordinary_sums
from kit.tasks.ways import count_of_ways
from kit.teaching.practice import WHOLE, Problem, task

MOST_CLIMBERS = 3  # With more, there is too much to count.
CLEARLY_MORE = 2  # Ways.
ROOM_FOR_A_DOUBLE = 3  # In a lower column the top would matter too.
CHART_CELL = Size(5.6, 5.0)
BOX = 9.0
SIDE = 48.0  # The width of one player's boxes.

ROWS_SHOWN = 6
QUICK = 200  # Positions that the solver may visit for one problem.
CLEAR = 0.1  # The least gap between stopping and rolling, in squares, that is worth asking about.


def needs_little_to_count(deal: RaceDeal) -> Message | None:
    if deal.rules.markers > MOST_CLIMBERS:
        return Message("problems.too_much_to_count", most=MOST_CLIMBERS)
    return needs_stopping(deal) or needs_ordinary_sums(deal)


@task(unfit=needs_little_to_count, two_way=True, width=WHOLE, reminders=[what_a_climber_is])
def who_is_safer(deal: RaceDeal) -> Problem | None:
    """Whose climbers are safer? It is asked only where counting two dice's ways agrees with four dice's chances."""
    rules, say = deal.rules, deal.say
    one, other = (tuple(sorted(deal.rng.sample(rules.columns, rules.markers))) for _ in range(2))
    riskier, safer = sorted((one, other), key=lambda columns: count_of_ways(deal, *columns))
    is_clear = count_of_ways(deal, *safer) - count_of_ways(deal, *riskier) >= CLEARLY_MORE
    if not is_clear or min(rules.tops[column] for column in one + other) < ROOM_FOR_A_DOUBLE:
        return None
    if _safe_rolls(rules, safer) <= _safe_rolls(rules, riskier):
        return None
    rivals = (safer, riskier) if deal.yes else (riskier, safer)
    names = [say("practice.rival", place=place) for place in range(2)]

    def draw() -> list[Block]:
        chart = Figure(sums_grid(deal.maths.die, CHART_CELL), say("practice.chart_alt"), "centre")
        sides = [
            _ways_to_count(deal, columns, name, columns == safer) for columns, name in zip(rivals, names, strict=True)
        ]
        both = Columns(sides, [0, 0], narrowest=SIDE)
        return [Columns([[chart], [both]], [chart.picture.width, 0], narrowest=2 * SIDE, centred=True)]

    ways = [[count_of_ways(deal, column) for column in columns] for columns in rivals]
    counts = [{"name": name, "ways": each, "total": sum(each)} for name, each in zip(names, ways, strict=True)]
    facts = {"safer": names[rivals.index(safer)], "rivals": counts}
    value = {"safer": list(safer), "ways": [*map(sum, ways)]}
    return Problem(deal, frozenset(rivals), facts, draw, value)


@task(unfit=needs_stopping, two_way=True, reminders=FOR_A_ROLL, widest=widest)
def stop_or_roll(deal: RaceDeal) -> Problem | None:
    """Which saves more squares? It is never asked where stopping claims a column, which is worth more than squares."""
    (lead_up, state), say = position(deal), deal.say
    columns = state.claimed.union(state.climbers)
    if not state.gained or state.topped or len(columns) > MOST_COLUMNS:
        return None
    excerpt, facts = cut_down(state, columns, ROWS_SHOWN, keeps_saved=True), _stop_or_roll(state)
    # What the picture leaves out must not change the answer.
    if not excerpt or not facts or facts["roll"] != deal.yes or facts != _stop_or_roll(excerpt.state):
        return None

    def draw() -> list[Block]:
        return beside([Strip(free_count(state, say), gap=1.5), *either(say, "stop", "roll", deal.yes)], excerpt, say)

    last = lead_up[-1]
    answer = played(last.before, last.roll, last.move.sums, stop=not deal.yes)
    return Problem(deal, identity(excerpt), facts, draw, "roll" if deal.yes else "stop", lead_up[:-1], [answer])


@remembered
def _safe_rolls(rules: Rules, columns: Sums) -> int:
    return odds.surviving_rolls(odds.far_below_the_top(rules, columns))


def _ways_to_count(deal: RaceDeal, columns: Sums, name: str, is_safer: bool) -> list[Block]:
    """Each climber on its column, over a box for the ways to make that sum."""
    say, ways = deal.say, [count_of_ways(deal, column) for column in columns]
    signs = ["+"] * (len(columns) - 1) + ["="]
    parts = []
    for column, count, sign in zip(columns, ways, signs, strict=True):
        square = Picture(BOX, 8, [Rect(0, 0, BOX, 8, SQUARE, 1), figures.climber(6.4).centred(BOX / 2, 4)])
        number = Picture(BOX, 4.5, [Label(BOX / 2, 2, str(column), bold=True, ink=Ink.ACCENT)])
        parts += [stack([square, number, art.writing_box(BOX, answer=count)], gap=1), art.sign(sign)]
    parts.append(art.writing_box(BOX, answer=sum(ways)))
    height = parts[0].height
    on_one_line = [
        Picture(part.width, height, [Place(0, height - max(part.height, (art.WRITING_HEIGHT + part.height) / 2), part)])
        for part in parts
    ]
    alt, answers = say("practice.ways_alt", columns=list(columns)), elements.answer_alt(say, *ways, sum(ways))
    figure = Figure(side_by_side(on_one_line, gap=0.7), alt, answer_alt=answers)
    return [figure, elements.tick_boxes(say, name, right=0 if is_safer else None)]


@lru_cache(maxsize=4096)
def _stop_or_roll(state: State) -> Facts | None:
    """The better choice and its figures, or None if it is unclear. The solver is asked only if one roll is no gain."""
    stop, rolling = state.gained, odds.one_more_roll(state)
    if rolling <= stop:
        try:
            rolling = odds.Turn(QUICK).roll_value(state)
        except TooSlow:
            return None
    if abs(rolling - stop) < CLEAR:
        return None
    # Rounded down where the key says "at least".
    tenths = (floor(rolling * 10) if rolling > stop else round(rolling * 10)) / 10
    survive = odds.surviving_rolls(state) / odds.all_rolls(state.rules)
    return {"roll": rolling > stop, "squares": stop, "rolling": tenths, "survive": survive}
