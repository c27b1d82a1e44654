"""Race's rules in pictures."""

from collections.abc import Callable, Iterable, Sequence

from kit.games.race import moments
from kit.games.race.equipment import rule_art
from kit.games.race.equipment.rule_art import Column
from kit.games.race.figures import fit_a_ring, split_alt
from kit.games.race.rolls import has_misses
from kit.games.race.rules import RacePlay, Rules, State
from kit.maths.formulas import parts_of, written
from kit.maths.making import Maths, Working
from kit.page.blocks import Figure, Say, Text
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import dice_figure
from kit.pictures.equations import in_lines, ring
from kit.remembering import remembered
from kit.teaching.equipment import RULE_PICTURE, PictureRules, RuleStep, WideStep

MOST_STEPS = 6
TALLEST_FORMULA = 32.0  # One that needs more has a whole row.
CLOSE = 0.6
GAP = "__"
LONGEST_TO_SAY = 44  # Characters.
ARROW = art.arrow(5)


@remembered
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
    wide = None
    if first[0].figure.picture.height > TALLEST_FORMULA:
        wide = WideStep(first.pop(0).words, _sums_in_a_row(climb, say))
    elif len(first) + len(later) < MOST_STEPS:
        first[:1] = [_roll(climb, say), _sums(climb, say, "pictures.add")]
    goal = say("pictures.goal", has_misses=has_misses(rules.maths))
    to_say = say("pictures.to_say", adds=_adds_two_things(rules.maths), frames=_frames(rules.maths))
    return PictureRules(goal, [*first, *later], to_say, wide)


def _adds_two_things(maths: Maths) -> bool:
    """As a + b does, and a/4 + b/4."""
    recipe, *others = maths.formula.recipes
    return not others and parts_of(recipe)[1::2] == ["+"]


def _frames(maths: Maths) -> list[str]:
    """Each recipe with gaps for its dice and its number. There are none where that would not read as a sentence."""
    gaps = dict.fromkeys(maths.formula.letters, GAP)
    frames = [f"{written(parts_of(recipe), gaps)} = {GAP}" for recipe in maths.formula.recipes]
    is_one_line_of_signs = maths.formula.signs and not maths.formula.denominators
    return frames if is_one_line_of_signs and len("".join(frames)) <= LONGEST_TO_SAY else []


def _roll(play: RacePlay, say: Say) -> RuleStep:
    roll = (*play.roll[::2], *play.roll[1::2])
    return RuleStep(say("pictures.roll"), dice_figure(roll, say, 8.2, play.before.rules.maths.die))


def _sums(play: RacePlay, say: Say, words: str) -> RuleStep:
    rules = play.before.rules
    if len(choices := moments.each_choice(rules)) > 1:
        return RuleStep(say(words), Figure(rule_art.choices(rules.maths, choices, say), _described(choices, say)))
    split = moments.split_into(rules, play.move.sums)
    return RuleStep(say(words), Figure(rule_art.two_sums(rules.maths, split, say), split_alt(split, say)))


def _sums_in_a_row(play: RacePlay, say: Say) -> list[Text | Figure]:
    rules, items = play.before.rules, list[Text | Figure]()
    has_choices = len(choices := moments.each_choice(rules)) > 1
    for working in choices if has_choices else moments.split_into(rules, play.move.sums):
        items += [Text(say.signs.or_else)] if has_choices and items else []
        items.append(Figure(rule_art.in_full(rules.maths, working, say), _described([working], say)))
    return items


def _described(workings: Sequence[Working], say: Say) -> str:
    return say("pictures.choices_alt", choices=[(str(each), each.number) for each in workings])


def _climb(play: RacePlay, say: Say, words: str) -> RuleStep:
    before, _, move, after = play
    ends = {column: before.climb(move.sums).climbers[column] for column in move.sums}
    count = max(rule_art.FEWEST_ROWS, *ends.values())
    rings = stack(ring(before.rules.maths.written(each), rule_art.RING) for each in move.sums)

    def parts(*columns: Column) -> list[Picture]:
        return [
            *([] if before.rules.one_roll else [rule_art.waiting(after.free_climbers)]),
            *([rings] if len(columns) == 1 else []),
            *(rule_art.climbing(before, after, column) for column in columns),
        ]

    columns = [rule_art.up_to(after, *end, count) for end in ends.items()]
    alt = say("pictures.climb_alt", places=list(ends.items()))
    return RuleStep(say(words, jumps=bool(before.saved[1])), _snug(before.rules, parts, columns, alt, 3))


