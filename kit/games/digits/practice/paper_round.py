"""A whole game of Digits on paper. The rolls are printed, and the instructions leave no choice."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache
from math import inf

from kit.engine.rules import Play
from kit.games.digits import small_board, workings
from kit.games.digits.plays import line_within
from kit.games.digits.practice import DigitsDeal, what_wins
from kit.games.digits.practice.worked_round import worked_round
from kit.games.digits.rules import DigitsPlay, winning_line
from kit.maths.formulas import ROUNDED, Operation, parts_of, written
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.making import Working
from kit.maths.signs import MARKS
from kit.page.blocks import Block, Columns, Figure, Say, Strip, Text, Together
from kit.page.shapes import PUPIL_TYPE, Picture, Place, side_by_side
from kit.pictures import art, elements, grids
from kit.pictures.dice import roll_figure
from kit.pictures.equations import box, number_box
from kit.tasks.needs import is_only_read
from kit.teaching.practice import WHOLE, Problem, task

ROLLS_EACH = 5
SIDE = 5  # Of the window that the game is played on.
ROOM_TO_DRAW = 1.1  # The board's scale.
BOX = 14.0  # So that two turns stand side by side in large print.
TALLEST_DICE = 11.4  # So that the round fits one page in large print.
BETWEEN_ROWS = 1.2
BETWEEN_TURNS, TWO_TURNS_WIDE = 5.0, 110.0
LEAST_BOARD = 40.0  # Its column also holds some words.
DICE_IN_A_FORMULA = 8.0
IN_A_PANEL, BESIDE_A_WORKING = 172.0, 20.0  # Dice that leave the board no room beside two turns give way to numerals.
WIDEST_NUMERALS = 50.0


def windows_to_play_in(deal: DigitsDeal) -> list[NumberGrid]:
    """The full, square windows in which a roll for any square offers none outside."""
    rules = deal.rules
    windows = dict.fromkeys(rules.board.window_round([square], SIDE, SIDE) for square in rules.in_order)
    full = (each for each in windows if len(set(each.squares) - rules.special) == SIDE * SIDE)
    return [each for each in full if all(rules.offered_with(square) <= set(each.squares) for square in each.squares)]


@task(width=WHOLE, reminders=[what_wins])
def paper_round(deal: DigitsDeal) -> Problem | None:
    """Play out the rolls, and say who wins. The game may end before the rolls do, so the last one does not tell."""
    return _with_workings(deal) if deal.rules.make else _with_rolls(deal)


def _with_rolls(deal: DigitsDeal) -> Problem | None:
    rng, say, window = deal.rng, deal.say, deal.one_of(windows_to_play_in)
    last, winner, larger = rng.choice(window.squares), rng.randrange(2), rng.random() < 0.5
    if not (line := line_within(deal.rules, last, window.squares, rng)):
        return None
    if not (plays := _game(deal, window, line, last, winner, larger)):
        return None
    unplayed = (rng.choice(window.squares) for _ in range(2 * ROLLS_EACH - len(plays)))
    rolls = [*(play.roll for play in plays), *(deal.maths.any_roll_for(square.number, rng) for square in unplayed)]

    def turn(number: int, answer: str) -> Figure:
        dice = roll_figure(rolls[number], deal.maths.dice, say).picture
        parts = [art.scaled(dice, min(1, TALLEST_DICE / dice.height)), art.writing_box(BOX, answer=answer)]
        return _turn(deal, number, parts, answer, "turn_alt", roll=list(rolls[number]))

    return _round(deal, window, plays, rolls, turn, larger)


def _with_workings(deal: DigitsDeal) -> Problem | None:
    """A rounding that every turn shares is said once, over them all."""
    if not (game := worked_round(deal, 2 * ROLLS_EACH)):
        return None
    maths, say = deal.maths, deal.say
    unrounded, roundings = zip(*map(_without_rounding, game.workings), strict=True)
    rounding = roundings[0] if len(set(roundings)) == 1 else ""

    @cache
    def drawn() -> list[Picture]:
        """All have their dice, or none has."""
        shown = unrounded if rounding else game.workings
        with_dice = [workings.drawn(each, maths, say, inf, DICE_IN_A_FORMULA) for each in shown]
        board = len(game.window.columns) * grids.small_square(deal.rules.board).width * ROOM_TO_DRAW
        widest = (IN_A_PANEL - board) / 2 - BESIDE_A_WORKING - number_box(None, maths).width
        is_small = all(each.width <= widest and each.height <= TALLEST_DICE for each in with_dice)
        if is_small or is_only_read(maths):  # In numerals, those would be their own answers.
            return with_dice
        return [workings.in_numerals(str(each), say, WIDEST_NUMERALS, PUPIL_TYPE) for each in shown]

    def turn(number: int, answer: str) -> Figure:
        room, left = number_box(None, maths), art.padded(drawn()[number], max(each.width for each in drawn()))
        parts = [left, art.arrow(4) if rounding else art.sign("="), box(answer, room.width, room.height)]
        return _turn(deal, number, parts, answer, "worked_turn_alt", working=str(game.workings[number]))

    over = [Text(f"… {rounding}", "subheading")] if rounding else []
    return _round(deal, game.window, game.plays, game.workings, turn, over=over)


def _without_rounding(working: Working) -> tuple[Working, str]:
    """The working as far as its rounding, and the rest in words."""
    recipe = working.recipe
    if not isinstance(recipe, Operation) or recipe.sign != ROUNDED:
        return working, ""
    return working._replace(recipe=recipe.left), written([MARKS.to_nearest, *parts_of(recipe.right)], {})


def _round(
    deal: DigitsDeal,
    window: NumberGrid,
    plays: Sequence[DigitsPlay],
    printed: Sequence[Hashable],
    turn: Callable[[int, str], Figure],
    larger: bool = False,
    over: Sequence[Text] = (),
) -> Problem:
    """`printed` is what each turn shows. `turn` draws one, from its number and its answer."""
    say, (winner,) = deal.say, plays[-1].after.winners
    taken, won_with = [play.move.number if play.move else None for play in plays], numbers_on(winning_line(plays[-1]))

    def draw() -> list[Block]:
        answers = [play.move.label if play.move else deal.words("no_number") for play in plays]
        turns = [turn(number, answers[number] if number < len(plays) else "") for number in range(len(printed))]
        board = _board(plays[-1], window, say)
        who = Strip([board, Text(deal.words("who_wins")), _shapes_to_ring(winner, say)], gap=4, align="centre")
        rounds = Together([*over, *(Strip(turns[n : n + 2], gap=BETWEEN_TURNS) for n in range(0, len(turns), 2))])
        two_turns = 2 * turns[0].picture.width + BETWEEN_TURNS if deal.rules.make else TWO_TURNS_WIDE
        return [Columns([[rounds], [who]], [0, max(board.picture.width * board.scale, LEAST_BOARD)], two_turns)]

    facts = {
        "larger": larger,
        "taken": ["" if each is None else each for each in taken],
        "winner": say("common.shape", player=winner),
        "line": won_with,
        "has_repeats": window.has_repeats,
    }
    value = {"taken": taken, "winner": art.PLAYER_SHAPES[winner], "line": won_with}
    return Problem(deal, (larger, tuple(printed)), facts, draw, value, then=plays)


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


def _turn(deal: DigitsDeal, turn: int, parts: Sequence[Picture], answer: str, alt: str, **facts: object) -> Figure:
    """A turn's number and whose it is, and then its own parts. `alt` is the block that describes it."""
    say, player = deal.say, turn % 2
    row = side_by_side([art.padded(art.sign(turn + 1), 5), art.player_mark(player, 5), *parts], gap=1.5)
    picture = Picture(row.width, row.height + BETWEEN_ROWS, [Place(0, BETWEEN_ROWS / 2, row)])
    described = deal.words(alt, number=turn + 1, shape=say("common.shape", player=player), **facts)
    return elements.to_answer(say, picture, described, answer)


def _board(last: DigitsPlay, window: NumberGrid, say: Say) -> Figure:
    """An empty board, whose answer is the game's end. The winning line's shapes are drawn heavier."""
    end, line = last.after, winning_line(last)
    side, drawn = grids.small_square(end.rules.board), []
    for player, squares in enumerate(end.held):
        for square in sorted(squares):
            shape = small_board.mark(
                player, grids.inside(side), art.ANSWER._replace(width=1 if square in line else 0.35)
            )
            drawn.append(shape.centred(*grids.centre(window, square, side)))
    empty = small_board.position(end.rules.start(), window, say)
    ended = small_board.position_alt(end, window, say, line)
    scale = ROOM_TO_DRAW if side.width == grids.SMALL_SQUARE else 1
    return replace(empty, picture=replace(empty.picture, answers=drawn), scale=scale, answer_alt=ended)


def _shapes_to_ring(winner: int, say: Say) -> Figure:
    shapes = [say("common.shape", player=player) for player in (0, 1)]
    picture = side_by_side((art.to_ring(art.player_mark(player, 7), player == winner) for player in (0, 1)), gap=6)
    return elements.to_answer(say, picture, ", ".join(shapes), shapes[winner])
