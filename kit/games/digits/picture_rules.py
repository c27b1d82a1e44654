"""The rules of Digits in pictures. Each shows a roll or a position that the engine has played."""

from collections.abc import Sequence
from dataclasses import replace

from kit.games.digits import formula_rules, small_board, winning_lines
from kit.games.digits.rules import Rules, State
from kit.games.digits.workings import sample_roll
from kit.maths.dice import ONE_TO_TEN, Roll
from kit.maths.grids import Square, numbers_on
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.page.shapes import PUPIL_TYPE, Label, Pen, Picture, Rect, Size, side_by_side, stack
from kit.pictures import art, grids
from kit.pictures.dice import roll_figure
from kit.remembering import remembered
from kit.teaching.equipment import RULE_PICTURE, PictureRules, RuleStep, WideStep

ZEROS = (0, 0)
SQUARE = 13.0
ROUND_A_COUNTER = 3.0
BLOCKED = 5.0
LINES_ON_A_CARD = Size(32, 12)

Figures = dict[str, Figure]  # Each step's picture, by the name of its words.


@remembered
def picture_rules(rules: Rules, say: Say) -> PictureRules:
    roll, first = sample_roll(rules), None
    taking = _taking(rules.start(), roll, say)
    if not rules.make:
        figures = _with_digits(rules, roll, taking, say)
    elif made := formula_rules.in_one_picture(rules, say):
        figures = {"roll": formula_rules.the_roll(rules, say), "make": made, **_or_nothing(rules, taking, say)}
    else:
        figures, first = _or_nothing(rules, taking, say), _in_one_step(rules, say)
    figures["win"] = winning_lines.figure(rules, RULE_PICTURE, say)
    steps = [RuleStep(say(f"pictures.{name}"), figure) for name, figure in figures.items()]
    to_say = say("pictures.to_say", sentence=formula_rules.to_say(rules.maths))
    return PictureRules(say("pictures.goal"), steps, to_say, first)


def illustration(rules: Rules, say: Say) -> list[Block]:
    roll, lines = sample_roll(rules), winning_lines.figure(rules, LINES_ON_A_CARD, say)
    if rules.make:
        apart = replace(lines, picture=art.padded(lines.picture, lines.picture.width + 14))
        return [Panel([Strip([*formula_rules.in_a_row(rules, say, 9), apart], gap=3, align="centre")])]
    readings = Text(say("example.readings", readings=rules.readings(roll)))
    return [Panel([Strip([roll_figure(roll, rules.maths.dice, say), readings, lines], gap=3, align="centre")])]


def _with_digits(rules: Rules, roll: Roll, taking: Figures, say: Say) -> Figures:
    """The steps of the published game."""
    made, has_zeros = _made(rules, roll, say), bool(rules.offered(ZEROS))
    figures = {"roll": roll_figure(roll, rules.maths.dice, say), "make": made}
    if rules.has_choice and has_zeros:  # A step for each of those leaves room for only one here.
        figures = {"roll_and_make": made}
    return figures | taking | ({"zeros": _made(rules, ZEROS, say)} if has_zeros else {})


def _in_one_step(rules: Rules, say: Say) -> WideStep:
    items = formula_rules.in_a_row(rules, say)
    if rules.maths.die == ONE_TO_TEN:
        items.append(Text(say("pictures.zero_is_ten"), "subheading"))
    return WideStep(say("pictures.roll_and_make"), items)


def _or_nothing(rules: Rules, taking: Figures, say: Say) -> Figures:
    """Where a roll may make nothing, that takes the place of the step that a player could best guess."""
    if not rules.blank_roll:
        return taking
    nothing = formula_rules.making_nothing(rules, rules.blank_roll, say)
    return {"take": taking["take"], "lose": taking["lose"], "nothing": nothing}


def _taking(start: State, roll: Roll, say: Say) -> Figures:
    """One roll: on an empty board, after the other player has had it, and when nothing is free."""
    rules = start.rules
    pictured = [each.number for each in formula_rules.shown_workings(rules)] if rules.make else []
    offered = sorted(rules.offered(roll), key=lambda square: square.number not in pictured)
    fitting = int(RULE_PICTURE.width / _size(start).width)
    first, row = start.after(roll, offered[0]), rules.board.window_round(offered[:1], 1, fitting).squares
    steps = {"take": _figure(side_by_side((_square(first, square) for square in row), 0), first, row, say)}
    last, shown = start._replace(turns=1).after(roll, offered[0]), [offered[0]]
    if free := offered[1:]:
        shown.append(next((each for each in free if each.number != offered[0].number), free[0]))
        last = last.after(roll, shown[1])
        swap = side_by_side([_blocked(last, shown[0]), art.arrow(), _square(last, shown[1])])
        if swap.width <= RULE_PICTURE.width:
            steps["swap"] = _figure(swap, last, shown, say, blocked=shown[:1])
    lost = side_by_side((_blocked(last, square) for square in shown), 3)
    if lost.width > RULE_PICTURE.width:
        lost, shown = _blocked(last, shown[0]), shown[:1]
    return steps | {"lose": _figure(lost, last, shown, say, blocked=shown)}


def _figure(
    picture: Picture, state: State, shown: Sequence[Square], say: Say, blocked: Sequence[Square] = ()
) -> Figure:
    held = [numbers_on(sorted(each.intersection(shown))) for each in state.held]
    return Figure(picture, say("pictures.squares_alt", shown=numbers_on(shown), held=held, blocked=numbers_on(blocked)))


def _made(rules: Rules, roll: Roll, say: Say) -> Figure:
    """The dice, and an arrow to each number that they make."""
    readings, dice = rules.readings(roll), roll_figure(roll, rules.maths.dice, say).picture
    tags = stack((grids.tag(rules.maths.written(number)) for number in readings), 1)
    width = min(RULE_PICTURE.width - dice.width - tags.width, 8)
    ends = [(n + 0.5) * tags.height / len(readings) for n in range(len(readings))]
    middle, pen = tags.height / 2, Pen(width=0.4)
    arrows = [
        shape for y in ends for shape in art.pointing((0.8, middle + (y - middle) / 4), (width - 0.7, y), pen, 1.3)
    ]
    picture = side_by_side([dice, Picture(width, tags.height, arrows), tags], 0)
    return Figure(picture, say("pictures.made_alt", roll=list(roll), readings=readings))


def _size(state: State) -> Size:
    """Of a square in a rule's picture."""
    small = grids.small_square(state.rules.board)
    return Size(max(SQUARE, small.width + ROUND_A_COUNTER / 2), SQUARE)


def _square(state: State, square: Square) -> Picture:
    size, holder, small = _size(state), state.holder(square), grids.small_square(state.rules.board)
    middle, frame = (size.width / 2, size.height / 2), Rect(0, 0, *size, art.OUTLINE)
    points = 14 if small.width == grids.SMALL_SQUARE else PUPIL_TYPE
    if holder is None:
        return Picture(*size, [frame, Label(*middle, square.label, points)])
    counter = Size(*(max(SQUARE - ROUND_A_COUNTER, each) for each in grids.inside(small)))
    return Picture(*size, [frame, *small_board.counter(holder, square, middle, counter, points)])


def _blocked(state: State, square: Square) -> Picture:
    """A square with a no-entry sign on its corner."""
    over, plain = BLOCKED * 0.35, _square(state, square)
    size = Size(plain.width + over, plain.height + 2 * over)
    sign = art.blocked(BLOCKED).centred(size.width - BLOCKED / 2, BLOCKED / 2)
    return Picture(*size, [plain.centred(plain.width / 2, size.height / 2), sign])
