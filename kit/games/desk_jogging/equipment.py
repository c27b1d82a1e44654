"""Desk-Jogging's things on the table. The mat, the picture rules and the scoresheet have files of their own."""

from kit.games.desk_jogging.mat import mat as board
from kit.games.desk_jogging.picture_rules import picture_rules, small_sign
from kit.games.desk_jogging.plays import sample_turn
from kit.games.desk_jogging.rules import DICE, Rules
from kit.games.desk_jogging.scoresheet import home_record, scoresheet
from kit.games.desk_jogging.world import band
from kit.maths.dice import Die
from kit.maths.groups import last_sum, sums
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Size, solid
from kit.pictures import art
from kit.pictures.dice import SMALL_DIE, dice_figure, die_picture
from kit.pictures.groups import with_sums
from kit.remembering import remembered
from kit.teaching.equipment import Pieces

__all__ = ["band", "board", "home_record", "illustration", "picture_rules", "pieces", "scoresheet", "supplies"]

COUNTERS_EACH = 4
SHAPE_SHARE = 0.86  # Of a counter.
STAR_SHARE = 0.48
CARD = Size(31, 37)


def illustration(rules: Rules, say: Say) -> list[Block]:
    _, roll, (_, groups), _ = sample_turn(rules)
    die = rules.maths.die
    words = Text(say("example.illustration", points=sum(roll), to_beat=last_sum(groups)))
    grouped = Figure(
        with_sums(groups, SMALL_DIE, small_sign, die), say("example.groups_alt", groups=groups, sums=sums(groups))
    )
    return [Panel([Strip([dice_figure(roll, say, SMALL_DIE, die), Figure(art.arrow(), ""), grouped, words], gap=4)])]


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    return {"dice": DICE * groups, "counters": 2 * rules.players * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    counters = [_counter(player, square) for player in range(rules.players) for _ in range(COUNTERS_EACH)]
    die = rules.maths.die
    cards = [_card(face, die) for _ in range(DICE) for face in die]
    return [
        Pieces(say("pieces.counters"), counters, say("labels.counters_alt")),
        Pieces(say("pieces.cards", lowest=min(die), highest=max(die)), cards, say("labels.cards_alt")),
    ]


@remembered
def _counter(player: int, square: float) -> Picture:
    """A medal, in the player's shape."""
    middle, is_triangle = square / 2, art.PLAYER_SHAPES[player] == "triangle"
    shape = art.player_mark(player, square * SHAPE_SHARE).centred(middle, middle)
    star = art.star(square * STAR_SHARE, solid(art.ON_A_PLAYER[player]))
    placed = star.centred(middle, square * 0.61, 0.75) if is_triangle else star.centred(middle, middle)
    return Picture(square, square, [shape, placed], shared=True)


@remembered
def _card(face: int, die: Die) -> Picture:
    """A card for one face. A pile with every face stands in for a die."""
    width, height = CARD
    frame = Rect(2, 2, width - 4, height - 4, Pen(Ink.ACCENT, Ink.TINT, 0.6), 3)
    number = Label(width / 2, height - 7, str(face), 18, bold=True, ink=Ink.ACCENT)
    return Picture(*CARD, [frame, die_picture(face, 20, die).centred(width / 2, 15.5), number], shared=True)
