"""Digits on the screen: read the dice, and find that square on the board."""

from kit.games.digits import figures, odds
from kit.games.digits.plays import SPECIAL
from kit.games.digits.rules import Move, Rules, State, winning_line
from kit.games.digits.screen import sea_board
from kit.games.digits.screen.longest_line import longest_line
from kit.games.digits.types import DigitsPlay, DigitsTurn
from kit.maths.dice import Roll
from kit.page.blocks import Figure
from kit.page.shapes import Area, Picture, Shape, side_by_side
from kit.pictures import tray
from kit.teaching.screen import Choice, Decided, Result, Screen, Touchable, leaders

NONE_FREE = "taken"
DICE = Area(2, 2, tray.SIZE.width - 4, 34)
NUMBERS = Area(2, 39, tray.SIZE.width - 4, 19)  # Kept free, so that the dice never move.


class GameScreen(Screen[Rules, State, Move]):
    def board(self, turn: DigitsTurn) -> Touchable:
        return sea_board.board(turn)

    def tray(self, turn: DigitsTurn) -> Touchable | None:
        """Between rolls it still holds the last one, over the number that was taken."""
        rules = turn.state.rules
        if turn.roll:
            roll, taken = turn.roll, None
        elif turn.last:
            roll, taken = turn.last.roll, turn.last.move
        else:
            return None
        numbers = [] if taken is None else [taken]
        if turn.shows_sums:
            numbers = rules.readings(roll)
        dice = figures.dice_figure(rules, roll, turn.say)
        shapes, alt = [_fitted(dice.picture, DICE)], dice.alt
        if numbers:
            shapes.append(_fitted(side_by_side(map(figures.card, numbers), gap=4), NUMBERS))
            alt = f"{alt}. {turn.say('play.numbers_alt', numbers=numbers)}"
        return Touchable(Figure(Picture(*tray.SIZE, shapes), alt))

    def buttons(self, turn: DigitsTurn, roll: Roll) -> list[Choice]:
        return [Choice(NONE_FREE, turn.say("play.none_free", readings=len(turn.state.rules.readings(roll))))]

    def picked(self, turn: DigitsTurn, roll: Roll, key: str) -> Decided[Move]:
        return Decided(None if key == NONE_FREE else int(key))

    def prompt(self, turn: DigitsTurn, roll: Roll) -> str:
        return turn.say("play.find", name=turn.names[turn.state.player], is_double_zero=_is_double_zero(turn, roll))

    def told(self, turn: DigitsTurn, play: DigitsPlay) -> str:
        name = turn.names[play.before.player]
        if play.move is None:
            return turn.say("play.lost_the_turn", name=name)
        line = winning_line(play)
        return turn.say("play.took", name=name, number=play.move, line=line, is_a_draw=play.after.ending == "draw")

    def out_of_time(self, turn: DigitsTurn) -> Result:
        lengths = [longest_line(turn.state.rules, held) for held in turn.state.held]
        is_a_draw = len(leaders(lengths)) > 1
        reason = turn.say("play.out_of_time", counts=list(zip(turn.names, lengths, strict=True)), is_a_draw=is_a_draw)
        return Result([] if is_a_draw else leaders(lengths), reason)

    def chances(self, turn: DigitsTurn) -> list[str]:
        """Each player's next roll, with the roller first."""
        state, said = turn.state, []
        for player in (state.player, 1 - state.player):
            chance, every = odds.win_chance(state, player), odds.all_rolls(state.rules)
            facts = {"chance": float(chance), "rolls": int(chance * every), "of": every}
            said.append(turn.say("play.win_chance", name=turn.names[player], **facts))
        return said

    def hint(self, turn: DigitsTurn) -> str | None:
        state, roll, say = turn.state, turn.roll, turn.say
        if not roll:
            return None
        options, best = state.options(roll), odds.better_squares(state, roll)
        worths = [odds.worth(state, roll, number) for number in options]
        if any(each.wins for each in worths):
            return say("play.hint_wins", numbers=best)
        if len(options) < 2:
            return say("play.hint_no_choice", numbers=options)
        if len(best) > 1:
            return say("play.hint_tie", numbers=best)
        deciding = next(name for name, one, other in zip(odds.Worth._fields, *worths, strict=True) if one != other)
        return say(f"play.hint_{deciding}", number=best[0], other=turn.names[1 - state.player])


def _is_double_zero(turn: DigitsTurn, roll: Roll) -> bool:
    """No reading of the dice gives its number, so the class is told the special rule."""
    return turn.state.rules.readings(roll) == [SPECIAL]


def _fitted(picture: Picture, place: Area) -> Shape:
    return picture.centred(*place.middle, min(place.width / picture.width, place.height / picture.height))
