"""Any accepted options give a lesson with sound pages and answers that the replay confirms, or a clear refusal."""

from itertools import product
from random import Random

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import HEADINGS, LONG_LAST_NAMES, as_csv, names
from tests.lessons.test_paper import LEAST_TEACHERS_TYPE
from tests.printed import example_file
from tests.samples import GAMES, PAPERS, random_rules

DAYS = range(1, 6)
SEEDS = range(2)
MOST_REFUSALS = 10
HOME_LANGUAGES = ["", "ar", "es", "fr", "pl", "pt", "vi"]
PUPILS_TYPE, LARGE_TYPE = 12, 18


def any_class(rng):
    """A number, or a record with anything in its columns that a teacher may type there."""
    size = rng.choice([1, 2, 3, 5, 8, 31])
    if rng.random() < 0.4:
        return size, {"pupils": size}
    rows = [
        [name, rng.choice(["", 1, 2, 3]), "yes" * (rng.random() < 0.1), rng.choice(HOME_LANGUAGES)]
        + [rng.choice(["", 0, 1, 2, 3]) for _ in DAYS]
        for name in names(size, rng.choice([LONG_LAST_NAMES, ("Li", "Wu")]))
    ]
    return size, {"class_": kit.Source("record.csv", as_csv([HEADINGS, *rows]).encode())}


def any_options(game, rng):
    """Some rules are left to the day."""
    rules = {name: value for name, value in random_rules(game, rng).chosen().items() if rng.random() < 0.7}
    return rules | {
        "paper": rng.choice(list(PAPERS)),
        "lang": rng.choice(["en", "en-US", "es"]),
        "home_lang": rng.choice(HOME_LANGUAGES) or None,
        "homework": rng.random() < 0.5,
        "large_print": rng.random() < 0.3,
        "ink": rng.choice(["color", "bw"]),
        "share": rng.choice([1, 2, "each"]),
        "seed": rng.randrange(10**6),
    }


def least_type(path, large_print):
    if path.stem == "1-for-you":
        return LEAST_TEACHERS_TYPE
    return LARGE_TYPE if large_print or path.stem == "4-slides" else PUPILS_TYPE


def check_answers(handouts):
    problems = [problem for each in {each["sheet"]: each for each in handouts}.values() for problem in each["problems"]]
    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * len(problems)


def first_accepted(game, day, class_, rng):
    """After a clear refusal other options are tried, so that every case checks a lesson."""
    for _ in range(MOST_REFUSALS):
        options = any_options(game, rng)
        try:
            return kit.lesson(game, day=day, **class_, **options), options
        except kit.BadInput as refusal:
            assert refusal.option
            assert "--" in str(refusal)
    pytest.fail("Every lesson was refused.")


@pytest.mark.parametrize(("game", "day", "seed"), list(product(GAMES, DAYS, SEEDS)))
def test_any_lesson(game, day, seed):
    rng = Random(f"{game} {day} {seed}")
    size, class_ = any_class(rng)
    made, options = first_accepted(game, day, class_, rng)
    for file in made.files:
        if file.path.suffix == ".pdf":
            most_pages = file.pages if file.path.stem == "4-slides" else 6
            pdfs.check_geometry(file.path, least_type(file.path, options["large_print"]), most_pages)
    for handouts in (made.as_json()["sheets"], made.as_json()["tickets"]):
        assert len(handouts) == size
        check_answers(handouts)
