import gc
import json
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from kit.cli.running import run

pytest.register_assert_rewrite("tests.pdfs", "tests.answers.on_a_worksheet", "tests.skills.solving")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # As the server does. At Python's own pace, collecting slows every test that makes pages.

# Of these slow tests' cases, only every so many run unless they are asked for.
SAMPLED = {
    "test_every_kind_solved_again": 4,
    "test_a_unit_keeps_to_its_paper": 5,
    "test_stored_templates_are_printed_or_else_named_in_a_note": 2,
    "test_bilingual.py": 5,
    "test_geometry.py": 5,
    "test_formula_pages.py": 3,
    "test_look.py": 2,
    "test_week.py": 2,
    "test_screen.py": 2,
    "test_equipment.py": 2,
    "test_odds.py": 2,
    "test_reprints.py": 2,
    "test_unit.py": 2,
    "test_partners.py": 2,
    "test_rules_and_examples.py": 2,
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = Counter()
    for item in items:
        test = item.path, getattr(item, "originalname", item.name)
        if seen[test] % SAMPLED.get(test[1], SAMPLED.get(item.path.name, 1)):
            item.add_marker("in_full")
        seen[test] += 1


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kit.inputs.region._system_locale", lambda: "")
    monkeypatch.setattr("kit.inputs.region._windows_paper", lambda: "")
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.fixture
def kitgen(capsys):
    """Runs a command line, given as one string and any more arguments that must stay whole."""

    def call(line, *more):
        code = run([*line.split(), *map(str, more)])
        return Ran(code, *capsys.readouterr())

    return call
