"""Worked examples of Desk-Jogging: what one must teach, how to invent one, and its panels."""

from random import Random

from kit.engine.dice import Roll, throw, ways
from kit.engine.pages import Story
from kit.engine.rules import Play
from kit.games.desk_jogging import figures
from kit.games.desk_jogging.rules import Move, Rules, State, groupings, hand, sums
from kit.page import art, parts
from kit.page.blocks import Block, Figure, Say, Strip, Text

JoggingPlay = Play[State, Move]


def lessons(rules: Rules) -> list[str]:
    return ["groups", *(["miss"] if rules.after_miss == "reset" and rules.rounds != 1 else [])]


def shown(play: JoggingPlay) -> set[str]:
    seen = {"groups": len(play.move.groups) > 1, "miss": not play.after.kept and not play.move.groups}
    return {lesson for lesson, is_seen in seen.items() if is_seen}


def invent(rules: Rules, rng: Random) -> list[JoggingPlay]:
    """The first player rolls twice and scores, and misses in the second round. The turns round those are ordinary."""
    state, plays = rules.start(), list[JoggingPlay]()
    while not state.ending and state.turns <= rules.players + (rules.players < 3):
        if not plays:
            roll = hand(*rng.sample(range(1, 7), 4))
            plays.append(Play.of(state, roll, Move(roll[:2])))
        else:
            plays.append(_last_roll(state, rng, miss=state.turns == rules.players))
        state = plays[-1].after
    return plays


def _last_roll(state: State, rng: Random, miss: bool) -> JoggingPlay:
    def fitness(play: JoggingPlay) -> tuple[bool, ...]:
        return not play.after.ending, miss != bool(play.move.groups), len(play.move.groups) > 1

    rolls = [hand(*throw(state.dice, rng)) for _ in range(8)] + list(ways(state.dice))
    lowest_last = [(groupings(hand(*state.kept, *roll), state.to_beat) or ((),))[0] for roll in rolls]
    plays = [Play.of(state, roll, Move(roll, groups)) for roll, groups in zip(rolls, lowest_last, strict=True)]
    # The first turn must leave a number that the second can miss.
    return max(plays, key=lambda play: (state.turns > 0 or play.after.numbers_to_beat[0] >= 4, *fitness(play)))


def legend(story: Story) -> list[Text | Figure]:
    return parts.players_legend(story.names, story.say)


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return parts.dice_figure(roll, say)


def position(state: State, story: Story) -> Figure:
    return figures.standing(state, story.names, story.say)


def explain(play: JoggingPlay, story: Story) -> tuple[list[Block], Figure]:
    before, _, move, after = play
    say, name = story.say, story.names[before.player]
    dice = hand(*before.kept, *move.keep)
    if after.kept:
        kept = Figure(art.dice(dice, art.SMALL_DIE, highlighted=True), say("common.dice", roll=list(dice)))
        words = say("example.keeps", name=name, keep=list(move.keep), left=len(after.dice))
        return [Strip([Text(say("example.kept"), "soft"), kept]), Text(words)], position(after, story)
    best = groupings(dice, before.to_beat)[0] if move.groups else ()
    words = say(
        "example.explain",
        name=name,
        earlier=list(before.kept),
        sums=sums(move.groups),
        total=sum(dice),
        had_to_beat=before.to_beat,
        score=after.scores[before.player],
        to_beat=after.numbers_to_beat[before.player],
        lower=sums(best) if sums(best)[-1:] < sums(move.groups)[-1:] else [],
        ending=after.ending or "",
        winners=[story.names[player] for player in after.winners],
    )
    figure = figures.groups_figure(move.groups or (dice,), say)
    if not move.groups:
        figure.picture = art.crossed_out(figure.picture)
    return [figure, Text(words)], position(after, story)
