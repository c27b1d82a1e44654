"""A teacher's own skill, with the slips that she may make in it."""

import re
import time
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import kit
from kit.errors import BadInput
from kit.maths.expressions import expressions, names_in, spans
from kit.maths.reckoning import reckoner
from kit.skills.lineups import KINDS
from kit.skills.pictures import FILE_OF
from kit.skills.writing import written

MANUAL = (Path(kit.__file__).parent.parent / "docs" / "new-skill.md").read_text(encoding="utf-8")
TABLE, WORDS = (re.search(f"```{sort}\n(.*?)```", MANUAL, re.DOTALL)[1] for sort in ("toml", "jinja"))
SHEET = re.search('sheet = ".*"', TABLE)[0]
WAYS = '[problems.ways]\nkind = "all-the-ways"\nsentence = "[p] + [q] = c"\nways = 3\n'


def printed(table=TABLE, words=WORDS, **options):
    files = [kit.Source("skills/add-to-30.toml", table.encode()), kit.Source("en/skills/add-to-30.j2", words.encode())]
    return kit.render("worksheet", "add-to-30", templates=files, **{"seed": 1, "level": 1, **options})


def refusal(*texts, **options):
    start = time.process_time()
    with pytest.raises(BadInput) as raised:
        printed(*texts, **options)
    assert time.process_time() - start < 4
    return str(raised.value)


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1) if old else text + new


def test_the_manuals_skill_prints_right_sums_at_every_level():
    sheets = printed(level="all").as_json()["sheets"]
    sentences = [
        each["sentence"].replace("?", str(each["value"])) for sheet in sheets for each in sheet["problems"][:9]
    ]
    sums = [[*map(int, re.findall(r"\d+", each))] for each in sentences]
    assert len(sums) == 27
    assert all(a + b == c > 20 for a, b, c in sums)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("years = [2]", "years = [9]", '"years" must list'),
        ("years = [2]", "years = []", '"years" must list'),
        ("years = [2]", "yeers = [2]", "years"),
        ("years = [2]", 'years = [2]\nlike = "add-to-30"', "leads back to this file"),
        ("years = [2]", "years = [2]\nlike = 3", "text in quotes"),
        ("years = [2]", 'years = [2]\nlevel-4.sheet = "sums"', "level-4"),
        ("years = [2]", 'years = [2]\nyear-3.sheet = "sums"', "add the year to years"),
        ("years = [2]", 'years = [2]\nlevel-3.shet = "sums"', "Did you mean"),
        ("years = [2]", 'years = [2]\nlevel-3.sheet = "4 sumz"', 'no problem "sumz"'),
        ("years = [2]", "years = [2]\nlevel-3 = 5", "a table"),
        ('name = "digits"', 'name = "chess"', "chess"),
        (SHEET, 'sheet = "game"', "only the game"),
        (SHEET, 'sheet = ""', "a problem's name"),
        (SHEET, "sheet = 6", "text in quotes"),
        (SHEET, "", 'lacks "sheet"'),
        (SHEET, 'sheet = "200 sums, 200 sums"', "more than 200"),
        ("level-1 = {", "level-4 = {", 'no level or year "level-4"'),
        ("level-1 = {", 'level-3.c = "a + b + 1"\nlevel-1 = {', "which is false"),
        ('a = "12 to 19"', 'a = "19 to 12"', "from its smaller end"),
        ('a = "12 to 19"', 'a = ""', "A number belongs there"),
        ('a = "12 to 19"', "a = 1.5", "text in quotes"),
        ('a = "12 to 19"', 'a = "c - b"', "from each other"),
        ('a = "12 to 19"', 'a = "12 to 19 by 0"', "divides by zero"),
        ('a = "12 to 19"', 'a = "1 to 99999999999"', "characters"),
        ('b = "3 to 9"', 'b = "3 to 9"\nspare = "spare + 1"', "from itself"),
        ('b = "3 to 9"', 'b = "3 to 9"\nspare = "sqrt(a)"', 'no function "sqrt"'),
        ('b = "3 to 9"', 'B = "3 to 9"', "cannot name a number"),
        ('c = "a + b"', 'c = "a ÷ 0"', '"c" always divides by zero'),
        ('c = "a + b"', 'c = "a x 999999999 x 999999999"', "too large"),
        ('c = "a + b"', 'c = "a + d"', 'No number is called "d"'),
        ('where = "c > 20"', 'where = "c > 200"', "No numbers meet"),
        ('kind = "work-out"', 'kind = "workout"', "work-out"),
        ('kind = "work-out"', 'kind = "work-out"\nlevels = [4]', '"levels" must list'),
        ('kind = "work-out"', 'kind = "work-out"\nsentance = ""', "sentence"),
        ('kind = "work-out"', 'kind = "work-out"\nexplain = "yes"', "explain"),
        ('kind = "work-out"\n', "", 'lacks "kind"'),
        ('"a + [b] = c"', '"a + b = c"', "asks for nothing"),
        ('"a + [b] = c"', '"a + [b = c"', "still open"),
        ('"a + [b] = c"', '"a ÷ 0 = [c]"', "divides by zero"),
        ('"a + [b] = c"', '"a + [b] = either(a = 12 and b = 9, 0, c)"', "which is false"),
        ('["a + b = [c]", "a + [b] = c"]', "[]", "asks for nothing"),
        ("part_whole(b, to_twenty, [c - 20])", "ten_frames(a, b)", "cannot show"),
        ("part_whole(b, to_twenty, [c - 20])", "dots(a ÷ 0)", "divides by zero"),
        ("part_whole(b, to_twenty, [c - 20])", "partwhole(b)", "part_whole"),
        ("{c - 10}", "c", "No numbers meet"),
        ("", WAYS + 'find = { p = "1 to 9999", q = "1 to 9999" }', "Narrow its ranges"),
        ("", WAYS + 'find = { p = "100 to 150", q = "100 to 150" }', "Change ways"),
        ("", '[problems.rare]\nkind = "work-out"\nsentence = "n + 1 = [n + 1]"\n'
         'numbers = { n = "1 to 999999", where = "n rem 3000 = 0" }', "hardly ever"),
    ],
)  # fmt: skip
def test_a_slip_in_her_table_is_told_even_where_this_level_does_not_meet_it(old, new, said):
    message = refusal(changed(TABLE, old, new))
    assert "add-to-30.toml" in message
    assert said in message


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{% block title %}Add within 30{% endblock %}", "", "the block title in en/skills/add-to-30.j2"),
        ("block stickers_unit", "block stickers_units", "stickers_unit"),
        ("block lost_ten_slip", "block lost_slip", "lost_ten_slip"),
        ("{% block think %}", "{% block think }", "line 3"),
        ("{{ b }} more", "{{ bb }} more", "line 5"),
        ("{{ b }} more", "{{ b | shout }} more", "line 5"),
        ("", "Some loose words", "line 7"),
    ],
)
def test_so_is_a_slip_in_her_words(old, new, said):
    message = refusal(TABLE, changed(WORDS, old, new), kind="work-out")
    assert "add-to-30.j2" in message
    assert said in message


