"""Problems on the board that need a formula's arithmetic: find a number's squares, and win or block with a roll."""

from collections.abc import Sequence
from functools import partial

from kit.engine.rules import Play
from kit.games.digits import odds, small_board, workings
from kit.games.digits.plays import line_within, taking
from kit.games.digits.practice import DigitsDeal, what_wins, whose_shapes, window_shape, window_width
from kit.games.digits.rules import DigitsPlay, State
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.making import Working
from kit.messages import Message
from kit.page.blocks import Blank, Block, Figure, Strip, Text
from kit.page.shapes import Picture, stack
from kit.pictures import art, elements, grids
from kit.pictures.dice import USUAL_DIE, dice_figure
from kit.pictures.equations import equation, number_box, worked
from kit.tasks.making import the_formula, the_formula_past_level_one
from kit.tasks.workings import DIE, every_working, identity_of, on_one_line, used_by, widest_working
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import AnyDeal, Problem, task

ROWS_TO_SEARCH, COLUMNS_TO_SEARCH = 2, 6
SIDE = 4  # Of the window that a line is on, unless the line is longer.
WIDEST_BESIDE_A_BOARD = 80.0  # With the board, so that two problems share a row.


def the_formula_at_level_one(deal: AnyDeal) -> list[Text | Figure]:
    return the_formula(deal) if deal.level == SUPPORT else []


REMINDERS = (whose_shapes, what_wins, the_formula_past_level_one, the_formula_at_level_one)


def needs_a_formula(deal: DigitsDeal) -> Message | None:
    return None if deal.rules.make else Message("digits.needs_a_formula")


on_the_board = partial(task, unfit=needs_a_formula, goes_last=True)


def workings_on_the_board(deal: DigitsDeal) -> list[Working]:
    return [each for each in every_working(deal) if deal.rules.board.showing(each.number)]


def _widest_to_search(deal: DigitsDeal) -> float:
    sentence = widest_working(deal.maths, deal.say, USUAL_DIE) + number_box(None, deal.maths).width + 6
    return max(sentence, window_width(deal, COLUMNS_TO_SEARCH))


@on_the_board(pool=workings_on_the_board, widest=_widest_to_search)
def ring_its_squares(deal: DigitsDeal, working: Working) -> Problem | None:
    """Work out a number, and ring it wherever part of the board shows it."""
    rules, maths, say, answer = deal.rules, deal.maths, deal.say, deal.maths.written(working.number)
    square = deal.rng.choice(rules.board.showing(working.number))
    window = rules.board.any_window_with(square, *window_shape(deal, ROWS_TO_SEARCH, COLUMNS_TO_SEARCH), deal.rng)
    found = window.showing(working.number)
    if len(found) == len(window.squares):
        return None

    def draw() -> list[Block]:
        sentence = equation(worked(working, maths, say, USUAL_DIE), "=", number_box(working.number, maths))
        alt = say("practice.sum_alt", pair=working.dice, parts=str(working), adds=False)
        board = small_board.position_to_ring(rules.start(), window, found, say)
        return [elements.to_answer(say, sentence, alt, answer), board]

    facts = {"number": working.number, "working": on_one_line(working), "squares": len(found)}
    value, plays = working.number, [Play.of(rules.start(), working.dice, each) for each in found]
    return Problem(deal, identity_of(deal, working), facts, draw, value, answers=plays, uses=used_by(deal, working))


def _widest_position(deal: DigitsDeal) -> float:
    return window_width(deal, max(SIDE, deal.rules.length), least=deal.rules.length)


def _position(deal: DigitsDeal, has_a_threat: bool) -> tuple[NumberGrid, list[DigitsPlay]] | None:
    """A window in which the pupil lacks one square of a line, as the other player may, and the game that led there."""
    rules, rng, side = deal.rules, deal.rng, max(SIDE, deal.rules.length)
    mine = rng.choice(rules.in_order)
    window = rules.board.any_window_with(mine, *window_shape(deal, side, side, least=rules.length), rng)
    line = line_within(rules, mine, window.squares, rng)
    free = [each for each in window.squares if each not in (mine, *line)]
    if not line or len(free) <= len(line):
        return None
    others = line_within(rules, rng.choice(free), free, rng) if has_a_threat else rng.sample(free, len(line))
    return (window, taking(rules, line, others)) if others else None


