"""Desk-Jogging on slides: turns for the whole class to talk over, or to vote on. A wrong choice is a common slip."""

from collections.abc import Sequence
from itertools import product

from kit.games.desk_jogging.practice.rolls import JoggingDeal, OpenTurn, any_turn, dice_added, early_turn
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.slides.board import board
from kit.games.desk_jogging.world import high_jump
from kit.maths.groups import Groups, cut, last_sum, sums
from kit.messages import Message
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, choices, track
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.pictures.equations import equation, in_a_frame, words
from kit.pictures.groups import CAPTION, SLIDE_DIE, labelled, rings, slot, with_sums
from kit.tasks.counting_on import Scored
from kit.tasks.groups import any_roll, vote_between
from kit.teaching.practice import Problem, task
from kit.teaching.week import Unfit

__all__ = ["board"]

CLEAR_GAP = 5  # Between two numbers to beat, so that the difference is felt.
WORSE_WAYS = 2  # Shown beside the best.
ROLLS_EACH = 6  # Later in a game, few rolls score.


def no_second_turn(rules: Rules) -> Unfit | None:
    """Why a day that is about the next turn does not suit some rules."""
    if rules.rounds == 1:
        return Unfit("rounds", Message("problems.one_round"))
    if rules.finish <= rules.highest_sum:
        return Unfit("target", Message("problems.won_at_once", target=rules.finish))
    return None


@task()
def which_scores(deal: JoggingDeal) -> Problem | None:
    """One wrong choice has equal sums. The other starts too low, or falls where any start would do."""
    turn = early_turn(deal)
    tied, lowest_first = cut(turn.roll, (2,)), cut(turn.dice, (1,))
    other = lowest_first if turn.to_beat else lowest_first[::-1]
    if not (right := turn.ways_in(2)) or sum(tied[0]) != sum(tied[1]) or other in turn.ways:
        return None
    return vote_between(deal, _to_beat(deal, turn), [deal.rng.choice(right), tied, other], {"to_beat": turn.to_beat})


@task()
def lowest_to_beat(deal: JoggingDeal) -> Problem | None:
    turn = early_turn(deal)
    by_last_sum = list({last_sum(groups): groups for groups in turn.ways if len(groups) > 1}.values())
    if len(by_last_sum) <= WORSE_WAYS:
        return None
    shown = [by_last_sum[0], *deal.rng.sample(by_last_sum[1:], WORSE_WAYS)]
    return vote_between(deal, _to_beat(deal, turn), shown, {"to_beat": turn.to_beat, "points": turn.points})


@task()
def same_and_different(deal: JoggingDeal) -> Problem | None:
    """The same dice, grouped for a low number to beat and for a high one."""
    if not (both := _best_and_worst(deal, turn := early_turn(deal))):
        return None
    lasts = [*map(last_sum, both)]
    leaves = (labelled(deal.say("board.to_beat"), track.total_box(last)) for last in lasts)
    shown = [stack([with_sums(groups, USUAL_DIE), left]) for groups, left in zip(both, leaves, strict=True)]
    return deal.on_a_slide(choices.in_a_row(shown), {"ways": both, "points": turn.points, "lasts": lasts})


@task()
def who_scores(deal: JoggingDeal) -> Problem | None:
    """The turn after two ways with the same dice. The next roll beats only the lower number."""
    if not (both := _best_and_worst(deal, turn := early_turn(deal))):
        return None
    (low, high), roll, die = sorted(map(last_sum, both)), any_roll(deal), deal.maths.die
    if not low < sum(roll) <= high:
        return None
    shown = [side_by_side([rings(each, SLIDE_DIE), art.arrow(5), high_jump(last_sum(each))]) for each in both]
    next_roll = labelled(
        deal.words("next_roll"), equation(dice_picture(roll, die=die), "=", track.total_box(sum(roll)))
    )
    right = both.index(turn.ways[0])
    facts = {"ways": both, "roll": roll, "total": sum(roll), "low": low, "high": high, "letter": LETTERS[right]}
    return deal.on_a_slide(stack([choices.in_a_row(shown, right), next_roll], gap=3), facts)


