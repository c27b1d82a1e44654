"""A whole game of Digits on paper. The rolls are printed, and the instructions leave no choice."""

from kit.engine.practice import Deal, Problem
from kit.engine.rules import Play
from kit.games.digits import figures
from kit.games.digits.practice.place_value import roll_for
from kit.games.digits.rules import Move, State
from kit.page import art, parts
from kit.page.blocks import Figure, Strip, Text, beside
from kit.page.shapes import row, stack

ROLLS_EACH = 5
ROWS_SHOWN = 5  # So that the round fits one page in large print.
TRIES = 6
TWO_TURNS_WIDE = 90


def paper_round(deal: Deal) -> Problem | None:
    rules, rng, say = deal.rules, deal.rng, deal.say
    line = rng.sample(sorted(rng.choice(rules.tracks)), rules.length)
    window = figures.window_round(rules, line, ROWS_SHOWN, len(rules.grid))
    if len(window.rows) > ROWS_SHOWN:
        return None
    shown = window.numbers(rules)
    # The winner's rolls are the line's, with others among them, and the last is the line's.
    planned = [*rng.sample([*line[1:], *[None] * (ROLLS_EACH - rules.length)], ROLLS_EACH - 1), line[0]]
    winner, larger = rng.randrange(2), rng.random() < 0.5
    state, plays = rules.start(), list[Play[State, Move]]()
    while planned and not state.ending:
        wanted = planned.pop(0) if state.player == winner else None
        rolls = (roll_for(rules, rng.choice(shown) if wanted is None else wanted) for _ in range(TRIES))
        tried = ((roll, (max if larger else min)(state.options(roll), default=None)) for roll in rolls)
        fitting = ((roll, move) for roll, move in tried if move in ([*shown, None] if wanted is None else [wanted]))
        roll, move = next(fitting, ((), None))
        if not roll or rules.readings(roll) == [100]:
            return None
        plays.append(Play.of(state, roll, move))
        state = plays[-1].after
    if planned or not state.winners:
        return None
    last = plays[-1]
    facts = {
        "larger": larger,
        "taken": ["" if play.move is None else play.move for play in plays],
        "winner": say("common.shape", player=winner),
        "line": rules.line_through(line[0], last.after.held[winner]),
    }
    turns = Strip([_turn(deal, number, play) for number, play in enumerate(plays, 1)], gap=2)
    marks = [parts.mark_figure(player, say, 7) for player in (0, 1)]
    who = Strip([Text(say("practice.who_wins")), *marks], gap=6)
    board = figures.position(rules.start(), window, say)
    blocks = [beside([turns, who], board, TWO_TURNS_WIDE)]
    return Problem((larger, tuple(play.roll for play in plays)), facts, blocks, then=plays)


def _turn(deal: Deal, number: int, play: Play[State, Move]) -> Figure:
    player = play.before.player
    label = stack([art.sign(number), art.player_mark(player, 4.5)], gap=0.5)
    picture = row([art.padded(label, 5), figures.dice(deal.rules, play.roll), art.writing_box(10)], gap=1)
    shape = deal.say("common.shape", player=player)
    return Figure(picture, deal.say("practice.turn_alt", number=number, shape=shape, roll=list(play.roll)))
