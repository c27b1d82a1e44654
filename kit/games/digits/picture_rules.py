"""The rules of Digits in pictures. Each shows a roll or a position that the engine has played."""

from collections.abc import Sequence

from kit.games.digits import small_board, winning_lines
from kit.games.digits.plays import sample_roll
from kit.games.digits.rules import Rules, State
from kit.maths.dice import Roll
from kit.maths.grids import Square, numbers_on
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Size, side_by_side, stack
from kit.pictures import art, grids
from kit.pictures.dice import roll_figure
from kit.remembering import remembered
from kit.teaching.equipment import RULE_PICTURE, PictureRules, RuleStep

ZEROS = (0, 0)
SQUARE = 13.0
COUNTER = 10.0
BLOCKED = 5.0
NUMBER = Size(7.6, 7.6)  # A tag for a number that the dice make.
LINES_ON_A_CARD = Size(32, 12)


@remembered
def picture_rules(rules: Rules, say: Say) -> PictureRules:
    roll = sample_roll(rules)
    made, has_zeros = _made(rules, roll, say), not rules.make and bool(rules.offered(ZEROS))
    figures = {"roll": roll_figure(roll, rules.maths.dice, say), "make": made}
    if rules.has_choice and has_zeros:  # A step for each of those leaves room for only one here.
        figures = {"roll_and_make": made}
    figures |= _taking(rules.start(), roll, say)
    if has_zeros:
        figures["zeros"] = _made(rules, ZEROS, say)
    figures["win"] = winning_lines.figure(rules, RULE_PICTURE, say)
    steps = [RuleStep(say(f"pictures.{name}"), figure) for name, figure in figures.items()]
    return PictureRules(say("pictures.goal"), steps, say("pictures.to_say"))


def illustration(rules: Rules, say: Say) -> list[Block]:
    roll = sample_roll(rules)
    readings = Text(say("example.readings", readings=rules.readings(roll)))
    lines = winning_lines.figure(rules, LINES_ON_A_CARD, say)
    return [Panel([Strip([roll_figure(roll, rules.maths.dice, say), readings, lines], gap=3, align="centre")])]


def _taking(start: State, roll: Roll, say: Say) -> dict[str, Figure]:
    """One roll, played three times: on an empty board, after the other player has had it, and when nothing is free."""
    offered = start.rules.offered(roll)
    first, row = start.after(roll, offered[0]), start.rules.board.window_round(offered[:1], 1, 3).squares
    steps = {"take": _figure(side_by_side((_square(first, square) for square in row), 0), first, row, say)}
    last = start._replace(turns=1).after(roll, offered[0])
    if free := last.options(roll):
        last = last.after(roll, free[0])
        swap = side_by_side([_blocked(last, offered[0]), art.arrow(), _square(last, free[0])])
        steps["swap"] = _figure(swap, last, offered, say, blocked=offered[:1])
    lost = side_by_side((_blocked(last, square) for square in offered), 3)
    return steps | {"lose": _figure(lost, last.after(roll, None), offered, say, blocked=offered)}


def _figure(
    picture: Picture, state: State, shown: Sequence[Square], say: Say, blocked: Sequence[Square] = ()
) -> Figure:
    held = [numbers_on(sorted(each.intersection(shown))) for each in state.held]
    return Figure(picture, say("pictures.squares_alt", shown=numbers_on(shown), held=held, blocked=numbers_on(blocked)))


def _made(rules: Rules, roll: Roll, say: Say) -> Figure:
    """The dice, and an arrow to each number that they make."""
    readings, dice = rules.readings(roll), roll_figure(roll, rules.maths.dice, say).picture
    tags = stack((_tag(rules.maths.written(number)) for number in readings), 1)
    width = min(RULE_PICTURE.width - dice.width - tags.width, 8)
    ends = [(n + 0.5) * tags.height / len(readings) for n in range(len(readings))]
    middle, pen = tags.height / 2, Pen(width=0.4)
    arrows = [
        shape for y in ends for shape in art.pointing((0.8, middle + (y - middle) / 4), (width - 0.7, y), pen, 1.3)
    ]
    picture = side_by_side([dice, Picture(width, tags.height, arrows), tags], 0)
    return Figure(picture, say("pictures.made_alt", roll=list(roll), readings=readings))


def _tag(number: str) -> Picture:
    width, height = NUMBER
    label = Label(width / 2, height / 2, number, grids.type_size(number), bold=True)
    return Picture(width, height, [Rect(0, 0, width, height, Pen(None, Ink.GOLD), 1.2), label])


def _square(state: State, square: Square) -> Picture:
    middle, holder = (SQUARE / 2, SQUARE / 2), state.holder(square)
    frame = Rect(0, 0, SQUARE, SQUARE, art.OUTLINE)
    if holder is None:
        return Picture(SQUARE, SQUARE, [frame, Label(*middle, square.label, 14)])
    return Picture(SQUARE, SQUARE, [frame, *small_board.counter(holder, square, middle, COUNTER, 14)])


def _blocked(state: State, square: Square) -> Picture:
    """A square with a no-entry sign on its corner."""
    over = BLOCKED * 0.35
    size = Size(SQUARE + over, SQUARE + 2 * over)
    sign = art.blocked(BLOCKED).centred(size.width - BLOCKED / 2, BLOCKED / 2)
    return Picture(*size, [_square(state, square).centred(SQUARE / 2, size.height / 2), sign])