@task()
def true_or_false(deal: JoggingDeal) -> Problem | None:
    """The dice make exactly the number to beat, or one more."""
    turn = any_turn(deal, ROLLS_EACH * deal.rules.players)
    if turn.points != turn.to_beat + deal.yes:
        return None
    facts = {"roll": turn.roll, "total": turn.points, "to_beat": turn.to_beat, "scores": bool(turn.ways)}
    return deal.on_a_slide(stack([_to_beat(deal, turn), dice_added(deal, turn.roll, 12)], gap=3), facts)


@task()
def which_roll_scores(deal: JoggingDeal) -> Problem | None:
    """Two dice are kept. Of three rolls of the others, one beats the number, one equals it and one falls short."""
    turn, die = any_turn(deal), deal.maths.die
    kept = turn.dice[2:]
    needed = turn.to_beat + 1 - sum(kept)
    making = [[each for each in product(die, repeat=2) if sum(each) == needed - short] for short in range(3)]
    if not all(making):
        return None
    rolls = [*map(deal.rng.choice, making)]
    shown = deal.shuffled(rolls)
    cards = [stack([dice_picture(each, die=die), _added_to(sum(kept), sum(each))], gap=2) for each in shown]
    so_far = labelled(deal.words("kept"), art.ringed(dice_picture(kept, die=die), pen=art.GHOST))
    over, right = side_by_side([so_far, _to_beat(deal, turn)], gap=6), shown.index(rolls[0])
    facts = {"kept": kept, "so_far": sum(kept), "to_beat": turn.to_beat, "needed": needed, "shown": shown}
    facts |= {"letters": [LETTERS[shown.index(each)] for each in rolls], "total": sum(kept) + needed}
    return deal.on_a_slide(stack([over, choices.in_a_row(cards, right)], gap=3), facts)


@task()
def whole_turn(deal: JoggingDeal) -> Problem | None:
    turn = any_turn(deal, ROLLS_EACH * deal.rules.players)
    scored = Scored(turn.state.scores[0], turn.roll)
    if not turn.to_beat or len(turn.ways) < 3:
        return None
    best, die = turn.ways[0], deal.maths.die

    def change(key: str, was: Picture, now: int) -> Picture:
        return stack([words(deal.say(key), CAPTION, bold=True), side_by_side([was, art.arrow(), track.total_box(now)])])

    total = change("scoresheet.total", track.total(scored.before), scored.after)
    to_beat = change("board.to_beat", high_jump(turn.to_beat), last_sum(best))
    grouped = in_a_frame(with_sums(best, USUAL_DIE))
    dice = side_by_side([dice_picture(turn.roll, die=die), art.arrow(), grouped], gap=4)
    facts = scored.facts | {"to_beat": turn.to_beat, "sums": sums(best), "last": last_sum(best)}
    return deal.on_a_slide(stack([dice, side_by_side([total, to_beat], gap=18)], gap=3), facts)


def _best_and_worst(deal: JoggingDeal, turn: OpenTurn) -> Sequence[Groups]:
    """The ways with the lowest and the highest last group, shuffled; or none, if those two sums are close."""
    is_clear = turn.ways and turn.points - last_sum(turn.ways[0]) >= CLEAR_GAP
    return deal.shuffled([turn.ways[0], turn.ways[-1]]) if is_clear else ()


def _added_to(so_far: int, rolled: int) -> Picture:
    return equation(str(so_far), "+", slot(rolled), "=", slot(so_far + rolled))


def _to_beat(deal: JoggingDeal, turn: OpenTurn) -> Picture:
    return labelled(deal.say("board.to_beat"), high_jump(turn.to_beat))
