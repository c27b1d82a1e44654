"""A whole game of Digits on paper. The rolls are printed, and the instructions leave no choice."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kit.engine.rules import Play
from kit.games.digits import figures, small_board
from kit.games.digits.plays import thrown
from kit.games.digits.practice.positions import line_within, what_wins
from kit.games.digits.rules import Rules, State, winning_line
from kit.games.digits.types import DigitsDeal, DigitsPlay
from kit.games.digits.windows import Window, mirrored_windows
from kit.maths.dice import Roll
from kit.page.blocks import Block, Columns, Figure, Say, Strip, Text, Together
from kit.page.shapes import Picture, Place, side_by_side
from kit.pictures import art, elements
from kit.teaching.practice import WHOLE, Problem, task

ROLLS_EACH = 5
SIDE = 5  # Of the part of the board that the game is played on.
ROOM_TO_DRAW = 1.1  # The board's scale.
BOX = 14.0  # So that two turns stand side by side in large print.
TALLEST_DICE = 11.4  # So that the round fits one page in large print.
BETWEEN_ROWS = 1.2
TWO_TURNS_WIDE = 110


@task(width=WHOLE, reminders=[what_wins])
def paper_round(deal: DigitsDeal) -> Problem | None:
    """The game may end before its rolls do, so the last roll does not tell who wins."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    window = rng.choice(mirrored_windows(rules, SIDE))
    shown = window.numbers(rules)
    last = rng.choice(shown)
    winner, larger = rng.randrange(2), rng.random() < 0.5
    if not (line := line_within(rules, last, shown, rng)):
        return None
    if not (plays := _game(rules, _winners_numbers(line, last, rng), winner, shown, larger, rng)):
        return None
    state = plays[-1].after
    spare = [thrown(rules, rng.choice(shown), rng) for _ in range(2 * ROLLS_EACH - len(plays))]
    rolls, taken = [*(play.roll for play in plays), *spare], [play.move for play in plays]
    won_with = winning_line(plays[-1])

    def draw() -> list[Block]:
        written: list[int | str] = [say("practice.no_number") if each is None else each for each in taken]
        written += [""] * len(spare)
        turns = [_turn(rules, turn, roll, written[turn], say) for turn, roll in enumerate(rolls)]
        board = _board(state, window, won_with, say)
        who = Strip([board, Text(say("practice.who_wins")), _shapes_to_ring(winner, say)], gap=4, align="centre")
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


def _winners_numbers(line: Sequence[int], last: int, rng: Random) -> list[int | None]:
    """Those of the line, in any order but for the last. None stands for any other number among them."""
    turns = rng.randint(max(len(line) + 1, ROLLS_EACH - 1), ROLLS_EACH)
    earlier = [*line, *[None] * (turns - 1 - len(line))]
    return [*rng.sample(earlier, len(earlier)), last]


def _game(
    rules: Rules, planned: Sequence[int | None], winner: int, shown: Sequence[int], larger: bool, rng: Random
) -> list[DigitsPlay]:
    """No plays, unless the winner takes the numbers planned, and wins with the last of them."""
    state, to_take, plays = rules.start(), list(planned), list[DigitsPlay]()
    while to_take and not state.ending:
        wanted = to_take.pop(0) if state.player == winner else None
        if not (play := _play(state, wanted, shown, larger, rng)):
            return []
        plays.append(play)
        state = play.after
    return plays if state.winners == (winner,) and not to_take else []


def _play(state: State, wanted: int | None, shown: Sequence[int], larger: bool, rng: Random) -> DigitsPlay | None:
    """One that takes the number wanted, or else any one."""
    roll = thrown(state.rules, rng.choice(shown) if wanted is None else wanted, rng)
    move = (max if larger else min)(state.options(roll), default=None)
    return Play.of(state, roll, move) if wanted in (None, move) else None


def _turn(rules: Rules, turn: int, roll: Roll, answer: int | str, say: Say) -> Figure:
    player = turn % 2
    whose = [art.padded(art.sign(turn + 1), 5), art.player_mark(player, 5)]
    dice = figures.dice(rules, roll)
    fitted = art.scaled(dice, min(1, TALLEST_DICE / dice.height))
    row = side_by_side([*whose, fitted, art.writing_box(BOX, answer=answer)], gap=1.5)
    picture = Picture(row.width, row.height + BETWEEN_ROWS, [Place(0, BETWEEN_ROWS / 2, row)])
    alt = say("practice.turn_alt", number=turn + 1, shape=say("common.shape", player=player), roll=list(roll))
    return elements.to_answer(say, picture, alt, answer)


def _board(end: State, window: Window, line: Sequence[int], say: Say) -> Figure:
    """Empty, with the game's end as its answer. The winning line is drawn heavier."""
    rules, empty = end.rules, small_board.position(end.rules.start(), window, say)
    drawn = [
        _drawn_shape(player, is_heavy=number in line).centred(*window.centre(rules, number))
        for player, squares in enumerate(end.held)
        for number in sorted(squares)
    ]
    ended = small_board.position_alt(end, window, say, line)
    return replace(empty, picture=replace(empty.picture, answers=drawn), scale=ROOM_TO_DRAW, answer_alt=ended)


def _drawn_shape(player: int, is_heavy: bool) -> Picture:
    return art.player_mark(player, small_board.SHAPE, art.ANSWER._replace(width=1 if is_heavy else 0.35))


def _shapes_to_ring(winner: int, say: Say) -> Figure:
    shapes = [say("common.shape", player=player) for player in (0, 1)]
    picture = side_by_side((art.to_ring(art.player_mark(player, 7), player == winner) for player in (0, 1)), gap=6)
    return elements.to_answer(say, picture, ", ".join(shapes), shapes[winner])
