"""Past these, kitgen refuses before the work starts."""

MB = 1024 * 1024

HEIGHT = 1_000
PUPILS = 5_000
PROBLEMS_ON_A_SHEET = 200
PROBLEMS = 100_000
PAGES = 20_000
CLASS_LIST_BYTES = 10 * MB
CLASS_LIST_UNPACKED_BYTES = 100 * MB
FILE_BYTES = 1 * MB
STEPS = 10_000
TEMPLATE_TAGS = 10_000  # Parsing more would put off any other refusal for seconds.
KEY_PARTS = 10
NAME_LENGTH = 200
GAMES = 1_000_000
ROLLS = 20_000_000
