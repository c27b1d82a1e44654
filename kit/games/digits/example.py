"""Worked examples of Digits: what one must teach, how to invent one, and its panels."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from kit.engine.dice import Roll
from kit.engine.rules import Play
from kit.games.digits import base_ten, figures, small_board
from kit.games.digits.rules import Rules, State
from kit.games.digits.throws import SPECIAL, roll_for, thrown
from kit.games.digits.types import DigitsPlay, DigitsStory
from kit.games.digits.windows import Window, whole_board, window_round
from kit.page import art, elements
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, side_by_side

ATTEMPTS = 2_000
GAMES_TO_CHOOSE_FROM = 12
LOST_TURN = 3  # The second player's second, counting from 0.
FIRST_NUMBER = 53  # Every board has it.
ROWS, COLUMNS = 4, 6  # The least of the board that a panel shows.
RODS_SCALE = 0.5
BOX = 13.0
# A number has the same frame beside the dice and on the board.
CHOSEN = Pen(Ink.ACCENT, Ink.GOLD, 0.9)
OFFERED = Pen(Ink.ACCENT, Ink.PAPER, 0.6, dashed=True)


def ideas(rules: Rules) -> list[str]:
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
    return {idea for idea, is_seen in seen.items() if is_seen}


def invent(rules: Rules, rng: Random) -> list[DigitsPlay]:
    """Of some games that show the most ideas, the one that needs least of the board."""
    wanted = set(ideas(rules))

    def missing(game: Sequence[DigitsPlay]) -> int:
        return len(wanted.difference(*map(shown, game)))

    games: list[list[DigitsPlay]] = []
    complete = 0
    for _ in range(ATTEMPTS):
        line = rng.sample(sorted(rng.choice(rules.tracks)), rules.length)
        if SPECIAL not in line and (game := _making(line, rules.start(), rng)):
            games.append(game)
            complete += not missing(game)
        if complete == GAMES_TO_CHOOSE_FROM:
            break
    return min(games, key=lambda game: (missing(game), len(_window(rules, game).rows)))


def finish(plays: Sequence[DigitsPlay], rng: Random) -> list[DigitsPlay]:
    """The first player completes the line that they are nearest to."""
    state = plays[-1].after
    mine, theirs = state.held
    open_tracks = [track for track in state.rules.tracks if not track & theirs]
    if state.ending or not open_tracks:
        return []
    track = max(open_tracks, key=lambda track: len(track & mine))
    return _making(sorted(track - mine)[: state.rules.length - len(track & mine)], state, rng)


def one_turn(rules: Rules) -> list[DigitsPlay]:
    return [Play.of(rules.start(), roll_for(rules, FIRST_NUMBER), FIRST_NUMBER)]


def _making(line: Sequence[int], state: State, rng: Random) -> list[DigitsPlay]:
    """The first player takes these numbers, while the second plays near by. No plays, if that goes wrong."""
    rules, to_take, plays = state.rules, list(line), list[DigitsPlay]()
    shown_anyway = {each for number in (*line, *state.taken) for each in _offered_with(rules, number)}
    near = set(window_round(rules, shown_anyway, ROWS, COLUMNS).numbers(rules)) - {0, SPECIAL}
    harmless = [number for number in sorted(near - {*line}) if near.issuperset(_offered_with(rules, number))]
    while not state.ending:
        if state.player == 0:
            numbers = [to_take.pop()]
        elif state.turns == LOST_TURN and (lost := [n for n in state.taken if not state.options(roll_for(rules, n))]):
            numbers = sorted(lost)
        elif not (numbers := [number for number in harmless if number not in state.taken]):
            return []
        number = rng.choice(numbers)
        plays.append(Play.of(state, thrown(rules, number, rng), None if number in state.taken else number))
        state = plays[-1].after
    return plays


def _offered_with(rules: Rules, number: int) -> list[int]:
    return rules.readings(roll_for(rules, number))


def legend(story: DigitsStory) -> list[Text | Figure]:
    return elements.players_legend(story.names, story.say)


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return figures.dice_figure(state.rules, roll, say)


def position(state: State, story: DigitsStory) -> Figure:
    """The whole board, since a step that is wrong may speak of any number."""
    return small_board.position(state, whole_board(state.rules), story.say)


def explain(play: DigitsPlay, story: DigitsStory) -> tuple[list[Block], Figure]:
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
    blocks: list[Block] = [Strip([_reading(number, play, say) for number in readings], gap=5), Text(words)]
    window = _window(rules, story.plays)
    frames = {number: _frame(number, play) for number in (*_line(play), *readings)}
    return blocks, small_board.framing(
        small_board.position(play.after, window, say, _line(play)), rules, window, frames
    )


def _reading(number: int, play: DigitsPlay, say: Say) -> Figure:
    """A number that the roll makes, with its rods and cubes: ticked if it is chosen, or blocked by its holder."""
    height, holders = art.WRITING_HEIGHT, [player for player, held in enumerate(play.before.held) if number in held]
    label = Label(BOX / 2, height / 2, str(number), 16, bold=True)
    rods = figures.scaled(base_ten.rods_and_cubes(*divmod(number, 10)), RODS_SCALE)
    parts = [rods, Picture(BOX, height, [Rect(0, 0, BOX, height, _frame(number, play), 1.8), label])]
    if holders:
        parts += [art.blocked(), art.player_mark(holders[0], 5)]
    elif number == play.move:
        parts.append(art.tick())
    alt = say("example.reading_alt", number=number, taken=bool(holders), chosen=number == play.move)
    return Figure(side_by_side(parts), alt)


def _frame(number: int, play: DigitsPlay) -> Pen:
    return CHOSEN if number == play.move or number in _line(play) else OFFERED


def _line(play: DigitsPlay) -> list[int]:
    if play.move is None or not play.after.winners:
        return []
    return play.before.rules.line_through(play.move, play.before.held[play.before.player])


def _window(rules: Rules, plays: Sequence[DigitsPlay]) -> Window:
    """The same in every panel: it has every number that is offered or held."""
    numbers = {number for play in plays for number in (*rules.readings(play.roll), *play.after.taken)}
    return window_round(rules, numbers, ROWS, COLUMNS)
