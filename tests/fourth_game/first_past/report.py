from statistics import mean

from kit.engine.odds import Finding, Odds
from kit.maths.dice import SIX_SIDED


def report(rules, questions):
    return Odds({"average_roll": mean(SIX_SIDED)}, [Finding(f"A roll moves {mean(SIX_SIDED)} squares on average.")])
