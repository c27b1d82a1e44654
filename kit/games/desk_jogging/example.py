"""The panels of a worked example of Desk-Jogging."""

from kit.games.desk_jogging import turn_pictures
from kit.games.desk_jogging.ideas import finish, ideas, invent, one_turn, shown
from kit.games.desk_jogging.rules import State
from kit.games.desk_jogging.types import JoggingPlay, JoggingStory
from kit.maths.dice import Roll
from kit.maths.groups import groupings, hand, last_sum, sums
from kit.page.blocks import Block, Figure, Say, Text
from kit.pictures import elements
from kit.pictures.dice import dice_figure

__all__ = ["explain", "finish", "ideas", "invent", "legend", "one_turn", "position", "roll_figure", "shown"]

ROLLED_DIE = 9.0


def legend(story: JoggingStory) -> list[Text | Figure]:
    return elements.players_legend(story.names, story.say)


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return dice_figure(roll, say, ROLLED_DIE)


def position(state: State, story: JoggingStory) -> Figure:
    return turn_pictures.standing(state, story)


def explain(play: JoggingPlay, story: JoggingStory) -> tuple[list[Block], Figure]:
    before, _, move, after = play
    say, name = story.say, story.names[before.player]
    dice = hand(*before.kept, *move.keep)
    if after.kept:
        words = say("example.keeps", name=name, keep=list(move.keep), left=len(after.dice))
        return [Text(words)], turn_pictures.keeping(play, say)
    best = groupings(dice, before.to_beat)[0] if move.groups else ()
    could_be_lower = bool(best) and last_sum(best) < last_sum(move.groups)
    words = say(
        "example.explain",
        name=name,
        earlier=list(before.kept),
        sums=sums(move.groups),
        total=sum(dice),
        had_to_beat=before.to_beat,
        score=after.scores[before.player],
        to_beat=after.numbers_to_beat[before.player],
        lower=sums(best) if could_be_lower else [],
        ending=after.ending or "",
        winners=[story.names[player] for player in after.winners],
    )
    return [Text(words)], turn_pictures.turn(play, story)
