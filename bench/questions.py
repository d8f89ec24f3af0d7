"""Times another engine on a question of hands or of processes, cold, and prints its CPU seconds.

`questions.py PEER NAME MEAN` fails unless the answer has that mean. The questions themselves are in
`crates/tirada-bench/src/questions.rs`. Start-up and imports are left out.
"""

import importlib
import math
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Any

# Icepool's operators are typed more narrowly than they work, and Storm has no types.
ice: Any = importlib.import_module("icepool")
type Die = Any
type Hand = tuple[int, ...]

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
JUMPS = LADDERS | SNAKES
STAKES = {-2: 9, -1: 10, 1: 10, 2: 8}


def sets_in_a_hand() -> Fraction:
    def score(sizes: Hand) -> int:
        return sizes.count(2) + 10 * sum(size >= 3 for size in sizes)

    return mean(ice.Deck(range(20), times=8).deal(40).all_counts().map(score, star=False))


def best_cards() -> Fraction:
    return mean(ice.Deck(range(1, 21), times=16).deal(100).highest(40).sum())


def cancelling_dice() -> Fraction:
    read = ice.multiset_function(lambda a, b: ((a - b).highest(1).sum(), (a - b).keep_outcomes([6]).size()))
    return mean(read(ice.d6.pool(20), ice.d6.pool(20)).map(lambda top, sixes: top + max(0, sixes - 1)))


def two_readings() -> Fraction:
    read = ice.multiset_function(lambda pool: (pool.highest(10).sum(), pool.largest_count()))
    return mean(read(ice.d10.pool(40)).map(lambda top, same: top * same))


def two_counts() -> Fraction:
    counts = 100 @ ice.d20.map(lambda face: ice.vectorize(int(face >= 15), int(face <= 9)))
    return mean(counts.map(lambda high, low: low if high >= 40 else ice.Reroll))


def symbol_dice() -> Fraction:
    def die(faces: dict[tuple[int, int], int]) -> Die:
        return ice.Die({ice.Vector(face): weight for face, weight in faces.items()})

    good = die({(0, 0): 1, (1, 0): 3, (2, 0): 2, (0, 1): 1, (1, 1): 3, (0, 2): 2})
    bad = die({(0, 0): 1, (1, 0): 1, (2, 0): 1, (0, 1): 3, (0, 2): 1, (1, 1): 1})
    return mean((12 @ good - 12 @ bad).map(lambda successes, edge: edge if successes >= 1 else 0))


@cache
def pairs_won(attackers: int, defenders: int) -> Die:
    """From the sorted rolls, since Icepool's `sort_pair` is wrong when its left pool is the smaller."""

    def won(attack: Hand, defence: Hand) -> int:
        return sum(a > d for a, d in zip(reversed(attack), reversed(defence), strict=False))

    return ice.map(won, ice.d6.pool(attackers), ice.d6.pool(defenders)).simplify()


def whole_battle() -> Fraction:
    @cache
    def war(a: int, b: int) -> Die:
        if a == 0 or b == 0:
            return ice.Die([a])
        return pairs_won(min(a, 3), min(b, 2)).map(lambda won: war(a - min(a, b, 2) + won, b - won))

    return mean(war(60, 60))


def ruin() -> Fraction:
    stake = ice.Die(STAKES)
    end = ice.Die([150]).map(lambda chips: chips + stake if 0 < chips < 300 else chips, repeat="inf")
    return Fraction((end >= 300).probability(True))


def rounds_to_win() -> Fraction:
    attack = ice.d20.map(lambda a: 2 @ ice.d8 + 4 if a == 20 else ice.d8 + 4 if a >= 9 else 0)
    return Fraction(attack.mean_time_to_sum(300))


def square_after(square: int, roll: int) -> int:
    return square if square + roll > 100 else JUMPS.get(square + roll, square + roll)


def snakes_and_ladders() -> Fraction:
    def turn(square: int) -> Die:
        return square if square == 100 else ice.d6.map(lambda roll: square_after(square, roll))

    return Fraction(ice.mean_time_to_absorb(turn, 0))


