"""The rules of Digits in pictures. Each shows a roll or a position that the engine has played."""

from collections.abc import Sequence

from kit.games.digits import figures, winning_lines
from kit.games.digits.rules import Rules, State
from kit.games.digits.windows import window_round
from kit.maths.dice import Roll
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, Size, side_by_side, stack
from kit.pictures import art
from kit.teaching.equipment import RULE_PICTURE, PictureRules, RuleStep

SAMPLE_ROLLS: dict[str, Roll] = {"digits": (4, 7), "tens-ones": (40, 7), "six": (3, 5)}
ZEROS = (0, 0)
SQUARE = 13.0
COUNTER = 10.0
BLOCKED = 5.0
NUMBER = Size(7.6, 7.6)  # A tag for a number that the dice make.
LINES_ON_A_CARD = Size(32, 12)


def picture_rules(rules: Rules, say: Say) -> PictureRules:
    roll = SAMPLE_ROLLS[rules.dice]
    figure_for = {
        **_rolling(rules, roll, say),
        **_taking(rules.start(), roll, say),
        **({} if rules.dice == "six" else {"zeros": _made(rules, ZEROS, say)}),
        "win": winning_lines.figure(rules, RULE_PICTURE, say),
    }
    steps = [RuleStep(say(f"pictures.{name}"), figure) for name, figure in figure_for.items()]
    return PictureRules(say("pictures.goal"), steps, say("pictures.to_say"))


def illustration(rules: Rules, say: Say) -> list[Block]:
    roll = SAMPLE_ROLLS[rules.dice]
    readings = Text(say("example.readings", readings=rules.readings(roll)))
    lines = winning_lines.figure(rules, LINES_ON_A_CARD, say)
    return [Panel([Strip([figures.dice_figure(rules, roll, say), readings, lines], gap=3, align="centre")])]


def _rolling(rules: Rules, roll: Roll, say: Say) -> dict[str, Figure]:
    if rules.dice == "digits":  # The other steps leave room for only one.
        return {"roll_and_make": _made(rules, roll, say)}
    return {"roll": figures.dice_figure(rules, roll, say), "make": _made(rules, roll, say)}


def _taking(start: State, roll: Roll, say: Say) -> dict[str, Figure]:
    """The circle is always you. You roll the same on an empty board, after the other player has, and once more."""
    readings = start.rules.readings(roll)
    first = start.after(roll, readings[0])
    row = window_round(start.rules, readings[:1], 1, 3).numbers(start.rules)
    steps = {"take": _figure(side_by_side((_square(first, number) for number in row), 0), first, row, say)}
    last = start._replace(turns=1).after(roll, readings[0])
    if free := last.options(roll):
        last = last.after(roll, free[0])
        swap = side_by_side([_blocked(last, readings[0]), art.arrow(), _square(last, free[0])])
        steps["swap"] = _figure(swap, last, readings, say, blocked=readings[:1])
    lost = side_by_side((_blocked(last, number) for number in readings), 3)
    return steps | {"lose": _figure(lost, last.after(roll, None), readings, say, blocked=readings)}


def _figure(picture: Picture, state: State, shown: list[int], say: Say, blocked: Sequence[int] = ()) -> Figure:
    held = [sorted(each.intersection(shown)) for each in state.held]
    return Figure(picture, say("pictures.squares_alt", shown=shown, held=held, blocked=list(blocked)))


def _made(rules: Rules, roll: Roll, say: Say) -> Figure:
    """The dice, and an arrow to each number that they make."""
    readings, dice = rules.readings(roll), figures.dice(rules, roll)
    tags = stack((_tag(number) for number in readings), 1)
    width = min(RULE_PICTURE.width - dice.width - tags.width, 8)
    ends = [(n + 0.5) * tags.height / len(readings) for n in range(len(readings))]
    middle, pen = tags.height / 2, Pen(width=0.4)
    arrows = [
        shape for y in ends for shape in art.pointing((0.8, middle + (y - middle) / 4), (width - 0.7, y), pen, 1.3)
    ]
    picture = side_by_side([dice, Picture(width, tags.height, arrows), tags], 0)
    return Figure(picture, say("pictures.made_alt", roll=list(roll), readings=readings))


def _tag(number: int) -> Picture:
    width, height = NUMBER
    label = Label(width / 2, height / 2, str(number), 14 if number < 100 else 12, bold=True)
    return Picture(width, height, [Rect(0, 0, width, height, Pen(None, Ink.GOLD), 1.2), label])


def _square(state: State, number: int) -> Picture:
    middle, ink = SQUARE / 2, Ink.DARK
    shapes: list[Shape] = [Rect(0, 0, SQUARE, SQUARE, art.OUTLINE)]
    for player, held in enumerate(state.held):
        if number in held:
            shapes.append(art.player_mark(player, COUNTER).centred(middle, middle))
            ink = art.ON_A_PLAYER[player]
    return Picture(SQUARE, SQUARE, [*shapes, Label(middle, middle, str(number), 14, number in state.taken, ink)])


def _blocked(state: State, number: int) -> Picture:
    """With a no-entry sign on its corner."""
    over = BLOCKED * 0.35
    size = Size(SQUARE + over, SQUARE + 2 * over)
    sign = art.blocked(BLOCKED).centred(size.width - BLOCKED / 2, BLOCKED / 2)
    return Picture(*size, [_square(state, number).centred(SQUARE / 2, size.height / 2), sign])
