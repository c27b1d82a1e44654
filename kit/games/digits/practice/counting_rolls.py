"""How many of the ways that the dice can fall would win."""

from kit.engine.rules import Play
from kit.games.digits import odds, small_board
from kit.games.digits.throws import SPECIAL, roll_for
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.games.digits.windows import whole_board
from kit.page.blocks import Blank, Block, Strip, Text, beside
from kit.pictures import elements
from kit.teaching.practice import WHOLE, Kind, Problem

MOST_WINS = 5


def count_the_rolls(deal: DigitsDeal) -> Problem | None:
    lead_up, state = deal.position()
    rules, say, wins = deal.rules, deal.say, odds.winning_squares(state, 0)
    if not 0 < len(wins) <= MOST_WINS or SPECIAL in wins:
        return None
    rolls, out_of = odds.rolls_offering(rules, wins), odds.all_rolls(rules)
    count = sum(rolls.values())

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, whole_board(rules), wins, say)
        working = Blank(say("practice.rolls"), answer=say("practice.rolls_written", rolls=list(map(list, rolls))))
        answer = Strip([elements.box_figure(say, answer=count), Text(say("practice.out_of", count=out_of))])
        return [beside([working, Blank(), Blank(), answer], board, 50)]

    counted = [{"dice": list(roll), "ways": ways} for roll, ways in rolls.items()]
    facts = {"wins": wins, "rolls": counted, "count": count, "out_of": out_of}
    plays = [Play.of(state, roll_for(rules, number), number) for number in wins]
    return Problem(state.held, facts, draw, count, lead_up, plays)


KINDS: tuple[DigitsKind, ...] = (Kind("count-the-rolls", "counting-ways", count_the_rolls, narrowest=WHOLE),)
