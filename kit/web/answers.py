"""The one door to the core: a request as JSON in, and its answer as JSON out. docs/web.md lists the requests."""

import json
import time
from collections.abc import Callable, Mapping
from importlib import import_module

from kit.errors import BadInput, KitgenError, quoted
from kit.messages import Message
from kit.progress import watcher
from kit.web.asked import RELOAD, Answer, Asked
from kit.web.messages import message

OnProgress = Callable[[str, int, int], None]

BETWEEN_REPORTS = 0.1  # Seconds.
# By module and function. Each loads when it is first wanted, since a browser may have to fetch it.
REQUESTS: Mapping[str, tuple[str, str]] = {
    "make": ("making", "make"),
    "timing": ("making", "timing"),
    "page": ("making", "page_image"),
    "zip": ("making", "zipped"),
    "check": ("making", "check"),
    "play": ("playing", "play"),
    "played": ("playing", "as_example"),
    "pupils": ("classes", "pupils"),
    "levels": ("classes", "levels"),
    "week": ("classes", "week"),
    "record": ("classes", "class_record"),
}


def answer(request: bytes | str, on_progress: OnProgress | None = None) -> str:
    """`on_progress` is told what is being done and how far it is. To cancel the work, it raises."""
    watching = watcher.set(_now_and_then(on_progress) if on_progress else None)
    try:
        return json.dumps({"answer": _answer(Asked.from_json(request))})
    except KitgenError as error:
        return refusal(error)
    except MemoryError:
        return refusal(BadInput("This device ran out of memory. Make fewer pages at a time."))
    finally:
        watcher.reset(watching)


def refusal(error: KitgenError) -> str:
    return json.dumps({"error": message(error)})


def _now_and_then(on_progress: OnProgress) -> OnProgress:
    last_report = time.monotonic()

    def report(doing: str, done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > BETWEEN_REPORTS:
            on_progress(str(Message(doing)), done, total)
            last_report = time.monotonic()

    return report


def _answer(asked: Asked) -> Answer:
    if (wanted := asked.get("ask", str)) not in REQUESTS:
        raise BadInput(f"The page asked for {quoted(wanted)}, which kitgen does not know. {RELOAD}")
    module, function = REQUESTS[wanted]
    respond: Callable[[Asked], Answer] = getattr(import_module(f"{__package__}.{module}"), function)
    return respond(asked)
