"""Worked examples of Digits: what one must teach, how to invent one, and its panels."""

from collections.abc import Sequence
from random import Random

from kit.engine.rules import Play
from kit.games.digits import small_board
from kit.games.digits.lines import steps_along, tracks
from kit.games.digits.plays import take
from kit.games.digits.rules import DigitsPlay, Move, Rules, State, winning_line
from kit.maths.dice import Roll
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, side_by_side
from kit.pictures import art, base_ten, dice, elements
from kit.teaching.examples import Story

DigitsStory = Story[State, Move]

ATTEMPTS = 2_000
GAMES_TO_CHOOSE_FROM = 12
LOST_TURN = 3  # The turn that is lost, counting from 0: the second player's second.
FIRST_NUMBER = 53  # Homework's example takes the square that is nearest to it.
ROWS, COLUMNS = 4, 6  # The least of the board that a panel shows.
RODS_SCALE = 0.5
BOX = 13.0
# A number has the same frame beside the dice and on the board.
CHOSEN = Pen(Ink.ACCENT, Ink.GOLD, 0.9)
OFFERED = Pen(Ink.ACCENT, Ink.PAPER, 0.6, dashed=True)


def ideas(rules: Rules) -> list[str]:
    # On the small board, a long line has no room for an unusual slope.
    has_slopes = rules.line == "any" and len(rules.tracks) > len(tracks(rules.board, rules.length, "gaps"))
    win = "win" if rules.line == "adjacent" else "slope" if has_slopes else "gap"
    return ["choice", "lost", win] if rules.has_choice else ["lost", win]


def shown(play: DigitsPlay) -> set[str]:
    strides = [(down, abs(across)) for down, across in steps_along(winning_line(play))]
    seen = {
        "choice": len(play.before.options(play.roll)) > 1,
        "lost": play.move is None,
        "win": bool(strides),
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
        if rules.special.isdisjoint(line) and (game := _making(line, rules.start(), rng)):
            games.append(game)
            complete += not missing(game)
        if complete == GAMES_TO_CHOOSE_FROM:
            break
    return min(games, key=lambda game: (missing(game), len(_window(game).rows)))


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
    return [take(rules.start(), min(rules.board.squares, key=lambda square: abs(float(square.number) - FIRST_NUMBER)))]


def _making(line: Sequence[Square], state: State, rng: Random) -> list[DigitsPlay]:
    """The first player takes these squares, while the second plays near by. No plays, if that goes wrong."""
    rules, to_take, plays = state.rules, list(line), list[DigitsPlay]()
    harmless = _harmless(state, line)
    while not state.ending:
        squares = [to_take.pop()] if state.player == 0 else _replies(state, harmless)
        if not squares:
            return []
        square = rng.choice(squares)
        roll = rules.maths.any_roll_for(square.number, rng)
        plays.append(Play.of(state, roll, None if square in state.taken else square))
        state = plays[-1].after
    return plays


def _harmless(state: State, line: Sequence[Square]) -> list[Square]:
    """Squares that neither block the line nor make the panels show more of the board."""
    rules = state.rules
    shown_anyway = {each for square in (*line, *state.taken) for each in rules.offered_with(square)}
    window = rules.board.window_round(shown_anyway, ROWS, COLUMNS)
    near = {square for square in window.squares if square.number != rules.maths.zero_counts_as}
    return [square for square in sorted(near - {*line}) if near.issuperset(rules.offered_with(square))]


def _replies(state: State, harmless: Sequence[Square]) -> list[Square]:
    """What the second player may roll. Once, if they can, they lose the turn."""
    if state.turns == LOST_TURN:
        losing = [square for square in sorted(state.taken) if state.taken >= state.rules.offered_with(square)]
        if losing:
            return losing
    return [square for square in harmless if square not in state.taken]


def legend(story: DigitsStory) -> list[Text | Figure]:
    return elements.players_legend(story.names, story.say)


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return dice.roll_figure(roll, state.dice, say)


def position(state: State, story: DigitsStory) -> Figure:
    """The whole board, since a step that is wrong may speak of any number."""
    return small_board.position(state, state.rules.board, story.say)


def explain(play: DigitsPlay, story: DigitsStory) -> tuple[list[Block], Figure]:
    before, say = play.before, story.say
    offered, line = before.rules.offered(play.roll), winning_line(play)
    words = say(
        "example.explain",
        name=story.names[before.player],
        options=before.free_numbers(play.roll),
        taken=numbers_on(square for square in offered if square in before.taken),
        took=[play.move.number] if play.move else [],
        line=numbers_on(line),
        draw=play.after.ending == "draw",
    )
    frames = {square: CHOSEN if square in (play.move, *line) else OFFERED for square in (*line, *offered)}
    readings = Strip([_reading(square, frames[square], play, say) for square in offered], gap=5)
    return [readings, Text(words)], small_board.position(play.after, _window(story.plays), say, line, frames)


def _reading(square: Square, frame: Pen, play: DigitsPlay, say: Say) -> Figure:
    """A number that the roll makes, with its rods and cubes: ticked if it is chosen, or blocked by its holder."""
    height, holder = art.WRITING_HEIGHT, play.before.holder(square)
    label = Label(BOX / 2, height / 2, square.label, 16, bold=True)
    rods = art.scaled(base_ten.rods_and_cubes(*divmod(int(square.number), 10)), RODS_SCALE)
    parts = [rods, Picture(BOX, height, [Rect(0, 0, BOX, height, frame, 1.8), label])]
    if holder is not None:
        parts += [art.blocked(), art.player_mark(holder, 5)]
    elif square == play.move:
        parts.append(art.tick())
    alt = say("example.reading_alt", number=square.number, taken=holder is not None, chosen=square == play.move)
    return Figure(side_by_side(parts), alt)


def _window(plays: Sequence[DigitsPlay]) -> NumberGrid:
    """The part of the board that every panel shows. It has each square that is offered or held."""
    rules = plays[0].before.rules
    squares = {square for play in plays for square in (*rules.offered(play.roll), *play.after.taken)}
    return rules.board.window_round(squares, ROWS, COLUMNS)
