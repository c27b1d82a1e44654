"""Every lesson keeps to its paper, and its pages are well formed."""

from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import LONG_LAST_NAMES, class_of, files_of, names, record_of
from tests.samples import GAMES

LONG_NAMES = names(30, LONG_LAST_NAMES)
LEAST_TEACHERS_TYPE = 8
# In this class many pupils move level every day, and each day has all three levels.
MOVING = record_of(
    {name: (n % 3 + 1, [(3, 3, 0)[(n // 3 + day) % 3] for day in range(5)]) for n, name in enumerate(LONG_NAMES)}
)
CLASSES = {
    "a4 en": ({"pupils": 30}, 30),
    "a4 es": ({"class_": class_of(LONG_NAMES)}, 30),
    "letter en": ({"class_": class_of(names(31))}, 31),
    "letter es": ({"class_": MOVING}, 30),
}


def check_every_page(data, least_type):
    pdfs.check_geometry(path := written(data), least_type, most_pages=len(pdfs.sizes(path)))


def written(data):
    Path("pages.pdf").write_bytes(data)
    return "pages.pdf"


@pytest.mark.parametrize("case", CLASSES)
@pytest.mark.parametrize("game", GAMES)
def test_a_unit_keeps_to_its_paper(game, case):
    (paper, lang), (options, pupils) = case.split(), CLASSES[case]
    bundle = kit.render("unit", game, paper=paper, lang=lang, seed=7, **options)
    files, pages = files_of(bundle), {name.partition("/")[2]: count for name, count in bundle.pages.items()}
    assert pages["overview.pdf"] == 1
    for day in range(1, 6):
        found = [pages[f"day-{day}/{name}.pdf"] for name in ("1-for-you", "2-print-once", "3-print-today")]
        assert found == [7 if day == 5 else 6, 15, pupils + 8], f"day {day}"
    rounds = [page for page in pdfs.texts(files["day-5/4-slides.pdf"]) if page.startswith(("Round", "Ronda"))]
    assert len(rounds) == 3 if lang == "en" else " ".join(rounds).count("Guadalupe") == 3 * 16
    if case == "letter es":  # The fullest pages.
        check_every_page(files["overview.pdf"], LEAST_TEACHERS_TYPE)
        for day in range(1, 6):
            check_every_page(files[f"day-{day}/4-slides.pdf"], 18)
            check_every_page(files[f"day-{day}/1-for-you.pdf"], LEAST_TEACHERS_TYPE)
            pdfs.check_geometry(written(files[f"day-{day}/2-print-once.pdf"]), most_pages=1)
            pdfs.check_geometry(written(files[f"day-{day}/3-print-today.pdf"]))


def test_tickets_of_three_fractions_are_four_to_a_letter_page():
    lesson = kit.render("lesson", skill="equal-fractions", day=3, paper="letter", pupils=4, seed=2, config=False)
    day = lesson.as_json()
    assert day["paper"]["today"] == len(day["sheets"]) + 1
