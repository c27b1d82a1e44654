"""The one door to the core: a request as JSON in, and its answer as JSON out. docs/web.md lists the requests."""

import json
import time
from collections.abc import Callable, Mapping
from importlib import import_module

from kit import limits
from kit.errors import BadInput, KitgenError
from kit.messages import Message
from kit.progress import watcher
from kit.web.asked import Answer, Asked, too_large
from kit.web.voice import PagesVoice

OnProgress = Callable[[str, int, int], None]

BETWEEN_REPORTS = 0.1  # Seconds.
# By module and function. Each loads when it is first wanted, since a browser may have to fetch it.
REQUESTS: Mapping[str, tuple[str, str]] = {
    "make": ("making", "make"),
    "timing": ("making", "timing"),
    "formula": ("formulas", "reading"),
    "kinds": ("formulas", "kinds"),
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
    try:
        asked = Asked.from_json(request)
    except BadInput as error:
        return refusal(error, PagesVoice())
    watching = watcher.set(_now_and_then(on_progress, asked.voice) if on_progress else None)
    try:
        if len(request) > limits.REQUEST_BYTES:
            raise too_large()
        return json.dumps({"answer": _answer(asked)})
    except KitgenError as error:
        return refusal(error, asked.voice)
    except MemoryError:
        return refusal(BadInput("pages.out_of_memory"), asked.voice)
    finally:
        watcher.reset(watching)


def refusal(error: KitgenError, voice: PagesVoice) -> str:
    return json.dumps({"error": voice.told(error)})


def _now_and_then(on_progress: OnProgress, voice: PagesVoice) -> OnProgress:
    last_report = time.monotonic()

    def report(doing: str, done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > BETWEEN_REPORTS:
            on_progress(voice.say(Message(doing)), done, total)
            last_report = time.monotonic()

    return report


def _answer(asked: Asked) -> Answer:
    if (wanted := asked.get("ask", str)) not in REQUESTS:
        raise BadInput("request.unknown", wanted=wanted)
    module, function = REQUESTS[wanted]
    respond: Callable[[Asked], Answer] = getattr(import_module(f"{__package__}.{module}"), function)
    return respond(asked)
