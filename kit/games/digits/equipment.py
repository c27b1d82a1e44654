"""What is on the table for Digits. The counters and cards are here, and the rest have files of their own."""

from kit.games.digits.board import board
from kit.games.digits.home import home_record
from kit.games.digits.picture_rules import illustration, picture_rules
from kit.games.digits.rules import DICE, Rules
from kit.games.digits.scoresheet import scoresheet, turns_needed
from kit.games.digits.sea import creatures
from kit.games.digits.sea.world import FISH, band
from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Picture, Shape, solid
from kit.pictures import art, elements
from kit.remembering import remembered
from kit.teaching.equipment import Pieces

__all__ = ["band", "board", "home_record", "illustration", "picture_rules", "pieces", "scoresheet", "supplies"]

COUNTERS = {3: 30, 4: 40, 5: 50}  # To cut out for each player, by the length of a line. Nearly every game needs fewer.
SHAPE_SHARE = 0.88  # Of a counter.
PORTHOLE_SHARE = 0.6
FISH_SHARE = 0.5


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    """Counters for nine games in ten: a turn takes one at most."""
    counters = min(turns_needed(rules), _counters_each(rules))
    return {"groups": groups, "dice": 2 * groups, "counters": counters * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    counters = [_counter(player, square) for player in range(rules.players) for _ in range(_counters_each(rules))]
    return [
        Pieces(say("pieces.counters"), counters, say("labels.counters_alt")),
        Pieces(say("pieces.cards"), _cards(rules), say("labels.cards_alt")),
    ]


def _counters_each(rules: Rules) -> int:
    return min(COUNTERS[rules.length], len(rules.cells) // 2)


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
    if rules.dice == "six":
        return elements.die_cards(2)
    first, second = DICE[rules.dice]
    width = 2 if rules.dice == "tens-ones" else 1
    return [elements.digit_card(face) for face in (*(f"{face:0{width}}" for face in first), *map(str, second))]
