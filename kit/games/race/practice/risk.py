"""Whose climbers are safer, by the ways that two dice make their columns."""

from kit.games.race import figures, odds
from kit.games.race.practice import RaceDeal, needs_stopping, what_a_climber_is
from kit.games.race.rules import Rules, Sums
from kit.games.race.small_board import SQUARE
from kit.messages import Message
from kit.page.blocks import Block, Columns, Figure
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
