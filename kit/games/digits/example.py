"""Worked examples of Digits: what one must teach, how to invent one, and its panels."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from kit.engine.rules import Play
from kit.games.digits import figures, small_board
from kit.games.digits.plays import SPECIAL, roll_for, thrown
from kit.games.digits.rules import Rules, State, winning_line
from kit.games.digits.types import DigitsPlay, DigitsStory
from kit.games.digits.windows import Window, whole_board, window_round
from kit.maths.dice import Roll
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, side_by_side
from kit.pictures import art, base_ten, elements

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
    return [*(["choice"] if rules.has_choice else []), "lost", _sort_of_win(rules)]


def _sort_of_win(rules: Rules) -> str:
    if rules.line == "adjacent":
        return "win"
    # On the small board, a long line has no room for an unusual slope.
    has_slopes = len(rules.tracks) > len(replace(rules, line="gaps").tracks)
    return "slope" if has_slopes else "gap"


def shown(play: DigitsPlay) -> set[str]:
    cells = sorted(play.before.rules.cells[number] for number in winning_line(play))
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
    harmless = _harmless(state, line)
    while not state.ending:
        numbers = [to_take.pop()] if state.player == 0 else _replies(state, harmless)
        if not numbers:
            return []
        number = rng.choice(numbers)
        plays.append(Play.of(state, thrown(rules, number, rng), None if number in state.taken else number))
        state = plays[-1].after
    return plays


def _harmless(state: State, line: Sequence[int]) -> list[int]:
    """Numbers that neither block the line nor make the panels show more of the board."""
    rules = state.rules
    shown_anyway = {each for number in (*line, *state.taken) for each in _offered_with(rules, number)}
    near = set(window_round(rules, shown_anyway, ROWS, COLUMNS).numbers(rules)) - {0, SPECIAL}
    return [number for number in sorted(near - {*line}) if near.issuperset(_offered_with(rules, number))]


def _replies(state: State, harmless: Sequence[int]) -> list[int]:
    """What the second player may roll. Once, if they can, they lose the turn."""
    if state.turns == LOST_TURN:
        losing = [number for number in sorted(state.taken) if not state.options(roll_for(state.rules, number))]
        if losing:
            return losing
    return [number for number in harmless if number not in state.taken]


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
    readings, line = rules.readings(play.roll), winning_line(play)
    words = say(
        "example.explain",
        name=story.names[before.player],
        options=options,
        taken=[number for number in readings if number not in options],
        took=[] if play.move is None else [play.move],
        line=line,
        draw=play.after.ending == "draw",
    )
    blocks: list[Block] = [Strip([_reading(number, play, say) for number in readings], gap=5), Text(words)]
    window = _window(rules, story.plays)
    frames = {number: _frame(number, play) for number in (*line, *readings)}
    board = small_board.position(play.after, window, say, line)
    return blocks, small_board.framing(board, rules, window, frames)


def _reading(number: int, play: DigitsPlay, say: Say) -> Figure:
    """A number that the roll makes, with its rods and cubes: ticked if it is chosen, or blocked by its holder."""
    height = art.WRITING_HEIGHT
    holders = [player for player, held in enumerate(play.before.held) if number in held]
    label = Label(BOX / 2, height / 2, str(number), 16, bold=True)
    rods = art.scaled(base_ten.rods_and_cubes(*divmod(number, 10)), RODS_SCALE)
    parts = [rods, Picture(BOX, height, [Rect(0, 0, BOX, height, _frame(number, play), 1.8), label])]
    if holders:
        parts += [art.blocked(), art.player_mark(holders[0], 5)]
    elif number == play.move:
        parts.append(art.tick())
    alt = say("example.reading_alt", number=number, taken=bool(holders), chosen=number == play.move)
    return Figure(side_by_side(parts), alt)


def _frame(number: int, play: DigitsPlay) -> Pen:
    return CHOSEN if number == play.move or number in winning_line(play) else OFFERED


def _window(rules: Rules, plays: Sequence[DigitsPlay]) -> Window:
    """The same in every panel: it has every number that is offered or held."""
    numbers = {number for play in plays for number in (*rules.readings(play.roll), *play.after.taken)}
    return window_round(rules, numbers, ROWS, COLUMNS)
