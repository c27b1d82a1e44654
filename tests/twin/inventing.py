"""Random formulas, faces, limits and variations, typed as different people would type them."""

import re

SPELLINGS = {
    "x": ["x", "x", "X", "*", "×"],
    "-": ["-", "-", "−", "–"],
    "÷": ["÷", ":"],
    "to nearest": ["to nearest", "to the nearest"],
}
SIGNS = ["+", "+", "+", "-", "-", "x", "x", "/", "/", "÷", "of", "rem"]
FIXED = [
    "1",
    "2",
    "2",
    "3",
    "4",
    "4",
    "5",
    "6",
    "7",
    "8",
    "10",
    "10",
    "12",
    "24",
    "60",
    "100",
    "1000",
    "0",
    "0.5",
    "2.5",
]
UNITS = ["1", "10", "10", "100", "1000", "0.1", "0.01"]
# How dice stand as digits. X, Y and Z are letters.
NUMERALS = {
    1: ["X"] * 12 + ["0.X", "[1X]", "[X0]", "X.5", "0.0X", "XX"],
    2: ["XY", "XY", "X.Y", "0.XY", "[XY0]", "[X0Y]"],
    3: ["XYZ", "X.YZ", "XY.Z"],
}
WORTHS = ["a", "N x a", "a x N", "a/N", "0.a", "[a0]", "0.0a", "a ÷ 10", "a ÷ 100", "N of a", "a/N x 3", "a + a", "aa"]
LIMITS = [-20, -5, "-2.5", 0, "0.1", "1/2", "50%", 1, "1 1/2", 2, 5, 10, 12, 20, 36, 100, 1000]


def any_formula(rng, letters):
    choices = rng.choice([1, 1, 1, 1, 2, 2, 3])
    return " or ".join(_choice(rng, letters) for _ in range(choices))


def _choice(rng, letters):
    dice = [*letters, *rng.sample(letters, rng.random() < 0.15)]
    rng.shuffle(dice)
    terms = [rng.choice(FIXED) for _ in range(rng.choice([0, 0, 1, 1, 2]))]
    while dice:
        count = min(len(dice), rng.choice([1, 1, 1, 1, 2, 2, 3]))
        terms.append(rng.choice(NUMERALS[count]).translate(dict(zip(b"XYZ", dice, strict=False))))
        dice = dice[count:]
    rng.shuffle(terms)

    while len(terms) > 1:
        at = rng.randrange(len(terms) - 1)
        joined = f"{terms[at]} {rng.choice(SIGNS)} {terms[at + 1]}"
        terms[at : at + 2] = [f"({joined})" if len(terms) > 2 and rng.random() < 0.4 else joined]
    return terms[0] + (f" to nearest {rng.choice(UNITS)}" if rng.random() < 0.15 else "")


def as_someone_types(rng, formula):
    """The same formula, with other signs, spaces and capitals."""
    spelling = {sign: rng.choice(ways) for sign, ways in SPELLINGS.items()}
    gaps = rng.choice([[" "], [""], ["", " ", "  "]])
    tokens = re.findall(r"to nearest|[()]|[^ ()]+", formula)
    text = "".join(rng.choice(gaps) + spelling.get(token, token) for token in tokens)
    return rng.choice([str, str, str.upper, str.title])(text.replace(".", rng.choice("..,")))


def any_faces(rng, most):
    """Up to so many faces, as a range or a list."""
    count = rng.randint(2, most)
    first = rng.choice([0, 0, 1, 1, 1, 2, 4, 11])
    listed = rng.sample(range(rng.choice([10, 10, 25, 101])), min(count, 10))
    return rng.choice([f"{first}-{first + count - 1}", rng.choice([",", ", "]).join(map(str, listed))])


def any_arithmetic(rng, formula, most_faces):
    return {"make": as_someone_types(rng, formula)} | _some_of(
        rng,
        faces=(0.6, [any_faces(rng, most_faces)]),
        lowest=(0.25, LIMITS[:10]),
        highest=(0.25, LIMITS[5:]),
        shown_as=(0.2, ["decimal", "fraction", "percent"]),
    )


def any_digits(rng):
    letters = rng.choice(["a", "ab", "ab", "ab", "ab", "bd", "abc", "abc", "abcd"])
    most_faces = {1: 20, 2: 12, 3: 6, 4: 4}[len(letters)]
    return any_arithmetic(rng, any_formula(rng, letters), most_faces) | _some_of(
        rng,
        size=(0.3, range(4, 11)),
        layout=(0.3, [0, 2, 3, 1000]),
        length=(0.4, [3, 4, 5]),
        line=(0.4, ["adjacent", "gaps", "any"]),
        bottom_up=(0.2, [True]),
    )


def any_grid(rng, dice):
    """A teacher's own rows of what these dice make. Its last may be short, and now and then a number is never made."""
    across, down = rng.randint(2, 7), rng.randint(2, 7)
    cells = [dice.in_json(rng.choice(dice.numbers)) for _ in range(across * down - rng.choice([0, 0, 1]))]
    if rng.random() < 0.1:
        cells[0] = rng.randrange(20)
    return [cells[start : start + across] for start in range(0, len(cells), across)]


def any_race(rng):
    letters = rng.choice(["a", "a", "a", "c", "ab", "ab", "ab", "ab", "ab", "abc"])
    return any_arithmetic(rng, any_formula(rng, letters), 20 if len(letters) == 1 else 7) | _some_of(
        rng,
        players=(0.3, [2, 3, 4]),
        height=(0.9, [1, 2, 2, 3, 3, 4, "pyramid"]),
        columns_to_win=(0.3, [1, 2, 3, 4]),
        markers=(0.3, [2, 2, 3, 4, 12]),
        need=(0.4, ["one"]),
        one_roll=(0.3, [True]),
        jump=(0.3, [True]),
        claimed=(0.3, ["closed"]),
    )


def any_desk_jogging(rng):
    worth = rng.choice(WORTHS).replace("N", rng.choice(FIXED))
    formula = worth if rng.random() < 0.85 else any_formula(rng, rng.choice(["a", "ab"]))
    rules = any_arithmetic(rng, formula, 7)
    if rng.random() < 0.8:
        rules = {name: rules[name] for name in rules if name not in ("lowest", "highest")}
    return rules | _some_of(
        rng,
        players=(0.4, [1, 2, 3, 4]),
        target=(0.4, [1, "2.5", 7, "7 1/2", 10, 25, 60, 300, 700]),
        rounds=(0.6, [0, 1, 2, 3, 6]),
        after_miss=(0.4, ["reset"]),
    )


ANY_RULES = {"digits": any_digits, "race": any_race, "desk-jogging": any_desk_jogging}


def _some_of(rng, **options):
    """Each option has the chance that it is set, and its values."""
    return {name: rng.choice(values) for name, (chance, values) in options.items() if rng.random() < chance}
