"""Problems on making and blocking lines."""

from kit.engine.practice import Deal, Problem
from kit.engine.rules import Play
from kit.games.digits import figures, odds
from kit.games.digits.practice.place_value import roll_for
from kit.games.digits.rules import Move, Rules, State
from kit.page import parts
from kit.page.blocks import Blank, Block, Figure, Strip, beside

ROWS, COLUMNS = 5, 6  # The most of the board that a problem shows.
SPECIAL = 100


def winning_squares(deal: Deal) -> Problem | None:
    """Asks about a part of the board, which must show the whole line of every winning square in it."""
    lead_up, state = deal.position()
    rules, wins = deal.rules, odds.winning_squares(state, 0)
    if not wins:
        return None
    window = figures.window_round(rules, rules.line_through(deal.rng.choice(wins), state.held[0]), ROWS - 1, COLUMNS)
    shown = set(window.numbers(rules))
    lines = {number: rules.line_through(number, state.held[0] & shown) for number in wins if number in shown}
    if not _fits(window) or not 0 < len(lines) <= 3 or not all(lines.values()) or SPECIAL in lines:
        return None
    found = [{"number": n, "line": line, "roll": list(roll_for(rules, n))} for n, line in lines.items()]
    board = figures.position(state, window, deal.say)
    blocks: list[Block] = [board, *([Blank(deal.say("practice.rolls"))] if deal.level == 3 else [])]
    plays = [Play.of(state, roll_for(rules, number), number) for number in lines]
    return Problem(_seen(state, window), {"wins": found, "rolls": deal.level == 3}, blocks, lead_up, plays)


def win_or_block(deal: Deal) -> Problem | None:
    """One of the roll's numbers wins, or else blocks the only threat, and the other does neither."""
    lead_up, state = deal.position()
    rules, say = deal.rules, deal.say
    wins, blocks = odds.winning_squares(state, 0), odds.winning_squares(state, 1)
    if not (
        candidates := wins if deal.yes else [number for number in blocks if number not in wins and len(blocks) == 1]
    ):
        return None
    number = deal.rng.choice(candidates)
    roll = roll_for(rules, number)
    others = [each for each in state.options(roll) if each != number]
    if not others or others[0] in wins + blocks or odds.better_squares(state, roll) != [number]:
        return None
    line = rules.line_through(number, state.held[0 if deal.yes else 1])
    window = figures.window_round(rules, [*line, *others], ROWS - 1, COLUMNS - 1)
    if not _fits(window):
        return None
    pictures = Strip([figures.dice_figure(rules, roll, say), figures.position(state, window, say)], gap=1)
    answer = Strip(
        [parts.box_figure(say), *parts.tick_boxes(say, say("practice.wins"), say("practice.blocks")).items], 2
    )
    facts = {"number": number, "other": others[0], "wins": deal.yes, "line": line}
    return Problem((_seen(state, window), roll), facts, [pictures, answer], lead_up, [Play.of(state, roll, number)])


def is_it_a_line(deal: Deal) -> Problem | None:
    """With no picture. Numbers in equal steps can still run off the edge of the board, as 9, 10, 11 do."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    start, step = rng.choice(list(rules.cells)), rng.choice((1, 9, 10, 11) if deal.yes else (1, 1, 9, 11, 12))
    numbers = [start + n * step for n in range(rules.length)]
    if SPECIAL in numbers or not rules.cells.keys() >= set(numbers):
        return None
    if bool(rules.line_through(start, frozenset(numbers))) != deal.yes:
        return None
    plays = _taking(rules, numbers, rng.sample(sorted(rules.cells.keys() - {*numbers, SPECIAL}), rules.length - 1))
    (row, column), (next_row, next_column) = rules.cells[start], rules.cells[numbers[1]]
    facts = {
        "numbers": numbers,
        "line": deal.yes,
        "way": "row" if row == next_row else "column" if column == next_column else "diagonal",
        "places": [[n, rules.cells[n][0] + 1, rules.cells[n][1] + 1] for n in numbers],
    }
    blocks: list[Block] = [parts.tick_boxes(say, say("practice.yes"), say("practice.no")), Blank(), Blank()]
    return Problem(tuple(numbers), facts, blocks, plays[:-1], plays[-1:])


def count_the_rolls(deal: Deal) -> Problem | None:
    lead_up, state = deal.position()
    rules, say, wins = deal.rules, deal.say, odds.winning_squares(state, 0)
    if not 0 < len(wins) <= 5 or SPECIAL in wins:
        return None
    rolls = odds.rolls_offering(rules, wins)
    facts = {
        "wins": wins,
        "rolls": [{"dice": list(roll), "ways": ways} for roll, ways in rolls.items()],
        "count": sum(rolls.values()),
        "out_of": odds.all_rolls(rules),
    }
    board: Figure = figures.position(state, figures.whole_board(rules), say)
    answer = parts.out_of(odds.all_rolls(rules), say)
    plays = [Play.of(state, roll_for(rules, number), number) for number in wins]
    return Problem(state.held, facts, [beside([Blank(), Blank(), Blank(), answer], board, 50)], lead_up, plays)


def _taking(rules: Rules, mine: list[int], theirs: list[int]) -> list[Play[State, Move]]:
    state, plays = rules.start(), []
    for turn in range(len(mine) + len(theirs)):
        number = (theirs if turn % 2 else mine)[turn // 2]
        plays.append(Play[State, Move].of(state, roll_for(rules, number), number))
        state = plays[-1].after
    return plays


def _fits(window: figures.Window) -> bool:
    return len(window.rows) <= ROWS and len(window.columns) <= COLUMNS


def _seen(state: State, window: figures.Window) -> tuple[object, ...]:
    shown = set(window.numbers(state.rules))
    return window, state.held[0] & shown, state.held[1] & shown
