"""Worksheets from a bare formula."""

import re
import shlex
import time
from itertools import product
from pathlib import Path
from random import Random

import pytest

import kit
from tests import pdfs
from tests.skills.arithmetic import checked, filled, numbers_in, worth


def made(make, **options):
    return kit.render("worksheet", make=make, **{"seed": 1, "paper": "a4", **options})


def sums_of(make, **options):
    return [[numbers_in(each) for each in sheet if each["sentence"]] for sheet in checked(made(make, **options))]


def digit_sum(number):
    return sum(map(int, str(number)))


def carries(a, b, total):
    return (digit_sum(a) + digit_sum(b) - digit_sum(total)) // 9


REGROUPS = {
    "abc + def": carries,
    "abcd - efg": lambda a, b, c: carries(b, c, a),
    "abc x d": lambda a, b, c: any(int(each) * b > 9 for each in str(a)),
    "abc ÷ d": lambda a, b, c: any(int(each) % b for each in str(a)),
}


@pytest.mark.parametrize(
    ("make", "options"),
    [
        ("abc + def", {}),
        ("ab.c x d", {}),
        ("7 x (a + b)", {}),
        ("a + b x c", {}),
        ("a - b", {"lowest": -9}),
        ("a/4 + b/4", {}),
        ("a/b - c/d", {}),
        ("a/b of 60", {}),
        ("a/b", {"shown_as": "percent"}),
        ("ab rem c", {}),
        ("a.bc to nearest 0.1", {}),
        ("ab ÷ 100", {}),
        ("a + b + c + d + e + f + g + h", {}),
    ],
)
def test_each_level_is_one_page_of_right_answers(make, options):
    printed = made(make, level="all", **options)
    assert all(len(sheet) >= 10 for sheet in checked(printed))
    assert next(iter(printed.pages.values())) == 3
    Path("sheets.pdf").write_bytes(next(iter(printed.files.values())))
    pdfs.check_geometry("sheets.pdf")


def test_levels_differ_and_the_aim_is_no_skill():
    sheets = checked(made("abc + def", level="all"))
    first, second, third = ({each["kind"] for each in sheet} for sheet in sheets)
    assert first == {"written-method"}
    assert second == first | {"fill-the-gap", "true-or-false"}
    assert third == second | {"puzzle", "put-right"}
    assert {each["skill"] for sheet in sheets for each in sheet} == {"work-out"}


@pytest.mark.parametrize("make", REGROUPS)
@pytest.mark.parametrize("regroup", ["none", "all"])
def test_no_problem_regroups_or_every_one_does(make, regroup):
    sums = [each for sheet in sums_of(make, regroup=regroup, level="all", versions=2) for each in sheet]
    assert {bool(REGROUPS[make](*each)) for each in sums} == {regroup == "all"}
    assert {len(str(each[0])) for each in sums} == {len(make.split()[0])}


def test_a_mix_goes_from_easy_to_hard_in_the_same_way_in_every_version():
    sheets = sums_of("abc + def", regroup="some", kind="written-method", count=12, versions=5)
    first, *others = ([carries(*each) for each in sheet] for sheet in sheets)
    assert first == sorted(first)
    assert first[0] == 0 < first[-1] - 1
    assert others == [first] * 4
    assert len({str(each) for each in sheets}) == 5


def test_faces_and_limits_hold():
    (sums,) = sums_of("ab + cd", faces="0,2,4", lowest=44, highest=80, kind="work-out", count=20)
    assert {digit for a, b, _ in sums for digit in f"{a:02}{b:02}"} == set("024")
    assert all(min(a, b) >= 20 and 44 <= c <= 80 for a, b, c in sums)


def test_or_mixes_its_recipes_evenly():
    (sheet,) = checked(made("a + b or a x b", kind="work-out", count=20))
    assert (
        sum("+" in each["sentence"] for each in sheet[:10]) == sum("×" in each["sentence"] for each in sheet[10:]) == 5
    )


@pytest.mark.parametrize("faces", ["0-9", "1-9"])
def test_a_division_that_is_rarely_whole_is_found_quickly(faces):
    start = time.process_time()
    sheets = sums_of("abcd ÷ ef", faces=faces, versions=20)
    assert time.process_time() - start < 10
    assert all(a == b * c and a > 999 and 9 < b < 100 for sheet in sheets for a, b, c in sheet)


