"""The filters that templates may use. Their words and signs come from the language's `grammar.j2`."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, reduce
from typing import Any

from markupsafe import Markup

from kit.errors import BadInput
from kit.messages import Message
from kit.page.chance import one_in
from kit.wording.sandbox import as_markup

Filter = Callable[..., Any]

LISTS_KEPT = 1024
MOST_TRIES = 100  # In "1 in 100". Only Play meets a rarer chance, and has the words for it.


def filters(say: Callable[..., Markup]) -> dict[str, Filter]:
    @cache
    def grammar(name: str) -> str:
        return str(say(f"grammar.{name}"))

    def grouped_from() -> int:
        if not (digits := grammar("grouped_from")).isdecimal():
            raise BadInput("wording.grouped_from", "templates")
        return int(digits[:30])

    def words(value: int) -> str:
        names = grammar("numbers").split()
        return names[value] if 0 <= value < len(names) else number(value)

    def number(value: float, places: int = 0) -> str:
        signs = {",": grammar("thousands") or " ", ".": grammar("decimal_point")}
        grouped = "," if abs(value) >= grouped_from() else ""
        digits = f"{value:{grouped}.{min(int(places), 9)}f}".removesuffix(".0")
        return "".join(signs.get(each, each) for each in digits)

    def percent(share: float) -> Markup:
        """A share as a percentage. A chance is never rounded to a certainty."""
        places = 1 if 0 < share < 0.01 or 0.99 < share < 1 else 0
        shown = min(max(share, 0.001), 0.999) if places else share
        return say("grammar.percent", value=number(100 * shown, places))

    def about(share: float) -> Markup:
        some, every = one_in(share)
        if every > MOST_TRIES:
            return say("play.almost", always=some > 1)
        return say("grammar.about", some=some, every=every, exact=abs(some / every - share) < 1e-12)

    def plural(count: float, /, **forms: object) -> Markup:
        """The form for this count, with the count in place of any #."""
        from kit.wording.plurals import form_for

        form = form_for(count, forms, grammar("plurals"))
        figure = number(count, len(str(count).partition(".")[2]))
        # Other wording is already escaped, and may hold a # of its own.
        return form if isinstance(form, Markup) else as_markup(str(form).replace("#", figure))

    def commas(items: Sequence[object]) -> Markup:
        return _joined(f"{grammar('comma')} ", items)

    def listed(conjunction: str) -> Filter:
        def longer(head: object, last: object) -> object:
            return say(f"grammar.{conjunction}_middle", head=head, last=last)

        def joined(*items: object) -> Markup:
            head = as_markup(reduce(longer, items[:-1]))
            return say(f"grammar.{conjunction}", head=head, last=items[-1], count=len(items))

        numbers_joined = lru_cache(maxsize=LISTS_KEPT)(joined)  # A class's sheets list the same few again and again.

        def join(items: Sequence[object]) -> Markup:
            if len(_list(items)) < 2:
                return commas(items)
            return numbers_joined(*items) if {*map(type, items)} == {int} else joined(*items)

        return join

    def each(lists: Sequence[Sequence[object]], name: str) -> list[Markup]:
        return [joiners[name](items) for items in _list(lists)]

    joiners = {"all_of": listed("all_of"), "any_of": listed("any_of"), "commas": commas, "plus": plus}
    others: dict[str, Filter] = {"words": words, "number": number, "percent": percent, "about": about, "each": each}
    return (
        joiners
        | others
        | {"plural": plural}
        | {"cap": capitalised, "length": len, "last": lambda items: _list(items)[-1], "semicolons": semicolons}
    )


def semicolons(items: Sequence[object]) -> Markup:
    return _joined("; ", items)


def plus(items: Sequence[object]) -> Markup:
    return _joined("\xa0+\xa0", items)  # A sum stays on one line.


def capitalised(text: object) -> Markup:
    markup = str(as_markup(text))
    return Markup(markup[:1].upper() + markup[1:])


def _joined(between: str, items: Sequence[object]) -> Markup:
    return Markup(
        between.join([str(item) if type(item) is int and item >= 0 else as_markup(item) for item in _list(items)])
    )


def _list(items: Any) -> Any:
    if not isinstance(items, list | tuple):
        raise TypeError(Message("wording.not_a_list", value=str(items)))
    return items
