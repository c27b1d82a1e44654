"""The panels of a worked example of Race."""

from kit.games.race import changes, figures
from kit.games.race.ideas import MOST_SPLITS_SHOWN, ideas, jumped, shown
from kit.games.race.inventing import finish, invent, one_turn
from kit.games.race.rules import Move, RacePlay, State, sums_of
from kit.maths.dice import Roll
from kit.maths.making import Split
from kit.page.blocks import Block, Figure, Say, Strip, Text, Together
from kit.page.shapes import side_by_side
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure
from kit.teaching.examples import Story

__all__ = ["explain", "finish", "ideas", "invent", "legend", "one_turn", "position", "roll_figure", "shown"]

RaceStory = Story[State, Move]

SIGN = 4.5
BESIDE = 1.2
NARROW_SPLIT = 52.0


def legend(story: RaceStory) -> list[Text | Figure]:
    say, players = story.say, elements.players_legend(story.names, story.say)
    if story.plays and story.plays[0].before.rules.one_roll:
        return players
    return [Figure(figures.climber(5), ""), Text(say("example.marker")), *players]


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return dice_figure(roll, say, figures.legible(state.rules.maths, 8), state.rules.maths.die)


def position(state: State, story: RaceStory) -> Figure:
    return changes.position(state, story.say)


def explain(play: RacePlay, story: RaceStory) -> tuple[list[Block], Figure]:
    before, roll, move, after = play
    say, splits = story.say, before.rules.maths.splits(roll)
    chosen = next((split for split in splits if move.sums in before.plays_of(*sums_of(split))), None)
    words = say(
        "example.explain",
        name=story.names[before.player],
        sums=list(move.sums),
        safe=sorted(before.claimed.intersection(move.sums)),
        jumped=jumped(play),
        stop=move.stop,
        squares=before.climb(move.sums).gained,
        markers=sorted(before.climbers),
        claims=sorted(after.claimed - before.claimed),
        owned=after.flags(before.player),
        won=bool(after.winners),
        twice=len(set(move.sums)) < len(move.sums) and move.sums[0] not in before.claimed,
        others=[list(sums) for sums in before.options(roll) if sums != move.sums],
    )
    left_out = sorted(splits, key=lambda split: split != chosen)[MOST_SPLITS_SHOWN:]
    choices: list[Block] = [_choice(before, split, split == chosen, say) for split in splits if split not in left_out]
    if left_out or not splits:
        choices.append(Text(say("example.other_splits", count=len(left_out)), "soft"))
    return [Together(choices, gap=0.8), Text(words)], changes.change(play, say)


def _choice(state: State, split: Split, is_played: bool, say: Say) -> Strip:
    """One split: ticked if it is played, or else marked with what blocks it."""
    sums, shown = sums_of(split), figures.split_figure(state.rules.maths, split, say)
    if is_played:
        return Strip(_marked(shown, Figure(art.tick(), say("example.chosen"))), gap=BESIDE)
    if state.plays_of(*sums) or not (obstacle := state.split_obstacle(*sums)):
        return Strip([shown], gap=BESIDE)
    column, why = obstacle
    reason = Text(say("example.obstacle", column=column, why=why, sums=sums), "soft")
    return Strip([*_marked(shown, Figure(art.blocked(SIGN), say("example.blocked"))), reason], gap=BESIDE)


def _marked(split: Figure, mark: Figure) -> list[Figure]:
    """A wide split is one picture with its mark, so that no line ends between them."""
    if split.picture.width <= NARROW_SPLIT:
        return [split, mark]
    return [Figure(side_by_side([split.picture, mark.picture], BESIDE), f"{split.alt}. {mark.alt}")]
