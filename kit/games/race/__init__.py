from collections.abc import Mapping
from dataclasses import dataclass

from kit.engine.game import Changes
from kit.engine.options import Values, option
from kit.games.race.rules import Move, Rules, State
from kit.teaching.game import Game


class ColumnList(Values):
    """Columns, as they are printed. Only the rules can tell whether the board has them."""

    metavar = "N,N,..."
    annotation = "int | str | Sequence[int]"

    def __str__(self) -> str:
        return "different columns, such as 6,7,8"

    def accept(self, value: object) -> tuple[str, ...]:
        names = [str(each).strip() for each in (value if isinstance(value, list | tuple) else [value])]
        if len(set(names)) < len(names):
            raise ValueError
        return tuple(names)

    def from_text(self, text: str) -> object:
        return text.split(",")


@dataclass(frozen=True)
class Questions:
    """The options that only `kitgen odds race` takes."""

    on: tuple[str, ...] = option((), ColumnList(), "Markers on", "Only for markers on these columns.")
    taken: tuple[str, ...] = option((), ColumnList(), "Claimed columns", "Columns that are already claimed.")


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
