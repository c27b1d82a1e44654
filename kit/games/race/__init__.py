from collections.abc import Mapping
from dataclasses import dataclass

from kit.engine.game import Changes
from kit.engine.options import Values, option
from kit.games.race.rules import Move, Rules, State
from kit.messages import Message
from kit.teaching.game import Game


class ColumnList(Values):
    """Columns, as they are printed. Only the rules can tell whether the board has them."""

    metavar = "N,N,..."
    annotation = "float | str | Sequence[float | str]"

    def wanted(self, option: str) -> Message:
        return Message("race.columns_wanted")

    def accept(self, value: object) -> tuple[str, ...]:
        # Semicolons let the numbers have decimal commas.
        given = value if isinstance(value, list | tuple) else str(value).split(";" if ";" in str(value) else ",")
        names = tuple(str(each).strip() for each in given)
        if len(set(names)) < len(names):
            raise ValueError
        return names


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
    advice: Mapping[str, Message] = {"short": Message("race.taller"), "long": Message("race.lower")}
    odds_options = Questions


GAME = Race()
