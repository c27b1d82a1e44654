"""The small line at the foot of every page, which says how the page was made."""

from collections.abc import Mapping

from kit.engine.options import spelled
from kit.inputs.settings import SETTINGS, Settings
from kit.materials.paper import Paper
from kit.page.blocks import Say
from kit.version import VERSION


def footer(say: Say, rule_flags: Mapping[str, object], settings: Settings, paper: Paper, seed: int | None) -> str:
    changes = settings.changes()
    shown = sorted((name for name in changes if SETTINGS[name].footer), key=lambda name: SETTINGS[name].footer)
    options = {**rule_flags, **{name: changes[name] for name in shown}}
    return say(
        "common.footer",
        game=say("game.title"),
        options=" ".join(f"--{spelled(name, value)}" for name, value in options.items()),
        paper=say("common.paper", paper=paper.name),
        version=VERSION,
        seed="" if seed is None else str(seed),
    )
