"""The facts in Digits' guide."""

from collections.abc import Mapping

from kit.games.digits import GAME, odds, small_board
from kit.games.digits.rules import DICE, Rules, State
from kit.maths.dice import ways
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Picture, Rect, Shape, solid

CHART_SQUARE, WIDE_CHART_SQUARE = 9.0, 10.0
NEARLY_THE_MOST = 0.9  # Squares with this share of the most lines are tinted.


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    return {**GAME.variants, "gaps": {"line": "gaps"}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    through = odds.lines_by_square(rules)
    better, worse = _most_unlike(rules, through)
    held = rules.grid[2][1 : rules.length]
    threat = State(rules, (frozenset(held), frozenset()))
    row_end = rules.grid[2][-1]
    return {
        "lines": odds.lines(rules),
        "most": max(through.values()),
        "fewest": min(through.values()),
        "better": {"number": better, "lines": through[better]},
        "worse": {"number": worse, "lines": through[worse]},
        "rolls": odds.all_rolls(rules),
        "ways_for_33": sum(odds.rolls_offering(rules, [33]).values()),
        "ways_for_34": sum(odds.rolls_offering(rules, [34]).values()),
        "held": held,
        "wins": odds.winning_squares(threat, 0),
        "win_chance": float(odds.win_chance(threat, 0)),
        "round_the_edge": [row_end - 1, row_end, min(number for number in rules.cells if number > row_end)],
    }


def _most_unlike(rules: Rules, through: Mapping[int, int]) -> list[int]:
    """Of a roll's two squares, the pair whose lines differ most, better first. With no choice, of any two squares."""
    lines = through.__getitem__
    pairs = [readings for roll in ways(DICE[rules.dice]) if len(readings := rules.readings(roll)) > 1]
    if not pairs:
        return [max(through, key=lines), min(through, key=lines)]
    return sorted(max(pairs, key=lambda pair: abs(lines(pair[0]) - lines(pair[1]))), key=lines, reverse=True)


def chart(rules: Rules, say: Say) -> Figure:
    through = [[odds.lines_through(rules, number) for number in row] for row in rules.grid]
    most, side = max(map(max, through)), len(through)
    square = CHART_SQUARE if most < 100 else WIDE_CHART_SQUARE
    shapes: list[Shape] = []
    for down, row in enumerate(through):
        for across, lines in enumerate(row):
            if lines >= NEARLY_THE_MOST * most:
                shapes.append(Rect(across * square, down * square, square, square, solid(Ink.TINT)))
            shapes.append(Label((across + 0.5) * square, (down + 0.5) * square, str(lines), bold=lines == most))
    picture = Picture(side * square, side * square, [*shapes, *small_board.ruling(side, side, square)])
    return Figure(picture, say("teacher.chart_alt", rows=through), "centre")
