"""Race's things on the table."""

from kit.games.race import figures
from kit.games.race.equipment import squares
from kit.games.race.equipment.counters import pieces, supplies
from kit.games.race.equipment.grid import board
from kit.games.race.equipment.home import home_record
from kit.games.race.equipment.peaks import band
from kit.games.race.equipment.pictures import picture_rules
from kit.games.race.equipment.record import SAMPLE_PAIRS, SAMPLE_ROLL, scoresheet
from kit.games.race.rules import Rules
from kit.page.blocks import Block, Figure, Panel, Say, Strip, Text
from kit.pictures import art
from kit.pictures.dice import dice_figure

__all__ = ["band", "board", "home_record", "illustration", "picture_rules", "pieces", "scoresheet", "supplies"]

PIECE = 5.0


def illustration(rules: Rules, say: Say) -> list[Block]:
    """A split, and the things that the card names."""
    named = {
        **({} if rules.one_roll else {say("example.marker"): figures.climber(PIECE)}),
        say("pictures.your_shape"): art.player_mark(0, PIECE),
        say("pictures.flag"): squares.flag(PIECE),
    }
    roll, split = dice_figure(SAMPLE_ROLL, say, figures.DIE), figures.split_figure(SAMPLE_PAIRS, say)
    legend: list[Text | Figure] = []
    for words, picture in named.items():
        legend += [Figure(picture, ""), Text(words)]
    return [Panel([Strip([roll, Figure(art.arrow(), ""), split]), Strip(legend)])]
