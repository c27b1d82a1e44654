"""Race's things on the table."""

from functools import partial

from kit.games.race import figures, moments
from kit.games.race.equipment import camp
from kit.games.race.equipment.grid import board, home_record
from kit.games.race.equipment.pictures import picture_rules
from kit.games.race.equipment.record import scoresheet
from kit.games.race.rolls import has_a_choice, has_misses
from kit.games.race.rules import Rules
from kit.maths.formulas import Formula
from kit.maths.making import Maths
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.page.shapes import Circle, Line, Pen, Picture, solid
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure
from kit.pictures.equations import formula_terms, in_lines, letter_die
from kit.pictures.spinner import spinner_for
from kit.remembering import remembered
from kit.teaching.equipment import Pieces

__all__ = ["board", "home_record", "illustration", "picture_rules", "pieces", "scoresheet", "supplies"]

PIECE = 5.0
MOST_CARDS = 32
SPINNER = 84.0
SHAPE_SHARE = 0.84  # Of a square.
# For each player's shape: how large a mountain it holds, and how far down that stands.
EMBLEMS = ((0.52, 0.46), (0.54, 0.5), (0.33, 0.66), (0.38, 0.45))


def illustration(rules: Rules, say: Say) -> list[Block]:
    """The rule card's picture: a roll and its split, over the pieces that the card names."""
    named = {
        **({} if rules.one_roll else {say("example.marker"): figures.climber(PIECE)}),
        say("pictures.your_shape"): art.player_mark(0, PIECE),
        say("pictures.flag"): figures.flag(PIECE),
    }
    maths = rules.maths
    roll = dice_figure(moments.sample_roll(rules), say, figures.legible(maths, figures.DIE), maths.die)
    split = figures.split_figure(maths, moments.sample_split(rules), say)
    legend: list[Text | Figure] = []
    for words, picture in named.items():
        legend += [Figure(picture, ""), Text(words)]
    shown: list[Block] = [Strip([roll, Figure(art.arrow(), ""), split])]
    if len(maths.formula.recipes) > 1 or has_a_choice(maths):
        shown.append(_each_recipe(maths, say))
    if has_misses(maths):
        shown.append(Text(say("example.misses")))
    return [Panel([*shown, Strip(legend)])]


def _each_recipe(maths: Maths, say: Say) -> Strip:
    """The formula with a lettered die in each place, for a player who has to choose."""
    items: list[Text | Figure] = []
    for recipe in maths.formula.recipes:
        picture = in_lines(formula_terms(recipe, say, partial(letter_die, size=figures.DIE), art.sign), gap=0.6)
        alt = say("tasks/making.recipe_alt", recipe=Formula((recipe,)).written)
        items += [Text(say("practice.or") if items else say("example.you_choose")), Figure(picture, alt)]
    return Strip(items)


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    each = {"dice": len(rules.dice), "markers": rules.markers, "counters": len(rules.columns) * rules.players}
    return {thing: count * groups for thing, count in each.items()}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    counters = [_counter(player, square) for player in range(rules.players) for _ in rules.columns]
    climbers = [] if rules.one_roll else [_climber(square)] * rules.markers
    return [Pieces(say("pieces.counters"), [*counters, *climbers], say("labels.counters_alt")), _for_dice(rules, say)]


def _for_dice(rules: Rules, say: Say) -> Pieces:
    """A pile of cards for each die, or a spinner where that would be too many cards."""
    die = rules.maths.die
    if len(die) * len(rules.dice) <= MOST_CARDS:
        cards = elements.die_cards(len(rules.dice), die)
        return Pieces(say("pieces.cards", faces=die), cards, say("labels.cards_alt"))
    wheel = elements.piece(spinner_for(die, SPINNER), SPINNER + 6, SPINNER + 6)
    return Pieces(say("homework.spinner"), [wheel] * 2, say("homework.spinner_alt", faces=die))


@remembered
def _counter(player: int, square: float) -> Picture:
    """A player's shape, with a little mountain on it."""
    (share, down), ink, middle = EMBLEMS[player], art.ON_A_PLAYER[player], square / 2
    peaks = Line(((0, 9), (2.6, 5.4), (3.7, 6.6), (5.8, 3.6), (10, 9)), solid(ink), closed=True)
    flag = Line(((5.8, 4), (5.8, 0), (8.6, 1.1), (5.8, 2.2)), Pen(ink, ink, 0.45), closed=True)
    emblem = Picture(10, 9, [peaks, flag]).centred(middle, square * down, square * share / 10)
    shape = art.player_mark(player, square * SHAPE_SHARE).centred(middle, middle)
    return Picture(square, square, [shape, emblem], shared=True)


@remembered
def _climber(square: float) -> Picture:
    """A climber to cut out. It is coloured like its place in the camp."""
    middle = square / 2
    disc = Circle(middle, middle, middle * SHAPE_SHARE, camp.GROUND._replace(fill=camp.PLACE.fill))
    return Picture(square, square, [disc, figures.climber(square * 0.54).centred(middle, middle)], shared=True)
