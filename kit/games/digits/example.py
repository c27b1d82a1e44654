"""Worked examples of Digits: what one must teach, how to invent one, and its panels."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from kit.engine.dice import Roll, ways
from kit.engine.pages import Story
from kit.engine.rules import Play
from kit.games.digits import figures
from kit.games.digits.rules import Move, Rules, State
from kit.page import art, parts
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import row

DigitsPlay = Play[State, Move]

ATTEMPTS = 2_000


def lessons(rules: Rules) -> list[str]:
    # On the small board, a long line has no room for an unusual slope.
    has_slopes = len(rules.tracks) > len(replace(rules, line="gaps").tracks)
    line = "win" if rules.line == "adjacent" else "slope" if rules.line == "any" and has_slopes else "gap"
    return [*(() if rules.dice == "tens-ones" else ["choice"]), "lost", line]


def shown(play: DigitsPlay) -> set[str]:
    cells = sorted(play.before.rules.cells[number] for number in _line(play))
    strides = [(row2 - row1, abs(column2 - column1)) for (row1, column1), (row2, column2) in pairwise(cells)]
    seen = {
        "choice": len(play.before.options(play.roll)) > 1,
        "lost": play.move is None,
        "win": bool(cells),
        "gap": any(max(stride) > 1 for stride in strides),
        "slope": any(down and across and down != across for down, across in strides),
    }
    return {lesson for lesson, is_seen in seen.items() if is_seen}


def invent(rules: Rules, rng: Random) -> list[DigitsPlay]:
    """The first attempt that shows every lesson, or else the last whole game."""
    wanted, game = set(lessons(rules)), list[DigitsPlay]()
    for _ in range(ATTEMPTS):
        game = _attempt(rules, rng) or game
        if wanted <= set().union(*map(shown, game)):
            break
    return game


def _attempt(rules: Rules, rng: Random) -> list[DigitsPlay]:
    """The first player makes a line, while the second plays near by and loses a turn."""
    line = rng.sample(sorted(rng.choice(rules.tracks)), rules.length)
    near = set(figures.window_round(rules, line, 5, 10).numbers(rules)) - {*line, 0, 100}
    state, plays = rules.start(), list[DigitsPlay]()
    while not state.ending:
        wanted: set[Move] = {line.pop()} if state.player == 0 else {None} if state.turns == 3 else {*near}
        choices = [(roll, move) for roll in ways(state.dice) for move in state.moves(roll) if move in wanted - {100}]
        if not choices:
            return []
        plays.append(Play.of(state, *rng.choice(choices)))
        state = plays[-1].after
    return plays


def legend(story: Story) -> list[Text | Figure]:
    return parts.players_legend(story.names, story.say)


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return figures.dice_figure(state.rules, roll, say)


def position(state: State, story: Story) -> Figure:
    return figures.position(state, _window(state.rules, story), story.say)


def explain(play: DigitsPlay, story: Story) -> tuple[list[Block], Figure]:
    before, say = play.before, story.say
    rules, options = before.rules, before.options(play.roll)
    readings = rules.readings(play.roll)
    words = say(
        "example.explain",
        name=story.names[before.player],
        options=options,
        taken=[number for number in readings if number not in options],
        took=[] if play.move is None else [play.move],
        line=_line(play),
        draw=play.after.ending == "draw",
    )
    blocks: list[Block] = [Strip([_reading(number, play, say) for number in readings], gap=6), Text(words)]
    return blocks, figures.position(play.after, _window(rules, story), say, _line(play))


def _reading(number: int, play: DigitsPlay, say: Say) -> Figure:
    """A number that the roll makes: ticked if it is chosen, and crossed out if it was taken."""
    box, taken = art.writing_box(14, number), number in play.before.taken
    picture = art.crossed_out(box) if taken else row([box, art.tick()]) if number == play.move else box
    return Figure(picture, say("example.reading_alt", number=number, taken=taken, chosen=number == play.move))


def _line(play: DigitsPlay) -> list[int]:
    if play.move is None or not play.after.winners:
        return []
    return play.before.rules.line_through(play.move, play.before.held[play.before.player])


def _window(rules: Rules, story: Story) -> figures.Window:
    """The same rows in every panel: all that the example touches."""
    touched = {number for play in story.plays for number in rules.readings(play.roll) if number in play.after.taken}
    return figures.window_round(rules, touched, 4, 10)
