"""Times five workloads from Python, in Tirada and in Icepool, and prints a Markdown table.

Each figure is the CPU time of a fresh process, the best of five, without start-up and imports. The two must agree
exactly.
"""

import importlib
import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from typing import Any

RUNS = 5

# The engines are imported by name, so that each run loads only its own.
type Engine = Any
type Die = Any
type Workload = Callable[[Engine], Fraction]


def small_questions(tirada: Engine) -> Fraction:
    asked = (f"{dice}d6 + {bonus}" for dice in range(1, 11) for bonus in range(100))
    return Fraction(sum(tirada.odds(text).chance(at_least=50) for text in asked))


def small_questions_in_icepool(ice: Engine) -> Fraction:
    rolls = (dice @ ice.d6 + bonus for dice in range(1, 11) for bonus in range(100))
    return Fraction(sum(roll.probability(">=", 50) for roll in rolls))


def attacks(die: Callable[[int], Die]) -> Die:
    """Ten attacks, each of whose damage a Python function chooses."""
    return 10 @ die(20).map(lambda roll: 8 @ die(8) + 4 if roll == 20 else 4 @ die(8) + 4 if roll >= 9 else 0)


def ruin(tirada: Engine) -> Fraction:
    stake = tirada.Odds({-2: 9, -1: 10, 1: 10, 2: 8})
    game = tirada.Process(100, lambda chips: chips + stake if 0 < chips < 200 else None)
    return Fraction(game.endings.chance(at_least=200))


def ruin_in_icepool(ice: Engine) -> Fraction:
    stake = ice.Die({-2: 9, -1: 10, 1: 10, 2: 8})
    end = ice.Die([100]).map(lambda chips: chips + stake if 0 < chips < 200 else chips, repeat="inf")
    return Fraction(end.probability(">=", 200))


WORKLOADS: dict[str, tuple[Workload, Workload]] = {
    "1,000 small questions": (small_questions, small_questions_in_icepool),
    "every chance of `100d20`, as fractions": (
        lambda tirada: max(tirada.odds("100d20").values()),
        lambda ice: max((100 @ ice.d20).probabilities()),
    ),
    "the mean of `100d10kh50`": (
        lambda tirada: tirada.odds("100d10kh50").mean,
        lambda ice: ice.d10.highest(100, 50).mean(),
    ),
    "ten attacks, through a Python function": (
        lambda tirada: attacks(lambda sides: tirada.odds(f"d{sides}")).mean,
        lambda ice: attacks(ice.d).mean(),
    ),
    "ruin over 200 states, through a Python function": (ruin, ruin_in_icepool),
}
ENGINES = ("tirada", "icepool")


def once(name: str, engine: str) -> None:
    module = importlib.import_module(engine)
    start = time.process_time()
    result = WORKLOADS[name][ENGINES.index(engine)](module)
    print(time.process_time() - start, result)


def best(name: str, engine: str) -> tuple[float, str]:
    runs = [subprocess.check_output([sys.executable, __file__, name, engine], text=True).split() for _ in range(RUNS)]
    return min((float(seconds), result) for seconds, result in runs)


def table() -> None:
    print("| Workload | Tirada, ms | Icepool, ms | Times Tirada's |\n|---|---:|---:|---:|")
    for name in WORKLOADS:
        (own, result), (theirs, their_result) = (best(name, engine) for engine in ENGINES)
        if result != their_result:
            sys.exit(f"the engines disagree on {name}: {result} and {their_result}")
        print(f"| {name} | {1000 * own:.1f} | {1000 * theirs:.1f} | {theirs / own:.1f}\N{MULTIPLICATION SIGN} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        once(*sys.argv[1:])
    else:
        table()
