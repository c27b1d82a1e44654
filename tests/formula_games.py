"""Games with a formula that a teacher might play from age 4 to 11, by the skill that each practises."""

FORMULA_GAMES = {
    "count-to-6": ("race", {"make": "a", "height": 4, "one_roll": True}),
    "count-to-10": ("race", {"make": "a", "faces": "1-10", "height": 3, "one_roll": True}),
    "one-more-one-less": ("digits", {"make": "a + 1 or a - 1", "size": 5, "length": 4}),
    "put-together": ("digits", {"make": "a + b", "size": 5, "length": 3}),
    "make-10": ("race", {"make": "10 - a", "faces": "0-9", "height": 3, "one_roll": True}),
    "teens": ("digits", {"make": "10 + a", "faces": "0-9", "length": 4}),
    "add-to-12": ("race", {"make": "a + b", "height": 4, "one_roll": True}),
    "subtract-to-10": ("digits", {"make": "a - b", "faces": "0-9", "length": 4}),
    "doubles": ("race", {"make": "a + a", "faces": "1-10", "height": 3, "one_roll": True}),
    "one-and-ten-more": (
        "digits",
        {"make": "ab + 1 or ab - 1 or ab + 10 or ab - 10", "faces": "0-9", "lowest": 1, "highest": 100, "length": 4},
    ),
    "add-to-20": ("digits", {"make": "a + b", "faces": "0-9", "length": 3}),
    "subtract-to-20": ("digits", {"make": "[1a] - b", "faces": "0-9", "length": 4}),
    "add-tens": ("race", {"make": "[a0] + [b0]", "height": 4, "one_roll": True}),
    "add-ones-to-100": ("digits", {"make": "ab + c", "faces": "0-9", "lowest": 1, "highest": 100, "length": 3}),
    "add-to-100": ("digits", {"make": "ab + cd", "highest": 100, "length": 4}),
    "subtract-to-100": ("digits", {"make": "ab - cd", "faces": "0-9", "length": 4}),
    "times-7": ("race", {"make": "7 x (a + b)", "height": 4, "one_roll": True}),
    "make-100": ("digits", {"make": "100 - ab", "faces": "0-9", "length": 3}),
    "hundreds-tens-ones": ("digits", {"make": "[ab0]", "faces": "0-9", "length": 3}),
    "round-to-10": ("digits", {"make": "abc to nearest 10", "faces": "0-9", "lowest": 10, "length": 4}),
    "add-to-1000": ("desk-jogging", {"make": "10 x a", "after_miss": "reset", "target": 700}),
    "subtract-to-1000": ("digits", {"make": "[ab0] - [cd0]", "faces": "0-9", "length": 4}),
    "times-by-tens": ("digits", {"make": "a x [b0]", "length": 4}),
    "name-fractions": ("race", {"make": "a/6", "height": 4, "one_roll": True}),
    "times-tables": ("digits", {"make": "a x b", "faces": "1-10", "length": 3}),
    "divide": ("digits", {"make": "24 ÷ a or 30 ÷ a or 36 ÷ a", "length": 4}),
    "add-fractions": ("race", {"make": "a/12 + b/12", "height": 4, "one_roll": True}),
    "add-fractions-past-1": ("race", {"make": "a/4 + b/4", "height": 4, "one_roll": True}),
    "fractions-of": ("digits", {"make": "a/b of 60", "highest": 60, "length": 4}),
    "thousands": ("digits", {"make": "abcd to nearest 1000", "faces": "0-9", "length": 5}),
    "multiply-by-one-digit": ("digits", {"make": "[1a] x b", "length": 3}),
    "remainders": ("race", {"make": "ab rem 7", "height": 5, "one_roll": True}),
    "factors": ("digits", {"make": "a x b", "length": 4}),
    "tenths": ("digits", {"make": "a.b", "faces": "0-9", "length": 3}),
    "hundredths": ("digits", {"make": "0.ab", "faces": "0-9", "length": 3}),
    "equal-fractions": ("digits", {"make": "a/b", "highest": 1, "length": 4}),
    "add-decimals": ("desk-jogging", {"make": "0.a", "after_miss": "reset", "target": 7}),
    "round-decimals": ("digits", {"make": "a.bc to nearest 0.1", "faces": "0-9", "lowest": "0.1", "length": 4}),
    "powers-of-ten": ("digits", {"make": "0.ab x 100", "faces": "0-9", "length": 3}),
    "multiply-fractions": ("digits", {"make": "a x b/4", "length": 4}),
    "add-unlike-fractions": ("digits", {"make": "a/2 + b/4", "length": 4}),
    "percent": (
        "digits",
        {"make": "a/4 or a/5 or a/10 or a/20", "faces": "1-10", "highest": 1, "shown_as": "percent", "length": 4},
    ),
    "long-multiplication": ("digits", {"make": "[a0] x [b0]", "length": 4}),
    "multiply-decimals": ("digits", {"make": "a x 0.b", "length": 4}),
    "order-of-operations": (
        "digits",
        {"make": "a + b x c or a x b - c or (a + b) x c", "lowest": 1, "highest": 36, "length": 4},
    ),
    "negative-numbers": ("race", {"make": "a - b", "lowest": -5, "height": 4, "one_roll": True}),
}


def formula_games_of(game):
    """One game's rows, as keywords for kitgen's functions."""
    return {skill: options for skill, (name, options) in FORMULA_GAMES.items() if name == game}
