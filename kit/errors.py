"""What can go wrong. Every message names the cause and the remedy."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class KitgenError(Exception):
    """The base of every error that kitgen raises on purpose.

    `option` is the name of the option that it concerns, such as "large-print", or None where there is no one option.
    """

    exit_code = 2

    def __init__(self, *args: object, option: str | None = None) -> None:
        super().__init__(*args)
        self.option = option


class BadInput(KitgenError):
    """An option or a file that kitgen cannot use."""


class CannotWrite(KitgenError):
    """A file that cannot be written. Earlier files are as they were."""


class WrongExample(KitgenError):
    """An example that is well formed, but breaks the rules or makes a false claim."""

    exit_code = 1


@contextmanager
def within(place: object) -> Iterator[None]:
    """Says where any bad input inside the block was met."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}", option=error.option) from None


@contextmanager
def concerning(option: str) -> Iterator[None]:
    """Lays whatever goes wrong inside the block at this option's door, unless it is at another's."""
    try:
        yield
    except KitgenError as error:
        error.option = error.option or option
        raise


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The remedy for an unknown word: the nearest choice, or else all of them."""
    from difflib import get_close_matches

    known = list(choices)
    if near := get_close_matches(word[:60].lower(), known, n=1):
        return f"Did you mean {near[0]}?"
    return f"Choose from: {', '.join(known)}."


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