def best_keeps() -> Fraction:
    """Icepool makes no choices, so it only lists the throws, and Python remembers the rest."""

    @cache
    def throw(kept: Hand, left: int) -> Fraction:
        rolls = ice.d6.pool(5 - len(kept)).expand() if len(kept) < 5 else ice.Die([()])
        worth = sum(ways * choose(tuple(sorted(kept + roll)), left) for roll, ways in rolls.items())
        return Fraction(worth, rolls.denominator())

    @cache
    def choose(hand: Hand, left: int) -> Fraction:
        if left == 0:
            return Fraction(hand in ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)))
        return max(throw(kept, left - 1) for size in range(6) for kept in set(combinations(hand, size)))

    return throw((), 2)


def hh_against_ht() -> Fraction:
    def flip(last: int, lead: int) -> Die:
        return ice.Die([(1, lead + last), (0, lead - last)])

    return mean(ice.Die([(0, 0)]).map(flip, repeat=200).map(lambda _, lead: int(lead < 0)))


def mean(die: Die) -> Fraction:
    return Fraction(die.mean())


def model_checked(lines: Iterable[str], rewards: str, question: str) -> Fraction:
    """One number from a Markov chain in the PRISM language, in exact arithmetic. Building the chain is timed too."""
    storm: Any = sys.modules["stormpy"]
    with tempfile.NamedTemporaryFile("w", suffix=".pm") as file:
        print("dtmc", "module game", *lines, "endmodule", rewards, sep="\n", file=file, flush=True)
        program = storm.parse_prism_program(file.name)
    properties = storm.parse_properties(question, program)
    chain = storm.build_model[storm.Rational](program, properties)
    result = storm.model_checking(chain, properties[0], only_initial_states=True)
    return Fraction(str(result[chain.initial_states[0]]).split()[0])


def whole_battle_in_storm() -> Fraction:
    def clash(x: int, y: int) -> str:
        odds = pairs_won(x, y)
        moves = (f"{n}/{odds.denominator()}:(a'=a-{min(x, y) - won})&(b'=b-{won})" for won, n in odds.items())
        return f"[] min(a,3)={x} & min(b,2)={y} -> {' + '.join(moves)};"

    lines = [
        "a:[0..60] init 60; b:[0..60] init 60; over:bool init false;",
        *(clash(x, y) for x in (1, 2, 3) for y in (1, 2)),
        "[end] (a=0|b=0) & !over -> (over'=true);",
    ]
    return model_checked(lines, "rewards [end] true: a; endrewards", "R=? [F over]")


def ruin_in_storm() -> Fraction:
    moves = " + ".join(f"{weight}/37:(c'=c{stake:+})" for stake, weight in STAKES.items())
    return model_checked(["c:[-1..301] init 150;", f"[] c>0 & c<300 -> {moves};"], "", "P=? [F c>=300]")


def snakes_and_ladders_in_storm() -> Fraction:
    def turn(square: int) -> str:
        moves = (f"1/6:(s'={square_after(square, roll)})" for roll in range(1, 7))
        return f"[] s={square} -> {' + '.join(moves)};"

    lines = ["s:[0..100] init 0;", *map(turn, range(100))]
    return model_checked(lines, "rewards s<100: 1; endrewards", "R=? [F s=100]")


PROGRAMS: dict[str, dict[str, Callable[[], Fraction]]] = {
    "hands: sets in a hand": {"icepool": sets_in_a_hand},
    "hands: best cards": {"icepool": best_cards},
    "hands: cancelling dice": {"icepool": cancelling_dice},
    "hands: two readings": {"icepool": two_readings},
    "hands: two counts": {"icepool": two_counts},
    "hands: symbol dice": {"icepool": symbol_dice},
    "processes: whole battle": {"icepool": whole_battle, "storm": whole_battle_in_storm},
    "processes: ruin": {"icepool": ruin, "storm": ruin_in_storm},
    "processes: rounds to win": {"icepool": rounds_to_win},
    "processes: snakes and ladders": {"icepool": snakes_and_ladders, "storm": snakes_and_ladders_in_storm},
    "processes: best keeps": {"icepool": best_keeps},
    "processes: HH against HT": {"icepool": hh_against_ht},
}


def main(peer: str, name: str, expected: str) -> None:
    sys.set_int_max_str_digits(0)
    sys.setrecursionlimit(100_000)
    if peer == "storm":
        importlib.import_module("stormpy")
    start = time.process_time()
    found = PROGRAMS[name][peer]()
    seconds = time.process_time() - start
    if not math.isclose(found, float(expected), rel_tol=1e-9):
        sys.exit(f"{peer} gives {name} the mean {float(found)}")
    print(seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