def _save(play: RacePlay, say: Say) -> RuleStep:
    climbed = play.after
    places = climbed.climbers
    count = max(rule_art.FEWEST_ROWS, *places.values())

    def parts(*columns: Column) -> list[Picture]:
        return [_columns(climbed, columns), ARROW, _columns(climbed.stop(), columns)]

    columns = [rule_art.up_to(climbed, *place, count) for place in places.squares]
    alt = say("pictures.save_alt", columns=sorted(places))
    return RuleStep(say("pictures.save"), _snug(climbed.rules, parts, columns, alt))


def _bust(play: RacePlay, say: Say) -> RuleStep:
    state, splits = play.before, play.before.rules.splits(play.roll)
    if not splits:
        dice = dice_figure(play.roll, say, 7.4, state.rules.maths.die)
        return RuleStep(say("pictures.bust"), _row([dice.picture, art.blocked(5)], dice.alt))
    sums = splits[0]
    verdicts = list(zip(sums, moments.obstacles(state, sums), strict=True))
    blocked = sorted({total for total, obstacle in verdicts if obstacle})
    occupied = state.climbers or {blocked[0]: state.rules.tops[blocked[0]]}

    def parts(*columns: Column) -> list[Picture]:
        shown = [stack(rule_art.verdict(state.rules.maths, *each) for each in verdicts), _columns(state, columns)]
        with_a_fall = [*shown, rule_art.going_back()] if state.climbers else shown
        has_room = columns[0].is_named or side_by_side(with_a_fall, CLOSE).width <= rule_art.SNUG
        return with_a_fall if has_room else shown

    columns = [rule_art.up_to(state, *place) for place in sorted(occupied.items())]
    gap = 0.6 if len(occupied) == moments.MOST_CLIMBERS else 2
    alt = say("pictures.bust_alt", sums=list(sums), blocked=blocked)
    return RuleStep(say("pictures.bust"), _snug(state.rules, parts, columns, alt, gap))


def _claim(rules: Rules, say: Say) -> RuleStep:
    climbed, number = moments.at_the_top(rules)
    saved = climbed.stop()
    before = climbed._replace(climbers=saved.climbers) if rules.one_roll else climbed

    def parts(column: Column) -> list[Picture]:
        flag = rule_art.planted_flag(climbed.player)
        return [rule_art.standing(before, column), ARROW, rule_art.standing(saved, column), flag]

    column, alt = rule_art.up_to(climbed, number, rules.tops[number]), say("pictures.claim_alt", column=number)
    return RuleStep(say("pictures.claim"), _snug(rules, parts, [column], alt))


def _claimed(rules: Rules, say: Say) -> RuleStep:
    """The step that shows that nobody climbs a claimed column. If it is safe, the other sum still climbs."""
    state, number = moments.claimed(rules)
    column, alt = rule_art.up_to(state, number, rules.tops[number]), say("pictures.claimed_alt", column=number)
    if obstacle := state.obstacle(number):
        blocked = rule_art.verdict(rules.maths, number, obstacle)
        figure = _snug(rules, lambda closed: [blocked, rule_art.flagged(state, closed)], [column], alt, 2)
        return RuleStep(say("pictures.claimed"), figure)
    before, _, move, after = moments.beside_a_claim(state, number)
    (other,) = set(move.sums) - {number}

    def parts(climbed: Column, safe: Column) -> list[Picture]:
        ticks = stack(rule_art.verdict(rules.maths, each, None) for each in (other, number))
        return [ticks, rule_art.climbing(before, after, climbed), rule_art.flagged(state, safe)]

    columns, climbs = [rule_art.up_to(after, other, 1), column], say("pictures.climb_alt", places=[(other, 1)])
    return RuleStep(say("pictures.claimed"), _snug(rules, parts, columns, f"{alt} {climbs}", 2))


def _columns(state: State, columns: Iterable[Column]) -> Picture:
    return side_by_side((rule_art.standing(state, column) for column in columns), gap=0.3)


def _snug(
    rules: Rules, parts: Callable[..., list[Picture]], columns: list[Column], alt: str, gap: float = 1.4
) -> Figure:
    """The parts that show these columns. Long numbers close up the gaps, or else are left out under the columns."""
    named, unnamed = parts(*columns), parts(*(each._replace(is_named=False) for each in columns))
    tries = ((named, gap), (named, min(gap, CLOSE)), (unnamed, gap))
    fitting = (each for each in tries if fit_a_ring(rules.maths) or side_by_side(*each).width <= rule_art.SNUG)
    shown, between = next(fitting, (unnamed, min(gap, CLOSE)))
    return _row(shown, alt, between)


def _row(parts: Sequence[Picture], alt: str, gap: float = 1.4) -> Figure:
    return Figure(in_lines(parts, gap, RULE_PICTURE.width), alt)
