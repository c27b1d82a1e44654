"""Worked examples of Digits: what one must teach, how to invent one, and its panels."""

from collections.abc import Collection, Sequence
from random import Random

from kit.engine.rules import Play
from kit.errors import BadInput
from kit.games.digits import small_board, workings
from kit.games.digits.lines import steps_along, tracks
from kit.games.digits.plays import take
from kit.games.digits.rules import DigitsPlay, Move, Rules, State, winning_line
from kit.maths.dice import Roll
from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.making import Maths
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Size, digits_height, digits_width, side_by_side
from kit.pictures import art, base_ten, dice, elements, grids
from kit.remembering import remembered
from kit.tasks.workings import widest_working
from kit.teaching.examples import Story

DigitsStory = Story[State, Move]

ATTEMPTS = 2_000
GAMES_TO_CHOOSE_FROM = 12
ENOUGH_GAMES = 24  # Under a formula, whose board may have no game that shows every idea.
LOST_TURN = 3  # The turn that is lost, counting from 0: the second player's second.
FIRST_NUMBER = 53  # Homework's example takes the square that is nearest to it.
ROWS, COLUMNS = 4, 6  # The least of the board that a panel shows.
RODS_SCALE = 0.5
BOX = 13.0
SHORT_WORKING, WIDEST_WORKING = 25.0, 52.0
# A number has the same frame beside the dice and on the board.
CHOSEN = Pen(Ink.ACCENT, Ink.GOLD, 0.9)
OFFERED = Pen(Ink.ACCENT, Ink.PAPER, 0.6, dashed=True)


def ideas(rules: Rules) -> list[str]:
    # On the small board, a long line has no room for an unusual slope.
    has_slopes = rules.line == "any" and len(rules.tracks) > len(tracks(rules.board, rules.length, "gaps"))
    win = "win" if rules.line == "adjacent" else "slope" if has_slopes else "gap"
    may_happen = {"choice": rules.has_choice, "lost": bool(_rolls_soon_lost(rules)), win: True}
    return [idea for idea, may in may_happen.items() if may]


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
        if complete == GAMES_TO_CHOOSE_FROM or (rules.make and len(games) == ENOUGH_GAMES):
            break
    if not games:
        raise BadInput("digits.no_example", "grid")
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
    if rules.make:
        roll = workings.sample_roll(rules)
        return [Play.of(rules.start(), roll, rules.offered(roll)[0])]
    return [take(rules.start(), min(rules.board.squares, key=lambda square: abs(float(square.number) - FIRST_NUMBER)))]


def _making(line: Sequence[Square], state: State, rng: Random) -> list[DigitsPlay]:
    """The first player takes these squares, while the second plays near by. No plays, if that goes wrong."""
    rules, to_take, plays = state.rules, list(line), list[DigitsPlay]()
    harmless, any_roll_for = _harmless(state, line), workings.any_plain_roll if rules.make else Maths.any_roll_for
    while not state.ending:
        squares = [to_take.pop()] if state.player == 0 else _replies(state, harmless)
        if rules.make and (state.turns == LOST_TURN or not squares) and (losing := _losing_rolls(state)):
            plays.append(Play.of(state, rng.choice(losing), None))
        elif squares:
            square = rng.choice(squares)
            roll = any_roll_for(rules.maths, square.number, rng)
            plays.append(Play.of(state, roll, None if square in state.taken else square))
        else:
            return []
        state = plays[-1].after
    return plays


@remembered
def _rolls_soon_lost(rules: Rules) -> list[Roll]:
    """Those that offer so few squares that an example's first turns may take them all."""
    return [roll for roll in rules.rolls if len(rules.offered(roll)) <= LOST_TURN]


def _losing_rolls(state: State) -> list[Roll]:
    return [roll for roll in _rolls_soon_lost(state.rules) if not state.options(roll)]


def _shown_for(rules: Rules, square: Square) -> set[Square]:
    """What the panels show because this square is taken. A formula's roll may offer too many others to show."""
    return {square} if rules.make else rules.offered_with(square)


