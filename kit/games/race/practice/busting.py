"""Short problems on a bust: what it would lose, and which dice escape it."""

from collections.abc import Hashable
from itertools import combinations

from kit.games.race import figures
from kit.games.race.practice import (
    BOTH_REMINDERS,
    RaceDeal,
    every_play,
    needs_busts,
    needs_stopping,
    rolls_to_try,
    what_a_climber_is,
)
from kit.games.race.practice.excerpts import cut_down, identity, legend
from kit.games.race.rules import State
from kit.games.race.small_board import NO_NUMBERS, TOP_SQUARE, Cell, SmallBoard
from kit.maths.dice import Roll
from kit.maths.groups import hand
from kit.messages import Message
from kit.page.blocks import Block, Columns, Figure, Say, Strip
from kit.page.shapes import Ink, Pen, Picture, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.dice import dice_picture
from kit.pictures.equations import blank_die, ring, words
from kit.tasks.needs import needs_sums
from kit.tasks.splits import ROLL_DIE, SPLIT_DIE, Pairs, by_partner, split_boxes, split_facts
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import THIRD, Plays, Problem, task

MOST_CLIMBERS = 4  # That fit beside the dice.
EARLY = 16  # Rolls into a game: few columns are claimed yet.
AT_RISK = {3: 3, 4: 1, 5: 4, 6: 4, 7: 2}  # How often to look for each number of squares. In play, 4 is the commonest.
DOUBLES_KEPT = 0.4  # The share of problems with equal sums that are kept. With all, that answer is too common.
CELL = Cell(8.0, 7.0)
TICKET_CELL = Cell(8.0, 4.7, NO_NUMBERS)
COUNT_BOX = 11.0
NONE_FREE = 34.0  # The width of those words.
CLIMBED = Pen(Ink.SOFT, Ink.SHADE, 0.25)
BLANK_TOP = TOP_SQUARE._replace(fill=Ink.PAPER)  # On a grey copy, a gold square would be counted with the shaded ones.
COUNTED = art.ANSWER._replace(width=0.6)


def needs_few_climbers(deal: RaceDeal) -> Message | None:
    if deal.rules.markers > MOST_CLIMBERS:
        return Message("problems.seldom_all_out", most=MOST_CLIMBERS)
    return needs_busts(deal) or needs_sums(deal)


def to_count(deal: RaceDeal, excerpt: SmallBoard) -> Figure:
    """A board whose answer outlines this turn's squares. At the first level, they are shaded."""
    saved, climbers = excerpt.state.saved[0], excerpt.state.climbers
    climbed = [(column, row + 1) for column, top in climbers.squares for row in range(saved[column], top)]
    shaded, counted = ([excerpt.square(*place, pen) for place in climbed] for pen in (CLIMBED, COUNTED))
    tops = [excerpt.square(*top, BLANK_TOP) for top in excerpt.shown(deal.rules.tops)]
    under = [*tops, *shaded] if deal.level == SUPPORT else []
    return excerpt.figure(deal.say, under, counted, deal.say("practice.squares_alt", places=climbed))


def climbs_of(state: State) -> list[int]:
    """This turn's squares in each column, from left to right."""
    return [row - state.saved[0][column] for column, row in state.climbers.squares]


def rows_held(state: State) -> Hashable:
    """The rows of the climbers and of the shapes under them. Boards that look alike have the same."""
    return hand(*state.climbers.values(), *(state.saved[0][column] for column in state.climbers))


@task(unfit=needs_stopping, width=THIRD, shown_done=True, reminders=[what_a_climber_is])
def squares_at_risk(deal: RaceDeal, on_a_ticket: bool = False) -> Problem | None:
    """How many squares would a bust lose?"""
    plays, say = deal.stock_game(), deal.say
    (squares,) = deal.rng.choices(list(AT_RISK), list(AT_RISK.values()))
    suitable = (n for n, play in enumerate(plays) if play.before.gained == squares and _builds_on_a_shape(play.before))
    if (at := next(suitable, None)) is None:
        return None
    lead_up, state = plays[:at], plays[at].before
    if not (excerpt := cut_down(state, state.climbers, keeps_saved=True, cell=TICKET_CELL if on_a_ticket else CELL)):
        return None

    def draw() -> list[Block]:
        figure = to_count(deal, excerpt)
        count, key = elements.box_figure(say, COUNT_BOX, squares), Strip(legend(excerpt.state, say), gap=1.5)
        if on_a_ticket:  # The board keeps the legend away from the box, whose label it would seem to be.
            return [
                Columns([[key], [figure], [count]], [0, figure.picture.width, COUNT_BOX], narrowest=0, centred=True)
            ]
        return [key, Strip([figure, count], gap=3)]

    facts = {"climbs": climbs_of(state), "squares": squares, "slip": sum(state.climbers.values())}
    return Problem(
        deal, identity(excerpt), facts, draw, squares, lead_up, uses={("at risk", squares), rows_held(state)}
    )


