"""The largest inputs and runs that kitgen takes. Past these, it refuses before the work starts."""

MB = 1024 * 1024

HEIGHT = 1_000
FORMULA_LENGTH = 200
FORMULA_CHOICES = 8
FORMULA_DEPTH = 10  # Of brackets.
NUMERAL_LENGTH = 9  # Of a number in a formula.
NUMBER_LENGTH = 7  # Of one that a game's dice make, as it is printed.
FACES = 20  # Four such dice fall in 160,000 ways.
HIGHEST_FACE = 100
PUPILS = 5_000
PROBLEMS_ON_A_SHEET = 200
PROBLEMS = 100_000
PAGES = 20_000
CLASS_LIST_BYTES = 10 * MB
CLASS_LIST_UNPACKED_BYTES = 100 * MB
CLASS_LIST_ROWS = 100_000  # A whole school, from which one class is chosen.
CLASS_LIST_CELLS = 12_000_000
FILE_BYTES = 1 * MB
FONT_BYTES = 200 * MB
REQUEST_BYTES = 64 * MB  # From the web page, whose files grow by a third on the way.
STEPS = 10_000
TEMPLATE_TAGS = 10_000  # Parsing more would put off any other refusal for seconds.
KEY_PARTS = 10
NAME_LENGTH = 200
GAMES = 1_000_000
ROLLS = 20_000_000
DAYS = 5  # Of a unit.
WEEK_DAYS = 21  # After these, a week of the class record is used only if its seed is given.
IN_A_GROUP = 40  # Pupils, in the sessions for a small group.
