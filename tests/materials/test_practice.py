from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.samples import GAMES, usual_kinds

NAMES = ["Ava Moreno", "Ben Li", "Cleo", "Ava Moreno", "Dev"]


def sheets(game="race", names=NAMES, heading="", **options):
    Path("class.csv").write_text("\n".join(filter(None, [heading, *names])), encoding="utf-8")
    made = kit.practice(game, class_="class.csv", **{"seed": 7} | options)
    return made, made.as_json()["sheets"]


def seen(problem):
    return problem["question"], *problem["shows"]


@pytest.mark.parametrize("game", GAMES)
def test_a_class_has_named_sheets_of_one_design_that_all_differ(game):
    made, dealt = sheets(game)
    assert [sheet["pupil"] for sheet in dealt] == NAMES
    assert len({tuple(problem["kind"] for problem in sheet["problems"]) for sheet in dealt}) == 1
    assert len({tuple(map(seen, sheet["problems"])) for sheet in dealt}) == len(NAMES)
    assert all(name in page for name, page in zip(NAMES, pdfs.texts(made.files[0].path), strict=True))


@pytest.mark.parametrize("game", GAMES)
def test_the_key_has_every_answer_under_its_number(game):
    made, dealt = sheets(game, level="all")
    key = pdfs.text(made.files[1].path).replace(" ", "")
    at = 0
    called = [name for name in ("Ava Moreno (1)", "Ben Li", "Cleo", "Ava Moreno (2)", "Dev") for _ in range(3)]
    for name, sheet in zip(called, dealt, strict=True):
        heading = f"{name} · sheet {sheet['sheet']} · level {sheet['level']}"
        for words in (heading, *(f"{n}.{problem['answer']}" for n, problem in enumerate(sheet["problems"], 1))):
            at = key.index(words.replace(" ", ""), at)
    assert made.files[1].pages <= len(dealt) / 4


def test_a_key_with_one_answer_shows_its_question():
    assert "Play these rolls" in pdfs.text(kit.homework("race").files[1].path)
    assert "Play these rolls" not in pdfs.text(kit.homework("race", pupils=2).files[1].path)


def test_adding_or_removing_a_pupil_changes_nobody_elses_sheet():
    _, before = sheets()
    _, after = sheets(names=["Zed", *NAMES[:2], *NAMES[3:]])
    assert after[1:] == before[:2] + before[3:]


def test_a_seed_reprints_the_same_bytes_and_only_reprints_one_sheet():
    first = [file.path.read_bytes() for file in sheets()[0].files]
    made, _ = sheets()
    assert [file.path.read_bytes() for file in made.files] == first
    assert pdfs.texts(sheets(only="ben")[0].files[0].path) == pdfs.texts(made.files[0].path)[1:2]
    assert sheets(seed=8)[1] != sheets()[1]
    with pytest.raises(kit.BadInput, match="Did you mean Cleo"):
        sheets(only="Clea")


def test_levels_and_large_print_come_from_the_list_and_the_level_is_not_spelled_out():
    made, dealt = sheets(names=["Ava,1,", "Ben,,yes", "Cleo,3,"], heading="Name,Level,Large print", duplex=True)
    assert [sheet["level"] for sheet in dealt] == [1, 2, 3]
    assert dealt[1] == sheets(names=["Ben"])[1][0]
    pages = pdfs.texts(made.files[0].path)
    assert [n for n, page in enumerate(pages) if "Name:" in page] == [0, 2, 6]
    assert not any(word in " ".join(pages).lower() for word in ("level", "support", "stretch"))


def test_a_sheet_repeats_no_problem_and_mixes_its_answers():
    (sheet,) = sheets(names=["Ava"], kind="bust-or-safe", count=40)[1]
    assert len(set(map(seen, sheet["problems"]))) == 40
    assert sum(problem["answer"].startswith("Bust") for problem in sheet["problems"]) in (19, 20, 21)


def test_one_answer_of_a_pair_does_not_give_away_the_other():
    dealt = kit.practice("race", versions=20, seed=1).as_json()["sheets"]
    assert len({tuple(problem["answer"][:4] for problem in sheet["problems"][4:]) for sheet in dealt}) == 4


def test_a_small_kind_is_used_up_exactly():
    small = {"kind": "both-numbers", "dice": "six"}
    dealt = kit.practice("digits", count=1, versions=15, **small).as_json()["sheets"]
    assert len({sheet["problems"][0]["answer"] for sheet in dealt}) == 15
    with pytest.raises(kit.BadInput, match="only 15 different sheets"):
        kit.practice("digits", count=1, versions=16, **small)
    with pytest.raises(kit.BadInput, match="only 15 different problems"):
        kit.practice("digits", count=16, **small)


@pytest.mark.parametrize(
    ("game", "kind", "variant", "reason"),
    [
        ("digits", "both-numbers", "tens-and-ones", "only one number"),
        ("race", "stop-or-roll", "one-roll", "when to stop"),
    ],
)
def test_a_kind_that_means_nothing_is_left_out_or_refused(game, kind, variant, reason):
    dealt = kit.practice(game, variant=variant, level="all", count=12).as_json()["sheets"]
    assert kind not in {problem["kind"] for sheet in dealt for problem in sheet["problems"]}
    with pytest.raises(kit.BadInput, match=reason):
        kit.practice(game, variant=variant, kind=kind)


def test_a_kind_that_these_rules_hardly_ever_allow_is_left_out():
    (sheet,) = kit.practice("race", variant=["one-pair", "first-column"], height=1, seed=3).as_json()["sheets"]
    assert "which-splits" not in [problem["kind"] for problem in sheet["problems"]]


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_prints_and_counting_chances_is_only_by_name(game):
    kinds = next(each["kinds"] for each in kit.list_games() if each["name"] == game)
    assert {tuple(levels) for name, levels in kinds.items() if name.startswith("count")} == {()}
    for large_print in (False, True):
        made = kit.practice(game, kind=usual_kinds(game), seed=1, large_print=large_print)
        pdfs.check_geometry(made.files[0].path, 18 if large_print else 12, most_pages=9)
