"""Tuples, words, floats and NumPy's numbers as outcomes."""

import math
import operator
import pickle
from collections import Counter, namedtuple
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
import tirada
from tirada import Odds, deal, odds

D6 = Odds(range(1, 7))


def counted(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def test_tuples_add_part_by_part_as_in_notation():
    die = "d{(1, 0), (0, 1), (2, -1)}"
    a = odds(die)
    assert a + a == odds(f"{die} + {die}")
    assert a - a == odds(f"{die} - {die}")
    assert -a == 0 - a == odds(f"-{die}")
    assert a + (1, 5) == (1, 5) + a == odds(f"{die} + (1, 5)")  # noqa: RUF005
    assert 4 @ a == counted(tuple(map(sum, zip(*rolls, strict=True))) for rolls in product(a, repeat=4))
    assert Odds([0, 2]) @ a == odds(f"(d{{0, 2}}){die}")
    assert sum([a, a]) == 2 @ a
    assert 2 @ Odds([(0.1, (1, True))]) == {(Fraction(1, 5), (2, 2)): 1}
    assert a.combine(a, operator.add)[1, 0, 0, 1] == Fraction(1, 9)

    symbols = namedtuple("symbols", "hits shields")
    assert (3 @ Odds([symbols(1, 0), symbols(0, 1)])).chance(lambda total: total.hits == 3) == Fraction(1, 8)


def test_a_tuple_with_arithmetic_of_its_own_keeps_it():
    class Highest(tuple):
        def __add__(self, other):
            return Highest(map(max, self, other))

    assert Odds([Highest((1, 5))]) + Odds([Highest((2, 3))]) == {(2, 5): 1}


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: Odds([(1, 0)]) * 2, "3 @ a"),
        (lambda: D6 * Odds([(1, 0)]), "3 @ a"),
        (lambda: Odds([(1, 0)]) + 1, "does not match"),
        (lambda: Odds([(1, 0)]) + Odds([(1, 0, 0)]), "does not match"),
        (lambda: Odds(["1", "2"]) + Odds(["1"]), "'1' is a word"),
        (lambda: Odds(["a"]) * 3, "is a word"),
        (lambda: 2 @ odds("draw(1, cards(52))"), "is a word"),
        (lambda: D6.chance(at_least=math.nan), "NaN"),
        (lambda: deal(["land", "spell"], 2).chance(exactly=("spell", "land")), r"exactly=\('land', 'spell'\)"),
        (lambda: D6.hands(2).given(lambda hand: hand[0] < 3).given(exactly=(2, 1)), r"exactly=\(1, 2\)"),
    ],
)
def test_what_has_no_meaning_is_refused(slip, words):
    with pytest.raises(tirada.Error, match=words):
        slip()


def test_numpys_numbers_are_pythons():
    hit = D6.map(lambda x: x >= np.int64(4))
    assert hit + hit == 2 @ hit == {0: Fraction(1, 4), 1: Fraction(1, 2), 2: Fraction(1, 4)}
    assert hit.chance() == Fraction(1, 2)
    assert Odds(np.array([True, False])) + np.True_ == Odds([1, 2])
    pair = Odds([(np.True_, np.uint8(200))])
    assert pair + pair == {(2, 400): 1}
    assert Odds(np.array([0.1, 0.3], dtype=np.float32)).chance(at_most=np.float32(0.3)) == 1
    assert [type(word) for word in Odds(np.array(["b", "a"]))] == [str, str]
    assert odds("d6!").chance(at_least=np.int64(200)) == Fraction(5, 6**34)