def _harmless(state: State, line: Sequence[Square]) -> list[Square]:
    """Squares that neither block the line nor make the panels show more of the board."""
    rules = state.rules
    shown_anyway = {each for square in (*line, *state.taken) for each in _shown_for(rules, square)}
    window = _window_round(rules, shown_anyway)
    near = {square for square in window.squares if rules.make or square.number != rules.maths.zero_counts_as}
    return [square for square in sorted(near - {*line}) if near.issuperset(_shown_for(rules, square))]


def _replies(state: State, harmless: Sequence[Square]) -> list[Square]:
    """What the second player may roll. Once, if they can, they lose the turn."""
    if state.turns == LOST_TURN and not state.rules.make:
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
    offered, line, options = before.rules.offered(play.roll), winning_line(play), before.free_numbers(play.roll)
    words = say(
        "example.explain",
        name=story.names[before.player],
        options=options,
        taken=sorted({*numbers_on(offered)} - {*options}),
        squares=numbers_on(before.options(play.roll)).count(play.move.number) if play.move else 0,
        took=[play.move.number] if play.move else [],
        line=numbers_on(line),
        draw=play.after.ending == "draw",
    )
    read = _worth_reading(play, say)
    framed = (square for square in offered if square.number in numbers_on(read))
    frames = {square: CHOSEN if square in (play.move, *line) else OFFERED for square in (*line, *framed)}
    readings = [_reading(square, frames[square], play, say) for square in read]
    return [*([Strip(readings, gap=5)] if readings else []), Text(words)], small_board.position(
        play.after, _window(story.plays), say, line, frames
    )


def _worth_reading(play: DigitsPlay, say: Say) -> list[Square]:
    """One square for each of the roll's numbers, or of a few if it makes many. The one that is taken is among them."""
    offered, free = play.before.rules.offered(play.roll), play.before.options(play.roll)
    by_number = {square.number: square for square in (*offered, *free, *filter(None, [play.move]))}
    width = widest_working(play.before.rules.maths, say, dice.SMALL_DIE)
    most = 3 if width < SHORT_WORKING else 2 if width < 2 * WIDEST_WORKING else 1
    return sorted(sorted(by_number.values(), key=lambda square: square != play.move)[:most])


def _reading(square: Square, frame: Pen, play: DigitsPlay, say: Say) -> Figure:
    """A number that the roll makes, and how: ticked if it is chosen, or blocked by its holder."""
    rules, holder = play.before.rules, play.before.holder(square)
    size = Size(
        max(BOX, digits_width(square.label, 16) + 3), max(art.WRITING_HEIGHT, digits_height(square.label, 16) + 3)
    )
    number = Picture(
        *size, [Rect(0, 0, *size, frame, 1.8), Label(size.width / 2, size.height / 2, square.label, 16, True)]
    )
    alt = say("example.reading_alt", number=square.number, taken=holder is not None, chosen=square == play.move)
    if rules.make:
        working = workings.working_for(rules.maths, play.roll, square.number)
        parts = [workings.drawn(working, rules.maths, say, WIDEST_WORKING), art.sign("="), number]
        alt = f"{working} = {alt}"
    else:
        parts = [art.scaled(base_ten.rods_and_cubes(*divmod(int(square.number), 10)), RODS_SCALE), number]
    if holder is not None:
        parts += [art.blocked(), art.player_mark(holder, 5)]
    elif square == play.move:
        parts.append(art.tick())
    return Figure(side_by_side(parts), alt)


def _window(plays: Sequence[DigitsPlay]) -> NumberGrid:
    """The part of the board that every panel shows. It has each square that is held, and a roll's few others."""
    rules = plays[0].before.rules
    squares = {square for play in plays for square in play.after.taken}
    offered = {square for play in plays for square in rules.offered(play.roll)}
    if rules.make and not rules.board.has_repeats:  # Where it has, the words count a number's squares.
        return _window_round(rules, squares or offered or {rules.in_order[0]})
    return _window_round(rules, squares | offered or {rules.in_order[0]})


def _window_round(rules: Rules, squares: Collection[Square]) -> NumberGrid:
    columns = min(COLUMNS, int(grids.WIDEST_WINDOW / grids.small_square(rules.board).width))
    return rules.board.window_round(squares, ROWS, columns)
