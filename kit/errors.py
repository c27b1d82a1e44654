"""What can go wrong. Every message names the cause and the remedy."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kit.messages import Message, Value, as_message


class KitgenError(Exception):
    """The base of every error that kitgen raises on purpose. It is given a message, or a message's ID and facts.

    `option` is the name of the option that it concerns, such as "large-print", or None where there is no one option.
    """

    exit_code = 2

    def __init__(self, id: str | Message, /, option: str | None = None, **facts: object) -> None:
        self.message, self.option = as_message(id, facts), option
        super().__init__(self.message)


class BadInput(KitgenError):
    """An option or a file that kitgen cannot use."""


class CannotWrite(KitgenError):
    """A file that cannot be written. Earlier files are as they were."""


class WrongExample(KitgenError):
    """An example that is well formed, but breaks the rules or makes a false claim."""

    exit_code = 1


@contextmanager
def within(id: str, /, **facts: object) -> Iterator[None]:
    """Says where any bad input inside the block was met, by a message that has the error as its fact `said`."""
    try:
        yield
    except BadInput as error:
        raise BadInput(id, error.option, said=error.message, **facts) from None


@contextmanager
def concerning(option: str) -> Iterator[None]:
    """Names this option in any error from inside the block that names none."""
    try:
        yield
    except KitgenError as error:
        error.option = error.option or option
        raise


def suggestion(word: str, choices: Iterable[str], of: str | None = None) -> Message:
    """The remedy for an unknown word: the nearest choice, or else all of them. They may be values `of` an option."""
    from difflib import get_close_matches

    known = {each: Value(of, each) if of else each for each in choices}
    if near := get_close_matches(word[:60].lower(), known, n=1):
        return Message("common.did_you_mean", choice=known[near[0]])
    return Message("common.choose_from", choices=list(known.values()))
