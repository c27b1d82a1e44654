"""Race on slides: its board, and turns with lettered choices for a show of hands."""

from kit.engine.steps import Facts
from kit.games.race.equipment import grid
from kit.games.race.practice import RaceDeal, needs_stopping, risk, stopping
from kit.games.race.rules import Rules
from kit.games.race.small_board import DOTS, RINGED_NUMBERS, Cell, SmallBoard, lowest_rows
from kit.maths.dice import Roll
from kit.maths.groups import sums
from kit.page.blocks import Figure, Say
from kit.page.shapes import Size, side_by_side, stack
from kit.pictures import art, choices, elements
from kit.pictures.choices import LETTERS
from kit.pictures.dice import dice_picture
from kit.pictures.equations import ring, words
from kit.tasks.splits import Pairs, by_partner, on_splits, rolls_of_three_splits, split_facts, with_its_sum
from kit.tasks.ways import count_of_ways
from kit.teaching.equipment import BoardSetup
from kit.teaching.practice import Problem, task

LEAST_SQUARE = 9.0  # Of the real board.
LEAST_ROW = 4.0  # Of the plain one, which stands in for a tall board.
CELL = Cell(11.0, 7.5, RINGED_NUMBERS)


def board(rules: Rules, say: Say, room: Size) -> Figure:
    """The real board; or, if that is too tall, a plain one with as many rows as fit."""
    real = grid.board(rules, BoardSetup(say, room, zoom=1))
    if (square := grid.largest_square(real, room)) >= LEAST_SQUARE:
        return grid.on_its_ropes(rules, real, square)
    height = room.height - RINGED_NUMBERS - DOTS - 1
    rows = lowest_rows(min(rules.tallest, int(height / LEAST_ROW)))
    cell = Cell(room.width / len(rules.columns), height / len(rows), RINGED_NUMBERS)
    return SmallBoard(rules.start(), rules.columns, rows, cell).figure(say)


@on_splits(pool=rolls_of_three_splits)
def which_columns(deal: RaceDeal, dice: Roll) -> Problem | None:
    """Which columns do two pairs climb? The wrong choices count on one too few, and read a die as a column."""
    pairs, *_ = by_partner(deal.shuffled(dice))
    right, one_short, larger_dice = every = sums(pairs), [sum(pair) - 1 for pair in pairs], [*map(max, pairs)]
    if len({frozenset(each) for each in every if len(set(each)) == 2}) < len(every):
        return None
    shown = deal.shuffled(every)
    over = side_by_side((with_its_sum(deal, pair, 14) for pair in pairs), gap=7)
    rings = [side_by_side(ring(str(column), 10) for column in choice) for choice in shown]
    letters = {"letter": right, "one_short": one_short, "unadded": larger_dice}
    facts = split_facts(deal, pairs) | {name: LETTERS[shown.index(each)] for name, each in letters.items()}
    return deal.on_a_slide(stack([over, choices.abreast(rings, shown.index(right))], 4), facts | {"choices": shown})


@on_splits(pool=rolls_of_three_splits)
def which_split(deal: RaceDeal, dice: Roll) -> Problem | None:
    roll = deal.shuffled(dice)
    right = deal.rng.choice(by_partner(roll))
    pair = deal.rng.choice(right)
    return _between_splits(deal, roll, right, {"column": sum(pair), "pair": pair, "is_risk": False})


@on_splits(pool=rolls_of_three_splits)
def easiest_columns(deal: RaceDeal, dice: Roll) -> Problem | None:
    """Which split's sums come up most? The answer gives no counts, since the day's sheet asks for those."""
    roll = deal.shuffled(dice)
    *_, (fewer, _), (most, best) = sorted((count_of_ways(deal, *sums(pairs)), pairs) for pairs in by_partner(roll))
    is_clear = most - fewer >= risk.CLEARLY_MORE and sum(best[0]) != sum(best[1])
    return _between_splits(deal, roll, best, {}) if is_clear else None


@task(unfit=needs_stopping)
def stop_or_roll(deal: RaceDeal) -> Problem | None:
    """Stop, or roll again? The board shows what a bust would lose, and ten marks show how many rolls are safe."""
    if not (choice := stopping.plain_choice(deal, CELL)):
        return None
    say, shown, facts = deal.say, choice.board.figure(deal.say), choice.facts
    legend = [stopping.safe_rolls(choice.advice.safe), words(deal.words("safe_in_ten", **facts), 44)]
    legend += [side_by_side([art.player_mark(0, 5), words(say("practice.you"), 24)])] * bool(
        choice.board.state.saved[0]
    )
    both = [elements.piece(words(say(f"practice.{each}"), 28), 30, 10) for each in ("stop", "roll")]
    picture = side_by_side([shown.picture, stack(legend, gap=3), choices.in_a_column(both, deal.yes)], gap=5)
    return deal.on_a_slide(picture, facts | {"board": shown.alt, "is_risk": True})


def _between_splits(deal: RaceDeal, roll: Roll, right: Pairs, facts: Facts) -> Problem | None:
    """A choice between a roll's splits, or None unless each could start a game."""
    splits = by_partner(roll)
    if any(deal.rules.start().split_obstacle(*sums(pairs)) for pairs in splits):
        return None
    shown = [stack(with_its_sum(deal, pair, 8) for pair in pairs) for pairs in splits]
    picture = stack([dice_picture(roll, 11, deal.maths.die), choices.abreast(shown, splits.index(right))], gap=3)
    answer = {"letter": LETTERS[splits.index(right)], "sums": sums(right)}
    return deal.on_a_slide(picture, facts | answer | {"splits": splits})
