"""Pictures of Desk-Jogging: dice in groups, and the players' standing."""

from collections.abc import Sequence

from kit.games.desk_jogging.rules import Groups, State, sums
from kit.page import art
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, row, solid, stack

TRACK_LENGTH = 22.0
LANE = 8.0


def groups_figure(groups: Groups, say: Say, size: float = art.SMALL_DIE) -> Figure:
    """Each group in a ring, over its sum."""
    pictures = [
        stack([art.ringed(art.dice(group, size)), art.sign(sum(group), bold=True)], gap=0.8) for group in groups
    ]
    return Figure(row(pictures, gap=3), say("example.groups_alt", groups=groups, sums=sums(groups)))


def ringed_groups(groups: Groups, say: Say, size: float = art.DIE) -> Figure:
    """With their sums left for the pupil to find."""
    rings = row([art.ringed(art.dice(group, size), size * 0.12) for group in groups], gap=size * 0.25)
    return Figure(rings, say("practice.groups_alt", groups=groups))


def standing(state: State, names: Sequence[str], say: Say) -> Figure:
    """A lane for each player: how far they have run, their score, and their number to beat."""
    bar, score, to_beat = 8.0, 8.0 + TRACK_LENGTH + 1.5, 8.0 + TRACK_LENGTH + 21
    shapes: list[Shape] = [
        Label(bar, 2.5, say("scoresheet.total"), ink=Ink.SOFT, align="left"),
        Label(to_beat + 5, 2.5, say("scoresheet.to_beat"), ink=Ink.SOFT, align="right"),
    ]
    for player, (points, number) in enumerate(zip(state.scores, state.numbers_to_beat, strict=True)):
        y = 6 + (player + 0.5) * LANE
        run = TRACK_LENGTH * min(1, points / state.rules.target)
        shapes += [
            art.player_mark(player, 5).centred(3, y),
            Rect(bar, y - 1.5, run, 3, solid(Ink.ACCENT)),
            Rect(bar, y - 1.5, TRACK_LENGTH, 3, Pen(Ink.SOFT, width=0.25)),
            Label(score, y, str(points), bold=True, align="left"),
            Rect(to_beat - 5, y - 3.2, 10, 6.4, Pen(Ink.SOFT), 1.2),
            Label(to_beat, y, str(number), bold=True),
        ]
    players = [list(each) for each in zip(names, state.scores, state.numbers_to_beat, strict=True)]
    return Figure(Picture(to_beat + 5, 6 + len(names) * LANE, shapes), say("example.standing_alt", players=players))
