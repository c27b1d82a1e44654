"""Desk-Jogging's things on the table. The mat, the picture rules and the scoresheet have files of their own."""

from kit.games.desk_jogging.mat import mat as board
from kit.games.desk_jogging.picture_rules import picture_rules, summed, worth_of_a_die
from kit.games.desk_jogging.plays import sample_turn
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.scoresheet import home_record, scoresheet
from kit.maths.groups import DICE, last_sum, sums
from kit.maths.worth import Worth
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Size, digits_height, solid
from kit.pictures import art, elements
from kit.pictures.dice import SMALL_DIE, dice_figure, die_picture
from kit.pictures.spinner import spinner_for
from kit.pictures.worth import room_up_to
from kit.remembering import remembered
from kit.teaching.equipment import Pieces

__all__ = ["board", "home_record", "illustration", "picture_rules", "pieces", "scoresheet", "supplies"]

COUNTERS_EACH = 4
SHAPE_SHARE = 0.86  # Of a counter.
STAR_SHARE = 0.48
CARD = Size(31, 37)
MOST_CARDS = 10  # In a pile. Dice with more faces are spinners.
SPINNER = 92.0
SPINNER_SCALE = 1.5  # Its numerals then suit large print.
SPINNERS = 2


def illustration(rules: Rules, say: Say) -> list[Block]:
    _, roll, (_, groups), _ = sample_turn(rules)
    worth = rules.worth
    words = Text(say("example.illustration", points=worth.of(sum(roll)), to_beat=worth.of(last_sum(groups))))
    alt = say("example.groups_alt", groups=worth.of_groups(groups), sums=worth.of_each(sums(groups)))
    if worth.is_plain:
        start, grouped = dice_figure(roll, say, SMALL_DIE, worth.die), Figure(summed(groups, SMALL_DIE, worth), alt)
        return [Panel([Strip([start, Figure(art.arrow(), ""), grouped, words], gap=4)])]
    one_die = worth_of_a_die(roll[-1], SMALL_DIE, worth, say)
    return [Panel([Strip([one_die, Figure(summed(groups, SMALL_DIE, worth), alt), words], gap=6)])]


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    return {"dice": DICE * groups, "counters": 2 * rules.players * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    counters = [_counter(player, square) for player in range(rules.players) for _ in range(COUNTERS_EACH)]
    return [Pieces(say("pieces.counters"), counters, say("labels.counters_alt")), _for_dice(rules.worth, say)]


def _for_dice(worth: Worth, say: Say) -> Pieces:
    """What stands in for the dice."""
    die = worth.die
    if len(die) > MOST_CARDS:
        wheel = art.scaled(spinner_for(die, (SPINNER - 4) / SPINNER_SCALE), SPINNER_SCALE)
        spinner = elements.piece(wheel, SPINNER, SPINNER)
        return Pieces(say("homework.spinner"), [spinner] * SPINNERS, say("homework.spinner_alt"))
    cards = [_card(face, worth) for _ in range(DICE) for face in die]
    return Pieces(say("pieces.cards", lowest=min(die), highest=max(die)), cards, say("labels.cards_alt"))


@remembered
def _counter(player: int, square: float) -> Picture:
    """A medal, in the player's shape."""
    middle, is_triangle = square / 2, art.PLAYER_SHAPES[player] == "triangle"
    shape = art.player_mark(player, square * SHAPE_SHARE).centred(middle, middle)
    star = art.star(square * STAR_SHARE, solid(art.ON_A_PLAYER[player]))
    placed = star.centred(middle, square * 0.61, 0.75) if is_triangle else star.centred(middle, middle)
    return Picture(square, square, [shape, placed], shared=True)


@remembered
def _card(face: int, worth: Worth) -> Picture:
    """A card for one face, with its worth. A pile with every face stands in for a die."""
    width, height = CARD
    frame = Rect(2, 2, width - 4, height - 4, Pen(Ink.ACCENT, Ink.TINT, 0.6), 3)
    text = worth.written(face)
    deeper = room_up_to(worth, max(worth.die), 18).height - digits_height("0", 18)  # Fractions take room from the die.
    number = Label(width / 2, height - 7 - deeper / 2, text, 18, bold=True, ink=Ink.ACCENT)
    die = die_picture(face, 20 - deeper * 0.45, worth.die).centred(width / 2, 15.5 - deeper * 0.6)
    return Picture(*CARD, [frame, die, number], shared=True)
