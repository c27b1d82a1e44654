"""Problems on the dice alone, as on a game's first roll."""

from kit.engine.dice import SIX_SIDED, Roll, ways
from kit.engine.practice import Deal, Problem
from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.race.rules import COLUMNS, DICE, Move, Pair, Rules, State, Sums, pairings, splits
from kit.page import art, parts
from kit.page.blocks import Blank, Block, Figure, Strip
from kit.page.shapes import row

Pairs = tuple[Pair, Pair]


def every_pairing(rules: Rules, level: int) -> list[Pairs]:
    return [pairs for roll in ways(DICE) for pairs in pairings(roll) if _opens(rules, pairs)]


def rolls_with_a_choice(rules: Rules, level: int) -> list[Roll]:
    return [roll for roll in ways(DICE) if len(splits(roll)) > 1]


def every_hidden_die(rules: Rules, level: int) -> list[tuple[Pairs, int]]:
    return [(pairs, die) for pairs in every_pairing(rules, level) for die in sorted({*pairs[0], *pairs[1]})]


def every_last_die(rules: Rules, level: int) -> list[tuple[Roll, int]]:
    every = ((dice, column) for dice in ways(DICE[:3]) for column in COLUMNS)
    return [(dice, column) for dice, column in every if 0 < len(_faces_making(dice, column)) < len(SIX_SIDED)]


def add_the_pairs(deal: Deal) -> Problem:
    pairs, say = deal.item, deal.say
    equals, box = parts.sign_figure("="), parts.box_figure(say)
    lines = [
        Strip(
            [
                Figure(row([art.die(a, 13), art.sign("+", 16), art.die(b, 13)]), say("common.dice", roll=[a, b])),
                equals,
                box,
            ]
        )
        for a, b in (deal.rng.sample(pair, 2) for pair in pairs)
    ]
    return Problem(pairs, worked(deal, pairs), lines, answers=[_first_play(deal.rules, pairs)])


def all_the_splits(deal: Deal) -> Problem:
    say, start = deal.say, deal.rules.start()
    roll = tuple(deal.rng.sample(deal.item, 4))
    pair = Figure(row([art.writing_box(11), art.writing_box(11)], gap=1), say("practice.two_boxes"))
    blocks: list[Block] = [parts.dice_figure(roll, say, 12), Strip([pair] * 3, gap=6)]
    plays = [played(start, roll, sums) for sums in start.options(roll)] or [played(start, roll, ())]
    return Problem(deal.item, {"splits": [split_facts(pairs) for pairs in pairings(roll)]}, blocks, answers=plays)


def hidden_die(deal: Deal) -> Problem:
    (pairs, hidden), say = deal.item, deal.say
    seen = deal.rng.sample([*pairs[0], *pairs[1]], 4)
    seen.remove(hidden)
    picture = parts.three_dice_and_one(seen, say)
    facts = worked(deal, pairs) | {"hidden": hidden, "total": hidden + sum(seen), "seen": sum(seen)}
    return Problem(deal.item, facts, [picture, Blank()], answers=[_first_play(deal.rules, pairs)])


def count_the_ways(deal: Deal) -> Problem:
    (dice, column), say, start = deal.item, deal.say, deal.rules.start()
    faces = _faces_making(dice, column)
    picture = parts.three_dice_and_one(dice, say, "?")
    answer = parts.out_of(len(SIX_SIDED), say)
    rolls = [(*dice, face) for face in faces]
    plays = [
        played(start, roll, max(start.options(roll), key=lambda sums: column in sums, default=())) for roll in rolls
    ]
    facts = {"column": column, "faces": [[face, column - face] for face in faces]}
    return Problem(deal.item, facts, [picture, parts.dice_figure(SIX_SIDED, say, art.SMALL_DIE), answer], answers=plays)


def split_facts(pairs: Pairs) -> Facts:
    return {"pairs": pairs, "sums": [sum(pair) for pair in pairs]}


def worked(deal: Deal, pairs: Pairs) -> Facts:
    return split_facts(pairs) | {"working": deal.say("practice.working", **split_facts(pairs))}


def played(state: State, roll: Roll, sums: Sums, stop: bool = False) -> Play[State, Move]:
    return Play.of(state, roll, Move(sums, bool(sums) and (stop or state.rules.one_roll)))


def _opens(rules: Rules, pairs: Pairs) -> bool:
    return not rules.start().split_obstacle(sum(pairs[0]), sum(pairs[1]))


def _first_play(rules: Rules, pairs: Pairs) -> Play[State, Move]:
    return played(rules.start(), (*pairs[0], *pairs[1]), (sum(pairs[0]), sum(pairs[1])))


def _faces_making(dice: Roll, column: int) -> list[int]:
    return [face for face in SIX_SIDED if any(column in split for split in splits((*dice, face)))]
