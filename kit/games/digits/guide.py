"""The facts in Digits' guide."""

from collections.abc import Mapping

from kit.engine.dice import ways
from kit.games.digits import GAME, odds, small_board
from kit.games.digits.rules import DICE, Rules, State
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Picture, Rect, Shape, solid

CHART_SQUARE = 9.0


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    return {**GAME.variants, "gaps": {"line": "gaps"}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    through = {number: odds.lines_through(rules, number) for number in rules.cells}
    choices = [readings for roll in ways(DICE[rules.dice]) if len(readings := rules.readings(roll)) > 1]
    # The pair of squares whose difference is easiest to see; with no choice of dice, a middle square and a corner.
    pairs = choices or [[max(through, key=through.__getitem__), min(through, key=through.__getitem__)]]
    better, worse = sorted(
        max(pairs, key=lambda two: abs(through[two[0]] - through[two[1]])), key=lambda n: -through[n]
    )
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


def chart(rules: Rules, say: Say) -> Figure:
    through = [[odds.lines_through(rules, number) for number in row] for row in rules.grid]
    most, side = max(map(max, through)), len(through)
    square = CHART_SQUARE + (most > 99)
    shapes: list[Shape] = []
    for down, row in enumerate(through):
        for across, lines in enumerate(row):
            if lines >= 0.9 * most:
                shapes.append(Rect(across * square, down * square, square, square, solid(Ink.TINT)))
            shapes.append(Label((across + 0.5) * square, (down + 0.5) * square, str(lines), bold=lines == most))
    picture = Picture(
        side * square, side * square, [*shapes, *small_board.ruling(side, side, square, small_board.GRID_LINE)]
    )
    return Figure(picture, say("teacher.chart_alt", rows=through), "centre")