def _winning(state: State, player: int, window: NumberGrid) -> list[Square]:
    return [each for each in odds.winning_squares(state, player) if each.place in window.at]


@on_the_board(two_way=True, widest=_widest_position, reminders=REMINDERS)
def use_the_roll(deal: DigitsDeal) -> Problem | None:
    """Both players lack one square. The roll makes just one of those that would win or block."""
    rules, maths, say, wins = deal.rules, deal.maths, deal.say, deal.yes
    if not (found := _position(deal, has_a_threat=True)):
        return None
    (window, lead_up), state = found, found[1][-1].after
    square = deal.rng.choice(_winning(state, 0 if wins else 1, window))
    roll, threats = workings.any_plain_roll(maths, square.number, deal.rng), odds.winning_squares(state, 1)
    matter = [each for each in (*odds.winning_squares(state, 0), *threats) if each in state.options(roll)]
    # With gaps, a line has many squares that win. Side by side, a block is worth making only if it leaves none.
    if matter != [square] or (not wins and rules.line == "adjacent" and len(threats) > 1):
        return None
    working = workings.working_for(maths, roll, square.number)

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, window, [square], say)
        does = elements.tick_boxes(say, deal.words("wins"), deal.words("blocks"), right=0 if wins else 1)
        return [Strip([_roll_and_box(deal, roll, square, board.picture), board], gap=3), does]

    line = numbers_on(rules.line_through(square, state.held[0 if wins else 1]))
    facts = {"square": small_board.named(square, window, say), "working": on_one_line(working), "wins": wins}
    value = {"number": square.number, "does": "wins" if wins else "blocks"}
    identity, plays = (window, state.held, square), [Play.of(state, roll, square)]
    return Problem(deal, identity, facts | {"line": line}, draw, value, lead_up, plays, uses=used_by(deal, working))


def _roll_and_box(deal: DigitsDeal, roll: Sequence[int], square: Square, board: Picture) -> Figure:
    """The dice, two to a row, and a box for their number: under them if that lets them stand beside the board."""
    say, box = deal.say, number_box(square.number, deal.maths)
    pairs = [dice_figure(roll[n : n + 2], say, DIE, deal.maths.die).picture for n in range(0, len(roll), 2)]
    picture = stack([stack(pairs, 1), box], gap=3)
    if picture.width + board.width > WIDEST_BESIDE_A_BOARD:
        picture = equation(*pairs, art.arrow(), box, gap=1.5)
    return elements.to_answer(
        say, picture, f"{say('common.dice', roll=list(roll))}. {say('practice.box')}", square.label
    )


def _widest_to_win(deal: DigitsDeal) -> float:
    return max(
        _widest_position(deal), workings.in_numerals(str(deal.maths.example), deal.say, grids.WIDEST_WINDOW).width
    )


@on_the_board(widest=_widest_to_win, reminders=REMINDERS)
def make_it_win(deal: DigitsDeal) -> Problem | None:
    """Find the winning square, and work back to dice that make its number. The last level has two to find."""
    rules, maths, say = deal.rules, deal.maths, deal.say
    if not (found := _position(deal, has_a_threat=False)):
        return None
    (window, lead_up), state = found, found[1][-1].after
    wins = _winning(state, 0, window)
    if len(wins) > (2 if deal.level == STRETCH else 1):
        return None
    ways = {each.number: workings.any_plain_way(maths, each.number, deal.rng) for each in wins}

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, window, wins, say)
        written = [{"working": on_one_line(each), "number": each.number} for each in ways.values()]
        return [board, Blank(answer=deal.words("ways_written", ways=written))]

    def told(win: Square) -> dict[str, object]:
        line = numbers_on(rules.line_through(win, state.held[0]))
        return {"square": small_board.named(win, window, say), "line": line, "working": on_one_line(ways[win.number])}

    facts = {"wins": [*map(told, wins)], "several": deal.level == STRETCH}
    plays = [Play.of(state, ways[each.number].dice, each) for each in wins]
    uses = {(deal.kind.family, number) for number in ways}
    return Problem(deal, (window, state.held), facts, draw, numbers_on(wins), lead_up, plays, uses=uses)
