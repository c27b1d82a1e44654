"""The three levels of a sheet, and the five days of a week."""

from kit import limits

LEVELS = (1, 2, 3)
SUPPORT, CORE, STRETCH = LEVELS
DAYS = range(1, limits.DAYS + 1)
AGE_STARTING_RECEPTION = 4
