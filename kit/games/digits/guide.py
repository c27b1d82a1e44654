"""The facts in Digits' guide."""

from collections.abc import Mapping

from kit.games.digits import GAME, odds
from kit.games.digits.rules import Rules, State
from kit.maths.grids import Square, numbers_on
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Rect, Shape, solid
from kit.pictures import grids

CHART_SQUARE, WIDE_CHART_SQUARE = 9.0, 10.0
NEARLY_THE_MOST = 0.9  # Squares with this share of the most lines are tinted.


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    return {**GAME.variants, "gaps": {"line": "gaps"}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    through, numbers = odds.lines_by_square(rules), rules.maths.numbers
    better, worse = _most_unlike(rules, through)
    row = rules.board.row(2)
    held, row_end = row[1 : rules.length], numbers.index(row[-1].number)
    threat = State(rules, (frozenset(held), frozenset()))
    return {
        "lines": odds.lines(rules),
        "most": max(through.values()),
        "fewest": min(through.values()),
        "better": {"number": better.number, "lines": through[better]},
        "worse": {"number": worse.number, "lines": through[worse]},
        "rolls": rules.roll_count,
        "ways_for_33": rules.maths.offers.get(33, 0),
        "ways_for_34": rules.maths.offers.get(34, 0),
        "held": numbers_on(held),
        "wins": numbers_on(odds.winning_squares(threat, 0)),
        "win_chance": float(odds.win_chance(threat, 0)),
        "round_the_edge": numbers[row_end - 1 : row_end + 2],
    }


def _most_unlike(rules: Rules, through: Mapping[Square, int]) -> tuple[Square, Square]:
    """The best and worst squares of the roll where they differ most in lines. With no choice, of the whole board."""
    choices = [squares for squares in map(rules.offered, rules.rolls) if len(squares) > 1] or [list(through)]
    lines = through.__getitem__
    ranked = [sorted(squares, key=lines, reverse=True) for squares in choices]
    best, *others = max(ranked, key=lambda squares: lines(squares[0]) - lines(squares[-1]))
    return best, min(others, key=lines)


def chart(rules: Rules, say: Say) -> Figure:
    board, through = rules.board, odds.lines_by_square(rules)
    most = max(through.values())
    side = CHART_SQUARE if most < 100 else WIDE_CHART_SQUARE
    shapes: list[Shape] = []
    for square in board.squares:
        place, lines = grids.area(board, square, side), through[square]
        if lines >= NEARLY_THE_MOST * most:
            shapes.append(Rect(*place, solid(Ink.TINT)))
        shapes.append(Label(*place.middle, str(lines), bold=lines == most))
    picture = grids.picture(board, [*shapes, *grids.empty(board, side)], side)
    return Figure(picture, say("teacher.chart_alt", rows=odds.lines_by_row(rules)), "centre")