@task(unfit=needs_few_climbers, shown_done=True, reminders=BOTH_REMINDERS)
def safe_split(deal: RaceDeal, on_a_ticket: bool = False) -> Problem | None:
    """Which split is safe? Just one can be played, and its pairs lie apart.

    The first level has fewer splits to try, and its sheet gives one of the sums.
    """
    if not (position := _all_climbers_out(deal)):
        return None
    (lead_up, state), say, die = position, deal.say, deal.maths.die
    suitable = (
        (roll, safe[0])
        for roll in rolls_to_try(deal)
        if len(safe := _safe_splits(state, roll)) == 1 and safe[0] != by_partner(roll)[0]
    )
    if not (found := next(suitable, None)):
        return None
    (roll, pairs), climbers = found, sorted(state.climbers)
    if sum(pairs[0]) == sum(pairs[1]) and deal.rng.random() > DOUBLES_KEPT:
        return None
    if deal.level == SUPPORT and len(set(roll)) == len(roll):
        return None
    given = [sum(pairs[0])] if deal.level == SUPPORT and not on_a_ticket else []
    copied = (*combinations(climbers, 2), *zip(climbers, climbers, strict=True))
    slip = next(each for each in copied if each not in deal.rules.splits(roll))
    facts = split_facts(deal, pairs) | {"roll": roll, "climbers": climbers, "given": given, "slip": slip}

    def draw() -> list[Block]:
        dice = stack([dice_picture(roll, ROLL_DIE, die), split_boxes(deal, pairs, bool(given))], gap=1)
        return [deal.figure(_beside_the_climbers(state, dice, say), facts, *facts["sums"][len(given) :])]

    asked, uses = (tuple(climbers), tuple(sorted(roll))), {("climbers", *climbers), hand(*roll)}
    return Problem(deal, asked, facts, draw, sorted(facts["sums"]), lead_up, every_play(state, roll), uses=uses)


@task(unfit=needs_few_climbers, reminders=BOTH_REMINDERS)
def safe_die(deal: RaceDeal) -> Problem | None:
    """Which last die makes the roll safe? Just one face does."""
    if not (position := _all_climbers_out(deal)):
        return None
    (lead_up, state), say, die = position, deal.say, deal.maths.die
    suitable = (
        (*seen, faces[0])
        for *seen, _ in rolls_to_try(deal)
        if len(faces := [face for face in die if state.options((*seen, face))]) == 1
    )
    if not (roll := next(suitable, None)):
        return None
    (*seen, last), climbers = roll, sorted(state.climbers)
    busts = [face for face in die if face != last]
    slip = max(busts, key=lambda face: any(face + other in climbers for other in seen))
    facts = split_facts(deal, _safe_splits(state, roll)[0]) | {"seen": seen, "climbers": climbers}
    facts |= {"last": last, "slip": slip}

    def draw() -> list[Block]:
        dice = side_by_side([dice_picture(seen, ROLL_DIE, die), blank_die(last, SPLIT_DIE)], gap=1.2)
        return [deal.figure(_beside_the_climbers(state, dice, say), facts, last)]

    asked, uses = (tuple(climbers), tuple(sorted(seen))), {("climbers", *climbers), ("missing", last), hand(*roll)}
    return Problem(deal, asked, facts, draw, last, lead_up, every_play(state, roll), uses=uses)


def _builds_on_a_shape(state: State) -> bool:
    """Whether it is the first player's turn, and neither the climbers' count nor their rows give the answer."""
    climbers = state.climbers
    needs_counting = len(climbers) < state.gained < sum(climbers.values())
    return not state.player and 1 < len(climbers) <= MOST_CLIMBERS and needs_counting


def _all_climbers_out(deal: RaceDeal) -> tuple[Plays, State] | None:
    """A game's first position with no free climber, no claim and no top near; and the plays that lead to it."""
    plays = deal.stock_game(EARLY)
    return next(((plays[:at], play.before) for at, play in enumerate(plays) if _only_columns_matter(play.before)), None)


def _only_columns_matter(state: State) -> bool:
    far_from_the_top = all(state.steps_left(column, 2) == 2 for column in state.climbers)
    return not state.free_climbers and not state.claimed and far_from_the_top


def _safe_splits(state: State, roll: Roll) -> list[Pairs]:
    return [pairs for pairs in by_partner(roll) if state.plays_of(*sorted(map(sum, pairs)))]


def _beside_the_climbers(state: State, picture: Picture, say: Say) -> Picture:
    climbers = side_by_side(
        (stack([figures.climber(5.5), ring(str(column), 7.6)], gap=0.3) for column in sorted(state.climbers)), gap=1
    )
    none_free = words(say("practice.none_free"), NONE_FREE)
    return side_by_side([stack([climbers, none_free], gap=0.5), picture], gap=3)
