from pathlib import Path

from kit.shipped import BUILT_IN

LONGEST = 120
FOURTH_GAME = Path(__file__).parent.parent / "fourth_game"


def test_a_teacher_can_read_each_line_of_a_template_without_scrolling():
    paths = [*BUILT_IN.rglob("*.j2"), *FOURTH_GAME.rglob("*.j2")]
    too_long = [
        f"{path}, line {number}"
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > LONGEST
    ]
    assert paths
    assert not too_long, "Break each at a space, and indent the rest."
