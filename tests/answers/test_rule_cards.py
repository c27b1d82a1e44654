"""The words on an English rule card that decide a game. Change one here only if the rules have changed too."""

import pytest

import kit
from tests import pdfs

CARDS = [
    (
        "digits",
        {},
        [
            "be first to get three of your counters side by side: across, up and down, or diagonally",
            "Roll both dice",
            "One die is the tens and the other is the ones. You pick which",
            "It must be free, with no counter on it yet",
            "If you can make a free number, you must take one. If not, you lose your turn",
            "two zeros make 100",
            "A longer line wins too. A line stops at the edge",
            "A full board with no winning line is a draw",
            "The longest line wins. Equal lines are a draw",
        ],
    ),
    (
        "digits",
        {"dice": "tens-ones", "numbers": "0-99", "line": "gaps", "length": 4},
        [
            "a tens die (00 to 90) and a ones die (0 to 9)",
            "four of your counters in one row, column or diagonal. There may be gaps, and anyone’s counters, between",
            "Add the tens and the ones",
            "on that number, if it is free",
            "If it is taken, you lose your turn",
            "Two zeros make 0.",
        ],
    ),
    (
        "digits",
        {"dice": "six", "line": "any"},
        ["two ordinary dice", "on one straight line, of any slope", "may be gaps"],
    ),
    (
        "race",
        {},
        [
            "four dice, three climbers to share",
            "be first to claim three flags. Each column is six squares high",
            "Roll four dice. Split them into two pairs, and add each pair",
            "move that column’s climber up one",
            "just above your shape, or on the bottom square",
            "None free? The sum is blocked",
            "Two equal sums climb twice",
            "You must play both sums",
            "If no split works, you bust: the climbers come off and your turn ends. Shapes stay",
            "stop and save: put your shape where each climber is, and take the climbers off",
            "If you can play, you must.",
            "Players may share a square",
            "on the top square blocks that sum. Save there to claim the column and its flag",
            "safe for everyone. Its sum can always be played, needs no climber and moves nothing",
            "Most flags wins. If that is a tie, most squares climbed wins",
        ],
    ),
    (
        "race",
        {"need": "one", "one_roll": True, "jump": True, "claimed": "closed", "height": "pyramid"},
        [
            "The middle columns are the tallest",
            "move your shape up one in that column. Start on the bottom square. Two equal sums climb twice",
            "You must play at least one sum. Play both sums of your split if you can. If only one fits, you choose",
            "If no split works, you bust and move nothing",
            "Your turn is over",
            "Reach the top square to claim the column and its flag. A second equal sum is blocked there",
            "Always jump over other players’ shapes, to the next free square",
            "A claimed column is closed. Nobody can play its sum",
        ],
    ),
    ("race", {"columns_to_win": 1}, ["be first to claim one flag.", "Out of time? Most squares climbed wins"]),
    (
        "desk-jogging",
        {},
        [
            "be first to reach 100 or more",
            "The highest starts, and the lowest keeps score",
            "keep one or more, and roll the rest. Stop when all four are kept. Never roll a kept die again",
            "Put all four dice into groups. Each group’s sum must be more than the one before. One group is fine",
            "Your first sum must be more than your number to beat. That starts at 0",
            "Add all your groups to your total. The last group’s sum is your new number to beat",
            "If you can score, you must. If not, you miss and score nothing. Your number to beat stays the same",
            "keep your last group low",
            "ends after 15 rounds, if not before. Then, or if time runs out, the highest total wins. A tie is shared",
        ],
    ),
    (
        "desk-jogging",
        {"after_miss": "reset", "rounds": 0},
        ["goes back to 0", "The highest total wins. A tie is shared"],
    ),
    ("desk-jogging", {"rounds": 0, "target": 60}, ["ends when nobody can reach 60 any more. Nothing beats 24"]),
    (
        "desk-jogging",
        {"players": 1, "rounds": 0},
        ["when you cannot reach 100", "You win only if you have reached 100"],
    ),
]


@pytest.mark.parametrize(("game", "options", "deciding"), CARDS)
def test_a_card_says_what_the_rules_do(game, options, deciding):
    text = pdfs.text(kit.rules(game, **options).files[0].path)
    assert [words for words in deciding if words not in text] == []
