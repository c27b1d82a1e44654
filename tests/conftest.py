import json
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from kit.cli.running import run

pytest.register_assert_rewrite("tests.pdfs")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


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
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.fixture
def kitgen(capsys):
    """Runs a command line, given as one string and any more arguments that must stay whole."""

    def call(line, *more):
        code = run([*line.split(), *map(str, more)])
        return Ran(code, *capsys.readouterr())

    return call