def test_english_words_are_not_printed_on_a_spanish_sheet():
    assert "Add the block title, and its others, to es/skills/add-to-30.j2" in refusal(lang="es")
    assert printed(lang="en-US").pages


TOKENS = (
    "a b c a b c 0 1 2 10 0.5 999999999 + - x ÷ / % = < ? ( ) [ ] { } , ; r rem of and or to by tens double é "
    "to_nearest digit( places( mixed( fraction( factors( joined( hidden( carries("
)
TOKENS = [each.replace("_", " ") for each in TOKENS.split()]


def arithmetic(rng, depth=2):
    """Mostly well formed."""
    if not depth or rng.random() < 0.3:
        return rng.choice(TOKENS[:12])
    one, other = arithmetic(rng, depth - 1), arithmetic(rng, depth - 1)
    return rng.choice(
        [
            f"{one} {rng.choice(TOKENS[12:])} {other}",
            f"{one} {rng.choice('+-x÷/=')} {other}",
            f"{rng.choice(['digit', 'places', 'mixed', 'joined', 'up', 'exchanges', 'carries_times'])}({one}, {other})",
            rng.choice(["[{}]", "({})", "{{{}}}", "-{}", "fraction({})", "factors({})", "digit_sum({})"]).format(one),
        ]
    )


