"""Actions, claims and faults, put into words."""

from collections.abc import Iterable

from kit.engine.replay import Fault
from kit.page.blocks import Say
from kit.page.markup import plain
from kit.results import WordedFault


def clause(say: Say, key: str, value: object) -> str:
    """An action or a claim, as part of a sentence."""
    return say(f"check.says_{key.replace('-', '_')}", value=value)


def fault_sentence(say: Say, fault: Fault) -> str:
    claims = {name: clause(say, fault.key, fault.facts[name]) for name in ("claimed", "true") if name in fault.facts}
    # "true" is a word of jinja2's own.
    facts = {"truth" if name == "true" else name: value for name, value in (fault.facts | claims).items()}
    return say(f"check.{fault.reason}", **facts)


def worded(say: Say, faults: Iterable[Fault]) -> list[WordedFault]:
    return [WordedFault(fault.step, fault.key, plain(fault_sentence(say, fault))) for fault in faults]
