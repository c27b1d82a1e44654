"""The panels of a worked example of Race."""

from kit.engine.dice import Roll
from kit.engine.pages import Story
from kit.games.race import figures
from kit.games.race.lessons import RacePlay, invent, jumped, lessons, shown
from kit.games.race.rules import Pair, State, Sums, pairings, placed
from kit.page import art, parts
from kit.page.blocks import Block, Figure, Say, Strip, Text, Together

__all__ = ["explain", "invent", "legend", "lessons", "position", "roll_figure", "shown"]


def legend(story: Story) -> list[Text | Figure]:
    say = story.say
    return [Figure(figures.marker(5), ""), Text(say("example.marker")), *parts.players_legend(story.names, say)]


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return parts.dice_figure(roll, say, 8)


def position(state: State, story: Story) -> Figure:
    return figures.position(state, figures.levels_to_show(state), story.say)


def explain(play: RacePlay, story: Story) -> tuple[list[Block], Figure]:
    before, roll, move, after = play
    say, climbed = story.say, before.climb(move.sums)
    chosen = next((pairs for pairs in pairings(roll) if move.sums in before.plays_of(*map(sum, pairs))), None)
    mine = after.saved[before.player]
    words = say(
        "example.explain",
        name=story.names[before.player],
        sums=list(move.sums),
        safe=sorted(before.claimed.intersection(move.sums)),
        jumped=jumped(play),
        stop=move.stop,
        squares=climbed.gained,
        markers=list(placed(before.markers)),
        claims=sorted(after.claimed - before.claimed),
        owned=sum(level == before.rules.tops[column] for column, level in placed(mine).items()),
        won=bool(after.winners),
    )
    choices = [_choice(before, pairs, move.sums if pairs == chosen else (), say) for pairs in pairings(roll)]
    return [Together(choices, gap=1.2), Text(words)], position(after, story)


def _choice(state: State, pairs: tuple[Pair, Pair], played: Sums, say: Say) -> Strip:
    """One split: ticked if it is played, and with each sum that cannot be played crossed out."""
    first, second = map(sum, pairs)
    obstacle = state.split_obstacle(first, second)
    refused = [bool(state.obstacle(column)) for column in (first, second)]
    if obstacle and not any(refused):  # Either sum could be played, but not both.
        leaves_first = first != second and played == (second,)
        refused = [leaves_first, not leaves_first]
    picture = figures.split_picture(pairs, refused=refused)
    items: list[Text | Figure] = [Figure(picture, say("example.split_alt", pairs=pairs, sums=[first, second]))]
    if played:
        items.append(Figure(art.tick(), say("example.chosen")))
    elif obstacle:
        items.append(Text(say("example.obstacle", column=obstacle[0], why=obstacle[1]), "soft"))
    return Strip(items, gap=1.5)