def test_missing_digits_have_just_the_answer_in_the_key():
    for problem in checked(made("abc - def", kind="puzzle", count=6))[0]:
        digits = "".join(re.findall(r"[\d?]", problem["shows"][0]))
        tries = ((each, digits.replace("?", "{}").format(*each)) for each in product(range(10), repeat=3))
        right = [list(each) for each, row in tries if int(row[:3]) - int(row[3:6]) == int(row[6:])]
        assert right == [problem["value"]]


@pytest.mark.parametrize(
    ("make", "options", "option", "said"),
    [
        ("abc + dei", {}, "make", "the letters a to h"),
        ("abc", {}, "make", "nothing to work out"),
        ("a ÷ 0", {}, "make", "never, or hardly ever"),
        ("abc + def", {"highest": 100}, "make", "Widen"),
        ("ab + cd", {"faces": "1-10"}, "faces", "cannot show 10"),
        ("a/b + c/d", {"regroup": "all"}, "regroup", "means nothing"),
        ("a - b", {"regroup": "all"}, "regroup", "can never"),
        ("ab + cd", {"regroup": "some", "faces": "5-9"}, "regroup", "cannot make a mix"),
        ("ab + cd", {"kind": "story"}, "kind", "written-method"),
        ("ab + cd", {"height": 5}, "height", "has no game"),
        (" + ".join("abcdefgh" * 2), {}, "make", "too long for a line"),
        (None, {"regroup": "all", "skill": "add-to-20"}, "regroup", "from a formula alone"),
    ],
)
def test_what_cannot_be_made_is_refused_with_a_remedy(make, options, option, said):
    with pytest.raises(kit.BadInput, match=said) as raised:
        made(make, **options)
    assert raised.value.option == option


def test_a_game_still_stops_at_d():
    with pytest.raises(kit.BadInput, match="only a worksheet's formula may go on to h"):
        kit.render("board", "digits", make="abc + def")


def test_the_key_has_the_command_that_prints_it_again():
    printed = made("ABC-DEF", regroup="all", faces="1-9", key="sheets")
    Path("key.pdf").write_bytes([*printed.files.values()][1])
    command = re.search("kitgen worksheet .* --no-config", " ".join(pdfs.text("key.pdf").split()))[0]
    words = shlex.split(command)[2:-1]
    again = kit.render("worksheet", **{name[2:]: value for name, value in zip(words[::2], words[1::2], strict=True)})
    assert dict(again.files) == dict(printed.files)


def any_formula(rng, letters, depth):
    if not depth:
        return rng.choice(["{}", "{}", "{}{}", "{}.{}", "[{}0]", "7", "10", "0.5"]).format(*rng.choices(letters, k=2))
    one, other = (any_formula(rng, letters, rng.randrange(depth)) for _ in range(2))
    text = f"{one} {rng.choice(['+', '+', '-', 'x', 'of', '÷', 'rem', '/'])} {other}"
    return f"({text})" if rng.random() < 0.4 else text


@pytest.mark.parametrize("turns", [range(8), pytest.param(range(8, 120), marks=pytest.mark.in_full)], ids=str)
def test_any_formula_gives_a_right_sheet_or_its_own_error(turns):
    sheets = 0
    for rng in map(Random, turns):
        make = any_formula(rng, "abcdefgh", rng.randint(1, 3)) + rng.choice(["", "", "", " to nearest 1"])
        options = rng.choice([{}, {}, {"shown_as": "fraction"}, {"shown_as": "percent"}, {"highest": 50}])
        try:
            printed = made(make, level=3, **options)
        except kit.BadInput as error:
            assert error.option == "make", (make, options, str(error))
            continue
        assert next(iter(printed.pages.values())) == 1, make
        for problem in (each for each in printed.as_json()["sheets"][0]["problems"] if each["sentence"]):
            left, right = map(worth, filled(problem).split(" = "))
            assert 0 <= left == right <= options.get("highest", right), (make, problem)
        sheets += 1
    assert sheets > len(turns) / 2
