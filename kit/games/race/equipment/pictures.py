"""Race's rules in pictures."""

from collections.abc import Iterable, Sequence

from kit.games.race import moments
from kit.games.race.equipment import rule_art
from kit.games.race.figures import split_alt
from kit.games.race.rules import RacePlay, Rules, State
from kit.page.blocks import Figure, Say
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import dice_figure
from kit.pictures.equations import ring
from kit.teaching.equipment import PictureRules, RuleStep

MOST_STEPS = 6
ARROW = art.arrow(5)


def picture_rules(rules: Rules, say: Say) -> PictureRules:
    climb, bust, twice = moments.climb(rules), moments.bust(rules), moments.twice(rules)
    later = [
        *([] if rules.one_roll else [_save(climb, say)]),
        *([_bust(bust, say)] if bust else []),
        _claim(rules, say),
        *([_claimed(rules, say)] if rules.columns_to_win > 1 else []),
    ]
    # Equal sums have a step of their own if there is room. With room for one more, rolling and adding are two steps.
    first = [_sums(climb, say, "pictures.roll_and_add"), _climb(climb, say, "pictures.climb")]
    if len(first) + len(later) < MOST_STEPS and twice:
        first.append(_climb(twice, say, "pictures.twice"))
    elif twice:
        from_a_shape = moments.twice_past_a_shape(rules) or twice
        first = [_sums(climb, say, "pictures.roll_and_climb"), _climb(from_a_shape, say, "pictures.start_and_twice")]
    if len(first) + len(later) < MOST_STEPS:
        first[:1] = [_roll(climb, say), _sums(climb, say, "pictures.add")]
    return PictureRules(say("pictures.goal"), [*first, *later], say("pictures.to_say"))


def _roll(play: RacePlay, say: Say) -> RuleStep:
    roll = (*play.roll[::2], *play.roll[1::2])
    return RuleStep(say("pictures.roll"), dice_figure(roll, say, 8.2, play.before.rules.maths.die))


def _sums(play: RacePlay, say: Say, words: str) -> RuleStep:
    rules = play.before.rules
    split = moments.split_into(rules, play.move.sums)
    return RuleStep(say(words), Figure(rule_art.two_sums(rules.maths, split, say), split_alt(split, say)))


def _climb(play: RacePlay, say: Say, words: str) -> RuleStep:
    before, _, move, after = play
    ends = {column: before.climb(move.sums).climbers[column] for column in move.sums}
    count = max(rule_art.FEWEST_ROWS, *ends.values())
    parts = [rule_art.climbing(before, after, rule_art.up_to(after, *end, count)) for end in ends.items()]
    if len(ends) == 1:
        parts.insert(0, stack(ring(before.rules.maths.written(each), rule_art.RING) for each in move.sums))
    if not before.rules.one_roll:
        parts.insert(0, rule_art.waiting(after.free_climbers))
    alt = say("pictures.climb_alt", places=list(ends.items()))
    return RuleStep(say(words, jumps=bool(before.saved[1])), _row(parts, alt, 3))


def _save(play: RacePlay, say: Say) -> RuleStep:
    climbed = play.after
    places = climbed.climbers
    count = max(rule_art.FEWEST_ROWS, *places.values())
    columns = [rule_art.up_to(climbed, *place, count) for place in places.squares]
    parts = [_columns(climbed, columns), ARROW, _columns(climbed.stop(), columns)]
    return RuleStep(say("pictures.save"), _row(parts, say("pictures.save_alt", columns=sorted(places))))


def _bust(play: RacePlay, say: Say) -> RuleStep:
    state, (sums,) = play.before, play.before.rules.splits(play.roll)
    verdicts = list(zip(sums, moments.obstacles(state, sums), strict=True))
    blocked = sorted({total for total, obstacle in verdicts if obstacle})
    occupied = state.climbers or {blocked[0]: state.rules.tops[blocked[0]]}
    parts = [
        stack(rule_art.verdict(state.rules.maths, *each) for each in verdicts),
        _columns(state, [rule_art.up_to(state, *place) for place in sorted(occupied.items())]),
        *([rule_art.going_back()] if state.climbers else []),
    ]
    alt = say("pictures.bust_alt", sums=list(sums), blocked=blocked)
    return RuleStep(say("pictures.bust"), _row(parts, alt, 0.6 if len(occupied) == moments.MOST_CLIMBERS else 2))


def _claim(rules: Rules, say: Say) -> RuleStep:
    climbed, number = moments.at_the_top(rules)
    column, saved = rule_art.up_to(climbed, number, rules.tops[number]), climbed.stop()
    before = climbed._replace(climbers=saved.climbers) if rules.one_roll else climbed
    parts = [rule_art.standing(before, column), ARROW, rule_art.standing(saved, column)]
    alt = say("pictures.claim_alt", column=number)
    return RuleStep(say("pictures.claim"), _row([*parts, rule_art.planted_flag(climbed.player)], alt))


def _claimed(rules: Rules, say: Say) -> RuleStep:
    """The step that shows that nobody climbs a claimed column. If it is safe, the other sum still climbs."""
    state, number = moments.claimed(rules)
    column = rule_art.flagged(state, rule_art.up_to(state, number, rules.tops[number]))
    alt = say("pictures.claimed_alt", column=number)
    if obstacle := state.obstacle(number):
        blocked = rule_art.verdict(rules.maths, number, obstacle)
        return RuleStep(say("pictures.claimed"), _row([blocked, column], alt, 2))
    before, _, move, after = moments.beside_a_claim(state, number)
    (other,) = set(move.sums) - {number}
    parts = [
        stack(rule_art.verdict(rules.maths, each, None) for each in (other, number)),
        rule_art.climbing(before, after, rule_art.up_to(after, other, 1)),
        column,
    ]
    climbs = say("pictures.climb_alt", places=[(other, 1)])
    return RuleStep(say("pictures.claimed"), _row(parts, f"{alt} {climbs}", 2))


def _columns(state: State, columns: Iterable[rule_art.Column]) -> Picture:
    return side_by_side((rule_art.standing(state, column) for column in columns), gap=0.3)


def _row(parts: Sequence[Picture], alt: str, gap: float = 1.4) -> Figure:
    return Figure(side_by_side(parts, gap), alt)
