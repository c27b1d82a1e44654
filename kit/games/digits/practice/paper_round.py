"""A whole game of Digits on paper. The rolls are printed, and the instructions leave no choice."""

from collections.abc import Sequence
from dataclasses import replace

from kit.engine.rules import Play
from kit.games.digits import small_board
from kit.games.digits.plays import line_within
from kit.games.digits.practice import DigitsDeal, what_wins
from kit.games.digits.rules import DigitsPlay, winning_line
from kit.maths.dice import Roll
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.page.blocks import Block, Columns, Figure, Say, Strip, Text, Together
from kit.page.shapes import Picture, Place, side_by_side
from kit.pictures import art, elements, grids
from kit.pictures.dice import roll_figure
from kit.teaching.practice import WHOLE, Problem, task

ROLLS_EACH = 5
SIDE = 5  # Of the window that the game is played on.
ROOM_TO_DRAW = 1.1  # The board's scale.
BOX = 14.0  # So that two turns stand side by side in large print.
TALLEST_DICE = 11.4  # So that the round fits one page in large print.
BETWEEN_ROWS = 1.2
TWO_TURNS_WIDE = 110


def windows_to_play_in(deal: DigitsDeal) -> list[NumberGrid]:
    """The full, square windows in which a roll for any square offers none outside."""
    rules = deal.rules
    windows = dict.fromkeys(rules.board.window_round([square], SIDE, SIDE) for square in rules.in_order)
    full = (each for each in windows if len(set(each.squares) - rules.special) == SIDE * SIDE)
    return [each for each in full if all(rules.offered_with(square) <= set(each.squares) for square in each.squares)]


@task(width=WHOLE, reminders=[what_wins])
def paper_round(deal: DigitsDeal) -> Problem | None:
    """Play out the rolls, and say who wins. The game may end before the rolls do, so the last one does not tell."""
    rng, say, window = deal.rng, deal.say, deal.one_of(windows_to_play_in)
    last, winner, larger = rng.choice(window.squares), rng.randrange(2), rng.random() < 0.5
    if not (line := line_within(deal.rules, last, window.squares, rng)):
        return None
    if not (plays := _game(deal, window, line, last, winner, larger)):
        return None
    unplayed = (rng.choice(window.squares) for _ in range(2 * ROLLS_EACH - len(plays)))
    spare = [deal.maths.any_roll_for(square.number, rng) for square in unplayed]
    rolls, won_with = [*(play.roll for play in plays), *spare], numbers_on(winning_line(plays[-1]))
    taken = [play.move.number if play.move else None for play in plays]

    def draw() -> list[Block]:
        written = [play.move.label if play.move else deal.words("no_number") for play in plays] + [""] * len(spare)
        turns = [_turn(deal, turn, roll, written[turn]) for turn, roll in enumerate(rolls)]
        board = _board(plays[-1], window, say)
        who = Strip([board, Text(deal.words("who_wins")), _shapes_to_ring(winner, say)], gap=4, align="centre")
        rounds = Together([Strip(turns[n : n + 2], gap=5) for n in range(0, len(turns), 2)])
        return [Columns([[rounds], [who]], [0, board.picture.width * ROOM_TO_DRAW], TWO_TURNS_WIDE)]

    facts = {
        "larger": larger,
        "taken": ["" if each is None else each for each in taken],
        "winner": say("common.shape", player=winner),
        "line": won_with,
    }
    value = {"taken": taken, "winner": art.PLAYER_SHAPES[winner], "line": won_with}
    return Problem(deal, (larger, tuple(rolls)), facts, draw, value, then=plays)


def _game(
    deal: DigitsDeal, window: NumberGrid, line: Sequence[Square], last: Square, winner: int, larger: bool
) -> list[DigitsPlay]:
    """A game in which the winner takes the line, perhaps with other squares, and wins with `last`.

    Each player always takes the larger free number, or always the smaller. There are no plays if that spoils the plan.
    """
    rng, state, plays = deal.rng, deal.rules.start(), list[DigitsPlay]()
    turns = rng.randint(max(len(line) + 1, ROLLS_EACH - 1), ROLLS_EACH)
    to_take = [*deal.shuffled([*line, *[None] * (turns - 1 - len(line))]), last]
    while to_take and not state.ending:
        wanted = to_take.pop(0) if state.player == winner else None
        roll = deal.maths.any_roll_for((wanted or rng.choice(window.squares)).number, rng)
        move = (max if larger else min)(state.options(roll), default=None)
        if wanted not in (None, move):
            return []
        plays.append(Play.of(state, roll, move))
        state = plays[-1].after
    return plays if state.winners == (winner,) and not to_take else []


def _turn(deal: DigitsDeal, turn: int, roll: Roll, answer: str) -> Figure:
    say, player = deal.say, turn % 2
    whose = [art.padded(art.sign(turn + 1), 5), art.player_mark(player, 5)]
    dice = roll_figure(roll, deal.maths.dice, say).picture
    fitted = art.scaled(dice, min(1, TALLEST_DICE / dice.height))
    row = side_by_side([*whose, fitted, art.writing_box(BOX, answer=answer)], gap=1.5)
    picture = Picture(row.width, row.height + BETWEEN_ROWS, [Place(0, BETWEEN_ROWS / 2, row)])
    alt = say("practice.turn_alt", number=turn + 1, shape=say("common.shape", player=player), roll=list(roll))
    return elements.to_answer(say, picture, alt, answer)


def _board(last: DigitsPlay, window: NumberGrid, say: Say) -> Figure:
    """An empty board, whose answer is the game's end. The winning line's shapes are drawn heavier."""
    end, line = last.after, winning_line(last)
    drawn = []
    for player, squares in enumerate(end.held):
        for square in sorted(squares):
            shape = art.player_mark(player, small_board.SHAPE, art.ANSWER._replace(width=1 if square in line else 0.35))
            drawn.append(shape.centred(*grids.centre(window, square)))
    empty = small_board.position(end.rules.start(), window, say)
    ended = small_board.position_alt(end, window, say, line)
    return replace(empty, picture=replace(empty.picture, answers=drawn), scale=ROOM_TO_DRAW, answer_alt=ended)


def _shapes_to_ring(winner: int, say: Say) -> Figure:
    shapes = [say("common.shape", player=player) for player in (0, 1)]
    picture = side_by_side((art.to_ring(art.player_mark(player, 7), player == winner) for player in (0, 1)), gap=6)
    return elements.to_answer(say, picture, ", ".join(shapes), shapes[winner])
