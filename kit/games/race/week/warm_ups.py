"""The first questions of each day. They need only dice, so they suit any rules."""

from kit.games.race.practice.drawing import box, column_ring
from kit.games.race.practice.missing import rolls_of_three_splits
from kit.games.race.practice.working import by_partner, in_any_order, shuffled, sums_by_partner
from kit.games.race.rules import COLUMNS, Pair, Pairs
from kit.games.race.two_dice import different_pairs, pairs_making, ways_to_make
from kit.games.race.types import RaceDeal
from kit.games.race.week.drawing import answer_sign, asked, cards, in_a_row, revealed_in_a_frame, two_dice
from kit.games.race.week.lineups import KINDS
from kit.maths.dice import SIX_SIDED
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, supports
from kit.pictures.choices import LETTERS
from kit.pictures.dice import die_picture
from kit.teaching.week import Prompt, prompt_from

ALIKE = 3  # Pairs with one sum, beside the odd one.
WAYS_TO_GUESS = (3, 4)
ROOM = 125.0  # For the ways: the same however many there are.


def quick_looks(deal: RaceDeal) -> list[Prompt]:
    """A double, and then the sum that is one more."""
    face = deal.rng.choice(SIX_SIDED[1:-1])

    def look(name: str, pair: Pair) -> Prompt:
        picture = supports.added(pair, box(26, 22, sum(pair)), 22)
        return asked(deal.say, name, picture, {"pair": pair, "total": sum(pair), "double": [face, face]})

    return [look("double", (face, face)), look("near_double", shuffled(deal, (face, face + 1)))]


def notice_and_wonder(deal: RaceDeal) -> list[Prompt]:
    roll = three_way_roll(deal)

    def split(pairs: Pairs) -> Picture:
        lines = (supports.added(pair, art.padded(art.sign(sum(pair), 14, True), 6), 9) for pair in pairs)
        total = answer_sign(f"{sum(pairs[0])} + {sum(pairs[1])} = {sum(roll)}")
        return stack([art.ringed(stack(lines), 2), total])

    facts = {"roll": roll, "total": sum(roll), "splits": sums_by_partner(roll)}
    return [asked(deal.say, "notice", in_a_row(map(split, by_partner(roll))), facts)]


def odd_one_out(deal: RaceDeal) -> list[Prompt]:
    rng = deal.rng
    total = rng.choice([column for column in COLUMNS if len(different_pairs(column)) == ALIKE])
    odd = rng.choice(different_pairs(total + rng.choice((-1, 1))))
    pairs = [shuffled(deal, pair) for pair in rng.sample([*different_pairs(total), odd], ALIKE + 1)]
    place = next(n for n, pair in enumerate(pairs) if sum(pair) != total)
    towers = [stack([*(die_picture(face, 12) for face in pair), answer_sign(sum(pair))]) for pair in pairs]
    facts = {"pairs": pairs, "letter": LETTERS[place], "odd": sum(odd), "total": total}
    return [asked(deal.say, "odd_one_out", cards(towers, place), facts)]


def guess_first(deal: RaceDeal) -> list[Prompt]:
    column = deal.rng.choice([each for each in COLUMNS if ways_to_make(each) in WAYS_TO_GUESS])
    pairs = pairs_making(column)
    found = in_a_row(two_dice(pair, 11) for pair in pairs)
    question = side_by_side([two_dice(None, 14), art.sign("="), column_ring(column, 14)])
    picture = stack([question, revealed_in_a_frame(art.padded(found, ROOM))], gap=5)
    facts = {"column": column, "ways": len(pairs), "first": pairs[0], "last": pairs[-1]}
    return [asked(deal.say, "guess_first", picture, facts)]


def mystery_die(deal: RaceDeal) -> list[Prompt]:
    return [prompt_from(deal, KINDS["fourth-die"])]


def three_way_roll(deal: RaceDeal) -> tuple[int, ...]:
    dice = deal.rng.choice(rolls_of_three_splits(deal.rules, deal.level))
    return in_any_order(deal, dice)
