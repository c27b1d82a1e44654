from statistics import mean

from kit.engine.dice import SIX_SIDED
from kit.engine.odds import Finding, Odds


def report(rules):
    return Odds({"average_roll": mean(SIX_SIDED)}, [Finding(f"A roll moves {mean(SIX_SIDED)} squares on average.")])
