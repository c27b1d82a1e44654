from collections.abc import Mapping
from dataclasses import dataclass

from kit.engine.game import Changes
from kit.engine.options import Values, Whole, option
from kit.games.race.rules import COLUMNS, Move, Rules, State
from kit.teaching.game import Game


class ColumnList(Values):
    metavar = "N,N,..."
    annotation = "int | str | Sequence[int]"
    one = Whole(COLUMNS[0], COLUMNS[-1])

    def __str__(self) -> str:
        return f"different columns from {COLUMNS[0]} to {COLUMNS[-1]}, such as 6,7,8"

    def accept(self, value: object) -> tuple[int, ...]:
        columns = [self.one.accept(each) for each in (value if isinstance(value, list | tuple) else [value])]
        if len(set(columns)) < len(columns):
            raise ValueError
        return tuple(sorted(columns))

    def from_text(self, text: str) -> object:
        return [self.one.from_text(part) for part in text.split(",")]


@dataclass(frozen=True)
class Questions:
    """The options that only `kitgen odds race` takes."""

    on: tuple[int, ...] = option((), ColumnList(), "Markers on", "Only for markers on these columns.")
    taken: tuple[int, ...] = option((), ColumnList(), "Claimed columns", "Columns that are already claimed.")


class Race(Game[Rules, State, Move]):
    title = "Race to the Top"
    summary = "Addition and judging risk, for two to four players."
    accent = "#b8431a"
    rules = Rules
    variants: Mapping[str, Changes] = {
        "first-column": {"columns-to-win": 1},
        "one-pair": {"need": "one", "markers": 2},
        "one-roll": {"one-roll": True},
        "jump": {"jump": True},
    }
    advice: Mapping[str, str] = {
        "short": "Choose a greater --height, or more --columns-to-win.",
        "long": "Choose a lower --height, or let --minutes pick one.",
    }
    odds_options = Questions


GAME = Race()