def test_any_text_is_read_and_worked_out_or_refused():
    rng, worked_out = Random(1), 0
    for turn in range(4_000):
        text = arithmetic(rng, 3) if turn % 2 else " ".join(rng.choices(TOKENS, k=rng.randint(0, 7)))
        try:
            for each in [*expressions(text), *(part for span in spans(text) for part in span if part)]:
                values = {name: rng.randint(-3, 12) for name in names_in(each)}
                assert reckoner(each)(values).denominator > 0
                written(each, values, None).filled()
            worked_out += 1
        except (BadInput, ArithmeticError):
            pass
    assert worked_out > 500


def test_plain_arithmetic_comes_to_what_python_makes_of_it():
    rng = Random(2)
    for _ in range(500):
        terms = [f"{rng.randint(1, 30)}" for _ in range(4)]
        start = rng.randrange(3)
        terms[start], terms[start + 1] = f"({terms[start]}", f"{terms[start + 1]})"
        text = "".join(f"{each} {rng.choice('+-x÷')} " for each in terms)[:-3]
        in_python = re.sub(r"\d+", r"Fraction(\g<0>)", text.replace("x", "*").replace("÷", "/"))
        try:
            expected = eval(in_python, {"Fraction": Fraction})
        except ZeroDivisionError:
            continue
        assert reckoner(expressions(text)[0])({}) == expected, text


def any_problem(rng):
    def some(count, between="; "):
        return between.join(arithmetic(rng, 1) for _ in range(count))

    one = arithmetic(rng)
    keys = {
        "sentence": rng.choice([f"{one} = [{one}]", f"{one} = {one}", f"{one} ? b", f"[{one}]", one, "[p] + b = c"]),
        "picture": f"{rng.choice([*FILE_OF])}({some(rng.randint(1, 4), ', ')})",
        "claim": f"{one} = {some(1)}",
        "choices": some(3),
        "right": rng.choice(["it > b", one]),
    }
    kind = rng.choice([*KINDS])
    usual = {
        **dict.fromkeys(("true-or-false", "put-right"), ("sentence", "claim")),
        **dict.fromkeys(("order", "match"), ("choices",)),
        **dict.fromkeys(("with-picture", "draw-it", "place-it", "count-on", "written-method"), ("sentence", "picture")),
        "ring": ("choices", "right"),
    }
    lines = [f'{key} = "{keys[key]}"' for key in usual.get(kind, ["sentence"])]
    lines += [f'ticks = {{ yes = "{one}", no = "({one}) = 0" }}'] * (kind == "tick")
    lines += [f'find.p = "{some(1)} to 30"', "ways = 2"] * (kind == "all-the-ways")
    if rng.random() < 0.3:
        key = rng.choice([*keys, "numbers", "words", "levels", "years", "shown-as", "beside", "find", "ticks"])
        lines = [each for each in lines if not each.startswith(key)]
        lines.append(
            f"{key} = {rng.choice(['[]', '{}', '3', 'true', '[[1]]', '1.5', repr(''), repr(one), '{ a = [] }'])}"
        )
    return "\n".join(["[problems.any]", f'kind = "{kind}"', *lines])


@pytest.mark.parametrize("turns", [range(25), pytest.param(range(25, 300), marks=pytest.mark.in_full)], ids=str)
def test_any_table_prints_or_is_refused_with_its_file(turns):
    table = TABLE.split("[problems")[0].replace(SHEET, 'sheet = "2 any"')
    words = "".join(f"{{% block {each} %}}Words{{% endblock %}}" for each in ("title", "can", "think", "any", "slip"))
    outcomes = set()
    for turn in turns:
        problem = any_problem(Random(turn))
        try:
            outcomes.add(len(printed(table + problem, words).as_json()["sheets"]))
        except BadInput as error:
            outcomes.add(str(error).split(":")[0])
        except Exception as error:
            error.add_note(problem)
            raise
    assert outcomes == {1, "skills/add-to-30.toml"}


def test_a_kind_may_be_in_capitals():
    assert printed(changed(TABLE, '"story"', '"Story"')).as_json()["sheets"] == printed().as_json()["sheets"]


def test_all_the_ways_may_be_a_list_of_numbers_alone():
    fives = 'kind = "all-the-ways"\nsentence = "[m]"\nfind = { m = "0 to a", where = "m rem 5 = 0" }\nways = 4\n'
    table = changed(TABLE, SHEET, 'sheet = "sums, fives"') + f"[problems.fives]\n{fives}"
    assert printed(table).as_json()["sheets"][0]["problems"][-1]["value"] == [0, 5, 10, 15]
