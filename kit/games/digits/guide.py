"""The facts in Digits' guide."""

from collections.abc import Iterable, Mapping
from random import Random

from kit.games.digits import GAME, odds, small_board, workings
from kit.games.digits.rules import Rules, State
from kit.maths.grids import Square, numbers_on
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Rect, Shape, solid
from kit.pictures import grids
from kit.tasks.needs import is_only_read
from kit.tasks.workings import on_one_line

CHART_SQUARE, WIDE_CHART_SQUARE = 9.0, 10.0
MOST_LISTED = 4
NEARLY_THE_MOST = 0.9  # Squares with this share of the most lines are tinted.


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    return {**GAME.variants, "gaps": {"line": "gaps"}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    through, offers = odds.lines_by_square(rules), rules.maths.offers
    better, worse = _most_unlike(rules, through)
    threat, on_the_board = _threat(rules), sorted({*numbers_on(rules.board.squares)})

    def named(squares: Iterable[Square]) -> list[str]:
        return [small_board.named(each, rules.board, say) for each in squares]

    def about(square: Square) -> Mapping[str, object]:
        return {"number": square.number, "square": named([square])[0], "lines": through[square]}

    def rolled(number: Number) -> Mapping[str, object]:
        way = workings.any_plain_way(rules.maths, number, Random(0))
        return {"number": number, "rolls": offers[number], "dice": list(way.dice), "working": on_one_line(way)}

    held, wins = sorted(threat.held[0]), odds.winning_squares(threat, 0)
    return {
        "lines": odds.lines(rules),
        "most": max(through.values()),
        "fewest": min(through.values()),
        "better": about(better),
        "worse": about(worse),
        "has_choice": rules.has_choice,
        "rolls": rules.roll_count,
        "blank_rolls": odds.blank_rolls(rules),
        "ways_for_33": offers.get(33, 0),
        "ways_for_34": offers.get(34, 0),
        "likeliest": rolled(max(on_the_board, key=offers.__getitem__)),
        "rarest": rolled(min(reversed(on_the_board), key=offers.__getitem__)),
        "puzzle": rolled(on_the_board[len(on_the_board) * 2 // 3]),
        "held": numbers_on(held),
        "wins": numbers_on(wins),
        "held_squares": named(held),
        "winning_squares": named(wins),
        "win_chance": float(odds.win_chance(threat, 0)),
        "round_the_edge": _round_the_edge(rules),
        "is_only_read": is_only_read(rules.maths),
        "board": _about_the_board(rules),
        "launch": _launch(rules),
    }


def _threat(rules: Rules) -> State:
    """The first player lacks one square of a line. Its ends are free, if the third row is long enough."""
    held = rules.board.row(2)[1 : rules.length]
    if len(held) < rules.length - 1:
        held = sorted(rules.tracks[0])[: rules.length - 1]
    return State(rules, (frozenset(held), frozenset()))


def _round_the_edge(rules: Rules) -> list[Number]:
    """The last two numbers of the third row, and the number after them."""
    numbers, row = rules.maths.numbers, rules.board.row(2) or rules.in_order
    row_end = numbers.index(row[-1].number)
    return list(numbers[max(row_end - 1, 0) : row_end + 2])


def _about_the_board(rules: Rules) -> Mapping[str, object]:
    board = rules.board
    along, down = board.steps or (0, 0)
    return {
        "numbers": len({*numbers_on(board.squares)}),
        "is_in_order": board.is_in_order,
        "has_even_steps": bool(board.steps),
        "along": along,
        "to_next_row": max(down, -down),
        "rises": down < 0,
    }


def _launch(rules: Rules) -> Mapping[str, object]:
    """A roll to show the class, and some of what it makes."""
    roll = workings.sample_roll(rules)
    numbers = sorted({*numbers_on(rules.offered(roll))})
    shown = (workings.working_for(rules.maths, roll, number) for number in numbers[:MOST_LISTED])
    listed = [
        f"{on_one_line(each)}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{rules.maths.written(each.number)}" for each in shown
    ]
    return {"roll": list(roll), "count": len(numbers), "workings": listed, "has_more": len(numbers) > MOST_LISTED}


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
