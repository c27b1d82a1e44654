"""Exact numbers, dice, formulas, and all that a roll can make. It knows nothing of games or pages."""
