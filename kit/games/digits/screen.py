"""Digits on the screen: read the dice, and find that square on the board."""

from functools import lru_cache

from kit.games.digits import lines, odds, small_board
from kit.games.digits.board import numbered
from kit.games.digits.rules import DigitsPlay, Move, Rules, State, winning_line
from kit.games.digits.sea import world
from kit.maths.dice import Roll
from kit.maths.grids import NumberGrid, numbers_on
from kit.page.blocks import Figure
from kit.page.boards import Stage, Tile
from kit.page.shapes import Area, Ink, Pen, Picture, Place, Rect, Shape, Size
from kit.pictures import grids, tray
from kit.pictures.dice import roll_figure
from kit.pictures.equations import cards
from kit.teaching.screen import Choice, Decided, Result, Screen, Touchable, Turn, leaders

DigitsTurn = Turn[State, Move]

SIZE = Size(207, 180)
ROOM = Area(23.5, 10, 160, 160)  # For the squares.
POINTS_PER_MM = 1.5  # The size of a number's type, for each millimetre of its square.
SHAPE_SHARE = 0.9
NEWEST = Pen(Ink.ACCENT, Ink.GOLD, 1.4)
WINNING_LINE = Pen(Ink.ACCENT, width=1.6)
NONE_FREE = "taken"
DICE = Area(2, 2, tray.SIZE.width - 4, 34)
NUMBERS = Area(2, 39, tray.SIZE.width - 4, 19)  # Kept free, so that the dice never move.


class GameScreen(Screen[Rules, State, Move]):
    def board(self, turn: DigitsTurn) -> Touchable:
        state, whole, last = turn.state, turn.state.rules.board, turn.last
        (x, y, *_), side = _placed(whole)
        areas = {each: Area(x + each.column * side, y + each.row * side, side, side) for each in whole.squares}
        line = winning_line(last) if last else []
        newest = [last.move] if last and last.move else []
        shapes: list[Shape] = [Rect(*areas[square], NEWEST, 2) for square in line or newest]
        if line:
            shapes.append(small_board.stroke_through([areas[square].middle for square in line], WINNING_LINE))
        for player, held in enumerate(state.held):
            for square in sorted(held):
                points = side * POINTS_PER_MM * (0.85 if len(square.label) < 3 else 0.75)
                shapes += small_board.counter(player, square, areas[square].middle, side * SHAPE_SHARE, points)
        alt = small_board.position_alt(state, whole, turn.say, line)
        choices = [Choice(square.label, square.label, area) for square, area in areas.items()]
        return Touchable(Figure(Picture(*SIZE, shapes), alt, behind=_backdrop(whole)), choices)

    def tray(self, turn: DigitsTurn) -> Touchable | None:
        """The dice. Between rolls it shows the last ones, over the number that was taken."""
        rules, last = turn.state.rules, turn.last
        if turn.roll:
            roll, taken = turn.roll, []
        elif last:
            roll, taken = last.roll, [last.move.number] if last.move else []
        else:
            return None
        numbers = rules.readings(roll) if turn.shows_sums else taken
        dice = roll_figure(roll, rules.maths.dice, turn.say)
        shapes, alt = [dice.picture.filling(DICE)], dice.alt
        if numbers:
            shapes.append(cards([*map(rules.maths.written, numbers)], gap=4).picture.filling(NUMBERS))
            alt = f"{alt}. {turn.say('play.numbers_alt', numbers=numbers)}"
        return Touchable(Figure(Picture(*tray.SIZE, shapes), alt))

    def buttons(self, turn: DigitsTurn, roll: Roll) -> list[Choice]:
        return [Choice(NONE_FREE, turn.say("play.none_free", readings=len(turn.state.rules.readings(roll))))]

    def picked(self, turn: DigitsTurn, roll: Roll, key: str) -> Decided[Move]:
        return Decided(next((square for square in turn.state.rules.board.squares if square.label == key), None))

    def prompt(self, turn: DigitsTurn, roll: Roll) -> str:
        rules, name = turn.state.rules, turn.names[turn.state.player]
        return turn.say("play.find", name=name, is_double_zero=not rules.special.isdisjoint(rules.offered(roll)))

    def told(self, turn: DigitsTurn, play: DigitsPlay) -> str:
        name = turn.names[play.before.player]
        if play.move is None:
            return turn.say("play.lost_the_turn", name=name)
        line, is_a_draw = numbers_on(winning_line(play)), play.after.ending == "draw"
        return turn.say("play.took", name=name, number=play.move.number, line=line, is_a_draw=is_a_draw)

    def out_of_time(self, turn: DigitsTurn) -> Result:
        rules = turn.state.rules
        lengths = [lines.longest(rules.board, held, rules.length, rules.line) for held in turn.state.held]
        is_a_draw = len(leaders(lengths)) > 1
        reason = turn.say("play.out_of_time", counts=list(zip(turn.names, lengths, strict=True)), is_a_draw=is_a_draw)
        return Result([] if is_a_draw else leaders(lengths), reason)

    def chances(self, turn: DigitsTurn) -> list[str]:
        """How often each player's next roll wins, with the roller first."""
        state, said = turn.state, []
        for player in (state.player, 1 - state.player):
            chance, every = odds.win_chance(state, player), state.rules.roll_count
            facts = {"chance": float(chance), "rolls": int(chance * every), "of": every}
            said.append(turn.say("play.win_chance", name=turn.names[player], **facts))
        return said

    def hint(self, turn: DigitsTurn) -> str | None:
        state, roll, say = turn.state, turn.roll, turn.say
        if not roll:
            return None
        best = numbers_on(odds.better_squares(state, roll))
        worths = sorted((odds.worth(state, roll, square) for square in state.options(roll)), reverse=True)
        if any(each.wins for each in worths):
            return say("play.hint_wins", numbers=best)
        if len(worths) < 2:
            return say("play.hint_no_choice", numbers=best)
        if len(best) > 1:
            return say("play.hint_tie", numbers=best)
        deciding = next(name for name, one, other in zip(odds.Worth._fields, *worths[:2], strict=True) if one != other)
        return say(f"play.hint_{deciding}", number=best[0], other=turn.names[1 - state.player])


def _placed(whole: NumberGrid) -> tuple[Area, float]:
    """Where the squares stand, in the middle of their room, and the side of one."""
    side = ROOM.width / max(len(whole.columns), len(whole.rows))
    width, height = len(whole.columns) * side, len(whole.rows) * side
    return Area(ROOM.middle[0] - width / 2, ROOM.middle[1] - height / 2, width, height), side


@lru_cache(maxsize=16)
def _backdrop(whole: NumberGrid) -> Picture:
    (place, side), tile = _placed(whole), Tile(whole.columns, whole.rows)
    sea = world.scenery(tile, Stage(SIZE, place, side, tile, clear=[Area(0, 0, 0, ROOM.y / 2)]))
    squares = grids.picture(whole, numbered(whole, Size(side, side), side * POINTS_PER_MM), side)
    return Picture(*SIZE, [Place(0, 0, sea), Place(place.x, place.y, squares)])
