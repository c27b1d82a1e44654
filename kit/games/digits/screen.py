"""Digits on the screen: read the dice, and find that square on the board."""

from functools import lru_cache
from math import hypot

from kit.engine.rules import IllegalMove
from kit.games.digits import formula_tray, lines, odds, small_board
from kit.games.digits.arranging_dice import DIE, WAY, Arrangement
from kit.games.digits.board import numbered, type_for
from kit.games.digits.rules import DigitsPlay, Move, Rules, State, winning_line
from kit.games.digits.sea import world
from kit.maths.dice import Roll
from kit.maths.formulas import Formula, parts_of, written
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.signs import as_typed
from kit.page.blocks import Figure
from kit.page.boards import Stage, Tile
from kit.page.shapes import Area, Ink, Pen, Picture, Place, Rect, Shape, Size, digits_height, digits_width
from kit.pictures import grids, tray
from kit.pictures.dice import roll_figure
from kit.pictures.equations import cards
from kit.teaching.screen import Choice, Decided, Picks, Result, Screen, Touchable, Turn, leaders

DigitsTurn = Turn[State, Move]

SIZE = Size(207, 180)
ROOM = Area(23.5, 10, 160, 160)  # For the squares.
POINTS_PER_MM = 1.5  # The size of a number's type, for each millimetre of its square.
SHAPE_SHARE, NUMBER_SHARE = 0.9, 0.8  # Of a square's side.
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
                points = _type_on_a_counter(square, side)
                shapes += small_board.counter(player, square, areas[square].middle, side * SHAPE_SHARE, points)
        alt = small_board.position_alt(state, whole, turn.say, line)
        choices = [
            Choice(_key(square, whole), small_board.named(square, whole, turn.say), area)
            for square, area in areas.items()
        ]
        return Touchable(Figure(Picture(*SIZE, shapes), alt, behind=_backdrop(whole)), choices)

    def tray(self, turn: DigitsTurn) -> Touchable | None:
        """The dice. Between rolls it shows the last ones, over the number that was taken."""
        rules, last = turn.state.rules, turn.last
        if rules.make and turn.roll:
            return formula_tray.while_arranging(Arrangement(rules, turn.roll, turn.picks), turn.say, turn.shows_sums)
        if rules.make and last:
            return formula_tray.after_a_play(last, turn.say)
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
        rules = turn.state.rules
        recipes, chosen = rules.maths.formula.recipes, Arrangement(rules, roll, turn.picks).recipe
        ways = [
            Choice(f"{WAY}{n}", Formula((each,)).written, is_picked=each == chosen) for n, each in enumerate(recipes)
        ]
        none_free = Choice(NONE_FREE, turn.say("play.none_free", readings=len(rules.readings(roll))))
        return [*ways, none_free] if len(ways) > 1 else [none_free]

    def picked(self, turn: DigitsTurn, roll: Roll, key: str) -> Picks | Decided[Move]:
        rules = turn.state.rules
        arrangement = Arrangement(rules, roll, turn.picks)
        if key.startswith((WAY, DIE)):
            return arrangement.after(key)
        square = next((square for square in rules.board.squares if _key(square, rules.board) == key), None)
        if square and rules.make:
            _check_it_is_made(arrangement, square)
        return Decided(square)

    def prompt(self, turn: DigitsTurn, roll: Roll) -> str:
        rules, name = turn.state.rules, turn.names[turn.state.player]
        arrangement = Arrangement(rules, roll, turn.picks)
        if rules.make and arrangement.recipe is None:
            return turn.say("play.choose_a_way", name=name)
        if rules.make and not arrangement.is_complete:
            return turn.say("play.place_a_die", name=name, letter=rules.maths.formula.letters[len(arrangement.order)])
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
        best = [small_board.named(square, state.rules.board, say) for square in odds.better_squares(state, roll)]
        worths = sorted((odds.worth(state, roll, square) for square in state.options(roll)), reverse=True)
        if any(each.wins for each in worths):
            return say("play.hint_wins", numbers=best)
        if len(worths) < 2:
            return say("play.hint_no_choice", numbers=best)
        if len(best) > 1:
            return say("play.hint_tie", numbers=best)
        deciding = next(name for name, one, other in zip(odds.Worth._fields, *worths[:2], strict=True) if one != other)
        return say(f"play.hint_{deciding}", number=best[0], other=turn.names[1 - state.player])


def _check_it_is_made(arrangement: Arrangement, square: Square) -> None:
    """Refuses a square unless the dice, as the class has arranged them, make its number."""
    if not arrangement.is_complete or not (recipe := arrangement.recipe):
        raise IllegalMove("take", "arrange_first")
    working, shown = arrangement.working, written(parts_of(recipe), arrangement.faces)
    if not working or not arrangement.rules.board.showing(working.number):
        raise IllegalMove("take", "makes_nothing", working=shown)
    if working.number != square.number:
        raise IllegalMove("take", "not_that_number", working=shown, number=square.number)


def _key(square: Square, whole: NumberGrid) -> str:
    """Its number, and its row and column from 1 if the number has other squares."""
    number = as_typed(square.label)
    return f"{number}@{square.row + 1},{square.column + 1}" if len(whole.showing(square.number)) > 1 else number


def _type_on_a_counter(square: Square, side: float) -> float:
    """As large as the counter's round edge allows."""
    corner_to_corner = hypot(digits_width(square.label, 1), digits_height(square.label, 1))
    return min(side * POINTS_PER_MM * (0.85 if len(square.label) < 3 else 0.75), side * NUMBER_SHARE / corner_to_corner)


def _placed(whole: NumberGrid) -> tuple[Area, float]:
    """Where the squares stand, in the middle of their room, and the side of one."""
    side = ROOM.width / max(len(whole.columns), len(whole.rows))
    width, height = len(whole.columns) * side, len(whole.rows) * side
    return Area(ROOM.middle[0] - width / 2, ROOM.middle[1] - height / 2, width, height), side


@lru_cache(maxsize=16)
def _backdrop(whole: NumberGrid) -> Picture:
    (place, side), tile = _placed(whole), Tile(whole.columns, whole.rows)
    sea = world.scenery(tile, Stage(SIZE, place, side, tile, clear=[Area(0, 0, 0, ROOM.y / 2)]))
    size = Size(side, side)
    points = side * POINTS_PER_MM if grids.has_short_numbers(whole) else type_for(whole, size, side * POINTS_PER_MM)
    squares = grids.picture(whole, numbered(whole, size, points), side)
    return Picture(*SIZE, [Place(0, 0, sea), Place(place.x, place.y, squares)])
