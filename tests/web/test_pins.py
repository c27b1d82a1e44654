"""What the site's build fetches is pinned, and is all that the core needs."""

import json
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.samples import ROOT

# The terminal's; `odds`, which the page does not offer; and one that reportlab does without.
NOT_IN_A_BROWSER = {"rich", "typer", "numpy", "rl_accel"}
# Only the documented interface of these is used.
UNBOUNDED = {"chardet", "markupsafe", "numpy", "rich", "tomli-w"}


def dependencies():
    return map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])


def test_each_dependency_has_a_pin_that_the_package_allows():
    lines = [line for line in (ROOT / "site/requirements.txt").read_text().splitlines() if not line.startswith("#")]
    pins = dict(re.fullmatch(r"(\S+)==(\S+) --hash=sha256:\w{64}", line).groups() for line in lines)
    for needed in dependencies():
        assert needed.name in NOT_IN_A_BROWSER or pins[needed.name] in needed.specifier


def test_a_library_whose_inner_parts_are_used_has_an_upper_bound():
    assert {each.name for each in dependencies() if "999" in each.specifier} <= UNBOUNDED


@pytest.mark.parametrize("folder", [".", "site/fonts"])
def test_each_node_package_has_a_hash_and_no_address(folder):
    packages = json.loads((ROOT / folder / "package-lock.json").read_text())["packages"]
    assert [name for name, each in packages.items() if name and ("integrity" not in each or "resolved" in each)] == []