def test_a_float_is_the_fraction_that_was_meant():
    for above, below in product(range(-30, 31), [*range(1, 40), 216, 1296]):
        assert list(Odds([0]) + above / below) == list(Odds([0]) + above * (1 / below)) == [Fraction(above, below)]
    assert (D6 / 3 >= 5 / 3).chance() == (D6 / 3).chance(at_least=5 / 3) == (D6 / 3)[5 / 3] * 2 == Fraction(1, 3)
    assert [D6.quantile(face / 6) for face in range(1, 7)] == list(D6)
    assert Odds({"a": 1 / 3, "b": 1 / 6, "c": 0.5})["a"] == Fraction(1, 3)
    assert odds("let p = 1/2; chance(p)", p=1 / 6).chance() == Fraction(1, 6)
    assert tirada.penney.race("H", game=tirada.penney.coin(1 / 3)).mean == 3
    assert D6.map(lambda x: x * 0.1).chance(at_most=0.3) == Fraction(1, 2)
    assert Odds([0.1 + 0.2, 0.3]) == {0.3: 1}
    assert Odds([(Fraction(1, 10), 1)]).chance(exactly=(0.1, 1)) == 1
    assert tirada.Process(0.0, lambda x: x + 0.1 if x < 1 else None).mean_length == 10
    for printed in ["3.141592653589793", "0.333333333333", "1000000000000001.0", "1e-300", "123456789012.34567"]:
        assert list(Odds([0]) + float(printed)) == [Fraction(printed)]


def test_a_function_may_compare_fractions_with_floats():
    tenths = D6 * 0.1
    assert tenths.chance(lambda x: x <= 0.3) == tenths.chance(lambda x: x + 1 > 1.3) == Fraction(1, 2)
    assert tenths.map(lambda x: x == 0.3).chance() == tenths.given(lambda x: x < 0.3)[0.1] / 3 == Fraction(1, 6)
    assert tenths.combine(tenths, lambda a, b: a + b == 0.3).chance() == Fraction(2, 36)
    assert tenths.hands(2).chance(lambda hand: hand[1] <= 0.3) == Fraction(1, 4)
    assert (tenths.median, max(tenths), repr(min(tenths))) == (0.3, 0.6, "Fraction(1, 10)")
    assert tenths.map(lambda x: x * 10) == D6
    assert pickle.loads(pickle.dumps(tenths.map(lambda x: x / 2))) == D6 / 20


def test_a_seeded_draw_still_reads_a_weight_by_its_digits(command):
    weights = [1 / 3, 1 / 6, 1 / 7, 0.1 + 0.2]
    for seed in "abc":
        drawn = command("pick", *"ABCD", "--winners", "4", "--weights", *map(str, weights), "--seed", seed)
        assert tirada.pick(list("ABCD"), 4, weights=weights, seed=seed).winners == drawn["winners"]


def test_hands_are_sorted():
    assert deal({"spell": 36, "land": 24}, 2).chance(exactly=("land", "spell")) == Fraction(144, 295)
    words = ["spell", "land", "spell", "artifact", "land", "spell"]
    for size in range(5):
        assert dict(deal(words, size)) == counted(combinations(sorted(words), size))
        assert dict(Odds(words).hands(size)) == counted(tuple(sorted(roll)) for roll in product(words, repeat=size))
        assert list(deal(words, size)) == sorted(deal(words, size))
    assert list(deal(["K", 10, "A", 2], 4)) == [(2, 10, "A", "K")]
    assert list(deal({"b": 1, "none": 0, "a": 1}, 2)) == [("a", "b")]
    assert deal(words, 2).chance(exactly=("artifact", "artifact")) == 0


@pytest.mark.parametrize(
    "make",
    [
        lambda: Odds(pd.Series(["a", None])),
        lambda: Odds(pd.Series(["a", None]).value_counts(dropna=False)),
        lambda: Odds(pd.Series(["a", pd.NA], dtype="string")),
        lambda: Odds(np.array([1, np.nan], dtype=np.float32)),
        lambda: Odds([(1, math.nan)]),
        lambda: deal(pd.Series(["a", None]), 1),
        lambda: D6.map(lambda x: math.nan),
        lambda: tirada.pick(np.array([1, np.nan], dtype=np.float32)),
    ],
)
def test_an_empty_cell_is_no_outcome(make):
    with pytest.raises(tirada.Error, match="dropna"):
        make()
