"""Problems and slides' questions straight from their kinds, with no page round them."""

from itertools import islice
from random import Random

from kit.materials.wording import wording_for
from kit.teaching.dealer import Dealer
from kit.teaching.topic import Topic, practice_lineups
from kit.teaching.week import prompt


def topic_of(game, rules, code="en"):
    return Topic(game, rules, wording_for(game, rules, code))


def dealer_of(game, rules, named=(), count=None, lineups=None):
    return Dealer(topic_of(game, rules).kind, lineups or practice_lineups(game, rules), named, count)


def posed(kind, level, count, seed=0):
    return list(islice(kind.problems(level, Random(seed), tries=100 * count), count))


def prompts_of(topic, day, seed):
    """The day's warm-ups, its vote and its wrap-up."""
    stages = [*((name, "warm-up") for name in day.warm_up), (day.vote, "vote"), (day.wrap_up, "wrap-up")]
    return [prompt(topic, names, f"{seed}/{stage}") for names, stage in stages]
