"""What kitgen tells its user. A message is an ID with facts, and a voice turns it into words.

The ID "class.no_names" is the entry `no_names` of `class.toml`, in `templates/messages/en/` and `es/`. A file is
read only when one of its entries is worded. An entry is a text with gaps, or two texts, as `no_names.terminal` and
`no_names.page`. Only the page speaks Spanish, so a Spanish entry is one text.

    {file}               a fact: text, a number, a list, a Flag, a Value or another message. None leaves nothing
    {count:,}            a number in one of Python's formats
    {count:row|rows}     the word that suits a number, or a list's length
    {name:quoted}        what a user gave, in quotes and cut short
    {names:or}           a list as "a, b or c". The other styles of list are `and`, `each quoted` and `sentences`
    {rule:bare}          a Flag without its dashes
    {said:typed}         a message about a user's file, which names options and values as the file must
    {--height}           that option: the page shows its label
    {--variant jump}     that option with that value: the page shows the value's label
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from kit.shipped import BUILT_IN, table_in

FOLDER = BUILT_IN / "messages"
GAP = r"( ?)\{([\w-][^{}:]*)(?::([^{}]*))?\}"  # The space before it, what fills it, and in what style.
LONGEST_QUOTE = 60


class Message:
    def __init__(self, id: str, /, **facts: object) -> None:
        self.id, self.facts = id, facts

    def __str__(self) -> str:
        return Voice().say(self)


class Note(str):
    """A sentence for the teacher. `option` is the name of the option that it concerns, if it concerns one."""

    message: Message
    option: str | None

    def __new__(cls, id: str | Message, /, option: str | None = None, **facts: object) -> Self:
        message = as_message(id, facts)
        note = super().__new__(cls, message)
        note.message, note.option = message, option
        return note

    def __getnewargs__(self) -> tuple[Message]:  # type: ignore[override]
        """For copying and pickling."""
        return (self.message,)


class Flag(NamedTuple):
    """A fact that is an option: `--height` in the terminal, and “Column height” on the page."""

    name: str


class Value(NamedTuple):
    """A fact that is one of an option's values: `six-sided` in the terminal, and “Ordinary dice” on the page."""

    option: str
    value: object
    called: str = ""  # What the terminal says instead of the value, such as a game's title.


def as_message(id: str | Message, facts: Mapping[str, object]) -> Message:
    return id if isinstance(id, Message) else Message(id, **facts)


def entries(language: str, topic: str) -> Mapping[str, Any]:
    return table_in(FOLDER / language / f"{topic}.toml")


class Voice:
    """Words messages for the terminal. The web page's voice overrides what differs there."""

    language = "en"
    where = "terminal"  # Which half of an entry it reads, if the entry has two.

    def say(self, message: Message) -> str:
        topic, key = message.id.split(".")
        entry = entries(self.language, topic)[key]
        text = entry if isinstance(entry, str) else entry[self.where]
        return re.sub(GAP, lambda gap: self._filled(gap, message.facts), self.spelled(text))

    def spelled(self, entry: str) -> str:
        return entry

    def flag(self, name: str, typed: str) -> str:
        return typed

    def value(self, value: Value, typed: str) -> str:
        return typed

    def as_in_a_file(self) -> "Voice":
        """The voice for what is wrong in a user's file, which names options and values as that file must."""
        return self

    def _filled(self, gap: re.Match[str], facts: Mapping[str, object]) -> str:
        space, name, style = gap.groups("")
        if name.startswith("--"):
            option, _, value = name[2:].partition(" ")
            return space + (self.value(Value(option, value), name) if value else self.flag(option, name))
        words = self._worded(facts[name], style)
        return words and space + words

    def _worded(self, fact: Any, style: str) -> str:
        if "|" in style:
            one, many = style.split("|")
            return one if (len(fact) if isinstance(fact, list) else fact) == 1 else many
        match fact:
            case Message() | Note():
                voice = self.as_in_a_file() if style == "typed" else self
                return voice.say(fact.message if isinstance(fact, Note) else fact)
            case Flag(name):
                return self.flag(name, name if style == "bare" else f"--{name}")
            case Value(_, value, called):
                return self.value(fact, called or self._worded(value, style))
            case _ if style == "quoted":
                return self._quoted(fact)
            case list():
                return self._listed(
                    [self._worded(each, "quoted" if style == "each quoted" else "") for each in fact], style
                )
            case int() | float():
                number = format(fact, style)
                return number if self.language == "en" else number.replace(",", "\N{NARROW NO-BREAK SPACE}")
        return "" if fact is None else str(fact)

    def _listed(self, items: list[str], style: str) -> str:
        if style in ("and", "or") and len(items) > 1:
            return self.say(Message("common.and" if style == "and" else "common.or", first=items[:-1], last=items[-1]))
        return (" " if style == "sentences" else ", ").join(items)

    def _quoted(self, value: object) -> str:
        """A user's value, short enough for a message."""
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int) and value.bit_length() > 128:
            return self.say(Message("common.huge_number"))
        text = f'"{value}"' if isinstance(value, str) else str(value)
        return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."
