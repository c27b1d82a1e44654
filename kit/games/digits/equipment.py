"""What is on the table for Digits. The counters and cards are here, and the rest have files of their own."""

from math import ceil

from kit.engine.timing import LESSONS_BUDGET
from kit.games.digits.board import board
from kit.games.digits.home import home_record, spinner_alt, spinner_size
from kit.games.digits.picture_rules import illustration, picture_rules
from kit.games.digits.rules import Rules
from kit.games.digits.scoresheet import scoresheet, turns_needed
from kit.games.digits.sea import creatures
from kit.games.digits.sea.paints import FISH
from kit.maths.dice import TENS, sort_of
from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Picture, Shape, solid
from kit.pictures import art, elements
from kit.pictures.dice import PIPS
from kit.pictures.spinner import spinner_for
from kit.remembering import remembered
from kit.teaching.equipment import Pieces

__all__ = ["board", "home_record", "illustration", "picture_rules", "pieces", "scoresheet", "supplies"]

COUNTERS = {3: 30, 4: 40, 5: 50}  # To cut out for each player, by the length of a line. Nearly every game needs fewer.
MOST_OF_A_FULL_BOARD = 0.6  # A small one may fill, and one player has more of it if the other loses turns.
SPINNER_GROWTH = 1.5  # Pieces are the same in large print, so its numerals must suit that.
SHAPE_SHARE = 0.88  # Each share is of a counter's width.
PORTHOLE_SHARE = 0.6
FISH_SHARE = 0.5


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    """The dice, and enough counters for nine games in ten. A turn uses one counter at most."""
    counters = min(turns_needed(rules, LESSONS_BUDGET), _counters_each(rules))
    return {"groups": groups, "dice": len(rules.maths.dice) * groups, "counters": counters * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    counters = [_counter(player, square) for player in range(rules.players) for _ in range(_counters_each(rules))]
    sets = [
        Pieces(say("pieces.counters"), counters, say("labels.counters_alt")),
        Pieces(say("pieces.cards"), _cards(rules), say("labels.cards_alt")),
    ]
    if sort_of(die := rules.maths.die) == "other":
        spinner = art.scaled(spinner_for(die, spinner_size(die)), SPINNER_GROWTH)
        wheel = elements.piece(spinner, spinner.width + 4, spinner.height + 4)
        sets.append(Pieces(say("pieces.spinner"), [wheel] * rules.players, spinner_alt(die, say)))
    return sets


def _counters_each(rules: Rules) -> int:
    share = MOST_OF_A_FULL_BOARD if rules.make else 1 / 2
    return min(COUNTERS[rules.length], ceil(share * len(rules.board.squares)))


@remembered
def _counter(player: int, square: float) -> Picture:
    """A fish, seen through a porthole in the player's shape."""
    fish, middle = creatures.fish(*FISH[player], faces_left=bool(player)), square / 2
    shapes: list[Shape] = [
        art.player_mark(player, square * SHAPE_SHARE).centred(middle, middle),
        Circle(middle, middle, middle * PORTHOLE_SHARE, solid(Ink.PAPER)),
        fish.centred(middle, middle, square * FISH_SHARE / fish.width),
    ]
    return Picture(square, square, shapes, shared=True)


def _cards(rules: Rules) -> list[Picture]:
    """A pile to stand in for each die."""
    dice = rules.maths.dice
    if PIPS.keys() >= set(rules.maths.die):
        return elements.die_cards(len(dice), rules.maths.die)
    return [elements.digit_card(f"{face:02}" if die == TENS else str(face)) for die in dice for face in die]
