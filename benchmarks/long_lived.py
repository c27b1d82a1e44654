"""Makes 1,000 mixed calls in one process, and prints its memory as it goes. That should level off.

python benchmarks/long_lived.py [CALLS]
"""

import gc
import resource
import sys
from random import Random

import pymupdf_fonts

import kit

MATERIALS = ["board", "scoresheet", "rules", "example", "practice", "pieces", "homework"] * 6 + ["guide", "kit"]
RULES = {
    "race": lambda rng: {"height": rng.randint(3, 30), "players": rng.randint(2, 4), "jump": rng.random() < 0.5},
    "digits": lambda rng: {"length": rng.randint(3, 5), "line": rng.choice(["adjacent", "gaps", "any"])},
    "desk-jogging": lambda rng: {"target": rng.randint(30, 200), "players": rng.randint(1, 4)},
}


def call(number: int, rng: Random) -> None:
    """No two calls share a title, a font, a template or a class."""
    material, game = rng.choice(MATERIALS), rng.choice(list(RULES))
    options = RULES[game](rng) | {"seed": number, "title": f"Class {number} 𝄞", "png": rng.random() < 0.05}
    if rng.random() < 0.3:
        options["font"] = kit.Source(f"{number}.ttf", pymupdf_fonts.myfont("music") + bytes(number))
    if rng.random() < 0.3:
        options["templates"] = kit.Source("en/common.j2", b"{%% block date %%}Day %d{%% endblock %%}" % number)
    if material in ("board", "pieces"):
        options["square"] = f"{rng.uniform(15, 30):.2f}mm"
    if material in ("practice", "homework", "kit"):
        options["class_"] = kit.Source("class.txt", f"Ava {number}\nنور {number}".encode())
    dict(kit.render(material, game, **options).files)


def main(calls: int) -> None:
    rng, peaks = Random(0), []
    print("| Calls | Peak MB | Thousands of live blocks |\n| --- | --- | --- |")
    for number in range(1, calls + 1):
        call(number, rng)
        if number % (calls // 10) == 0:
            peaks.append(
                resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            )
            gc.collect()
            print(f"| {number:,} | {peaks[-1]:.0f} | {sys.getallocatedblocks() // 1000} |", flush=True)
    print(f"The peak at the end is {peaks[-1] / peaks[4]:.2f} times the peak half way.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000)
