"""Odds against plain enumeration."""

import copy
import math
import operator
import pickle
import random
from collections import Counter
from enum import IntEnum
from fractions import Fraction
from itertools import combinations, product

import pytest
import tirada
from tirada import Estimate, Odds, odds

D6 = odds("d6")


def counted(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def random_dice(seed):
    generator = random.Random(seed)
    return [[generator.choice([-3, -1, 1, 2, 5, 10**6]) for _ in range(generator.randint(1, 5))] for _ in range(2)]


def test_odds_are_a_mapping_in_order():
    two = odds("2d6")
    assert dict(two) == two == counted(map(sum, product(range(1, 7), repeat=2)))
    assert list(two) == list(range(2, 13))
    assert (7 in two, 13 in two, "7" in two, two.get(13)) == (True, False, False, None)
    assert type(two[7]) is Fraction
    assert (two.median, two.modes, two.quantile(0.9), two.variance) == (7, [7], 10, Fraction(35, 6))
    assert two == D6 + D6 == 2 @ D6 != 2 * D6
    assert list(odds('d{"miss", "hit", "crit"}')) == ["miss", "hit", "crit"]
    assert odds("draw(1, cards(52))")[1, "hearts"] == Fraction(1, 52)


@pytest.mark.parametrize("name", ["add", "sub", "mul", "floordiv", "mod", "lt", "le", "gt", "ge"])
def test_operators_equal_enumeration(name):
    operation = getattr(operator, name)
    for seed in range(30):
        first, second = random_dice(seed)
        assert dict(operation(Odds(first), Odds(second))) == counted(
            operation(*pair) for pair in product(first, second)
        )
        assert dict(operation(Odds(first), 2)) == counted(operation(face, 2) for face in first)
        assert dict(operation(2, Odds(first))) == counted(operation(2, face) for face in first)


def test_division_is_exact_and_large_outcomes_are_kept():
    assert (D6 / 4).mean == Fraction(7, 8)
    assert (D6 / 4).variance == D6.variance / 16
    assert (D6 / 4).chance(more_than=0.5) == Fraction(2, 3)
    assert list((10 ** (D6 * 10)).given(at_least=10**60)) == [10**60]
    assert Odds({"a": 0.1, "b": Fraction(1, 5), "c": 0}) == {"a": Fraction(1, 3), "b": Fraction(2, 3)}
    assert Odds({0: 1, 1: 10**5000})[0] == Fraction(1, 10**5000 + 1)


def test_chains_conditions_and_keeps_equal_enumeration():
    for seed in range(30):
        first, second = random_dice(seed)
        a, b = Odds(first), Odds(second)
        pairs, throws = list(product(first, second)), list(product(first, repeat=3))
        assert a.map(lambda x, b=b: b * x if x > 0 else 0) == counted(x * y if x > 0 else 0 for x, y in pairs)
        assert a.map(lambda x, b=b: b if x > 0 else "miss") == counted(y if x > 0 else "miss" for x, y in pairs)
        assert a.combine(b, lambda x, y: (x, str(y))) == counted((x, str(y)) for x, y in pairs)
        assert a.combine(b, lambda x, y, a=a: a + x - y) == counted(z + x - y for (x, y), z in product(pairs, first))
        assert a.given(at_most=first[0]) == counted(x for x in first if x <= first[0])
        assert a.chance(more_than=-3, less_than=5) == Fraction(sum(-3 < x < 5 for x in first), len(first))
        assert a.highest(2, of=3) == counted(sum(sorted(throw)[1:]) for throw in throws)
        assert a.lowest(of=3) == counted(map(min, throws))
        assert a.hands(3) == counted(tuple(sorted(throw)) for throw in throws)
        assert tirada.deal(first + second, 2) == counted(combinations(sorted(first + second), 2))
    assert odds("d4") @ D6 == odds("(d4)d6")
    assert 3 @ (D6 > 4) == odds("3d6cs>=5")
    assert ((D6 > 4) | (D6 > 4)).chance() == Fraction(5, 9)
    assert D6.chance(at_least=5, at_most=2) == D6.chance(exactly=9) == 0


def test_outcomes_of_other_types_stay_themselves():
    size = IntEnum("size", ["SMALL", "LARGE"])
    assert [one.name for one in Odds(size)] == ["SMALL", "LARGE"]
    assert tirada.deal({"land": 24, "spell": 36}, 2)["land", "spell"] == Fraction(24 * 36, math.comb(60, 2))
    assert [type(one) for one in D6 > 3] == [bool, bool]


def test_an_estimate_says_so_and_its_bound_holds():
    exploding = odds("d6!")
    assert (type(exploding.mean), exploding.mean) == (Fraction, Fraction(21, 5))
    assert type(exploding.chance(at_least=200)) is Fraction
    assert exploding.chance(at_least=200) == Fraction(5, 6**34)
    assert isinstance(exploding[1], Estimate)
    assert all("estimate" in text for text in [repr(exploding), str(exploding), exploding.svg(), exploding.notes[0]])
    assert D6.bound is None

    with tirada.settings(depth=1):
        rough = odds("d6!")
    for make in [
        lambda die: die + die,
        lambda die: 3 @ die,
        lambda die: die.given(more_than=5),
        lambda die: die > die,
        lambda die: die.highest(of=3),
        lambda die: D6.map(lambda face: die if face > 2 else 0),
    ]:
        near, far = make(exploding), make(rough)
        distance = sum(abs(near.get(one, 0) - far.get(one, 0)) for one in {*near, *far}) / 2
        assert 0 < distance <= far.bound + near.bound
        assert far.bound < 1

    for endless in [odds("2^(d2!cs2)"), odds("2^(d2!cs2)") + 1]:
        with pytest.raises(tirada.Error, match="no mean"):
            _ = endless.mean


def test_odds_can_be_pickled_and_copied():
    for one in [D6, D6 > 2, odds("d6!"), Odds({"a": 1, ("b", 2): 2})]:
        for again in [pickle.loads(pickle.dumps(one)), copy.deepcopy(one)]:
            assert (again, again.bound, repr(again)) == (one, one.bound, repr(one))
    chance = odds("d6!")[1]
    assert pickle.loads(pickle.dumps(chance)).bound == chance.bound


def test_inputs_answers_and_programs():
    assert odds("let p = 1/2; chance(p)", p=0.1).chance() == Fraction(1, 10)
    both = tirada.answers('let n = 1; "low": (n)d6kl1; "high": (n)d6kh1', n=range(1, 3))
    assert list(both) == [(1, "low"), (1, "high"), (2, "low"), (2, "high")]
    assert both[2, "high"] == D6.combine(D6, max)
    assert all(tirada.answers(tirada.example(name)) for name in ["birthdays", tirada.examples()[0]])
    outputs = tirada.anydice('output 2d6 named "a" output d4 named "a" output d{}')
    assert outputs == {"a": 2 @ D6, "a (2)": odds("d4"), "output 3": None}
    assert (
        "depth"
        in tirada.anydice("function: f N:n { if N < 6 { result: N } result: [f d6] } output [f d6]")["output 1"].notes[
            0
        ]
    )
    assert odds("d6/2").notes


def test_every_answer_has_a_key_of_its_own():
    assert tirada.answers("2d6; 1d12; 3d4") == {"answer 1": 2 @ D6, "answer 2": odds("d12"), "answer 3": odds("3d4")}
    assert tirada.answers('"a": 1; "a": 2; "a (2)": 3; 4') == {
        "a": {1: 1},
        "a (3)": {2: 1},
        "a (2)": {3: 1},
        "answer 4": {4: 1},
    }
    swept = tirada.answers('let n = 1; "a": n; "a": 10 * n', n=range(1, 3))
    assert swept == {(1, "a"): {1: 1}, (1, "a (2)"): {10: 1}, (2, "a"): {2: 1}, (2, "a (2)"): {20: 1}}
    with pytest.raises(TypeError, match="given twice"):
        odds("let n = 1; n", n=2, N=3)


def test_a_process_has_the_published_odds_of_craps():
    def throw(point):
        def after(total):
            if point == "start":
                return "won" if total in (7, 11) else "lost" if total in (2, 3, 12) else total
            return "won" if total == point else "lost" if total == 7 else point

        return None if point in ("won", "lost") else (2 @ D6).map(after)

    craps = tirada.Process("start", throw)
    assert (craps.endings["won"], craps.mean_length) == (Fraction(244, 495), Fraction(557, 165))
    assert craps.length_up_to(2) == {1: Fraction(1, 3), 2: Fraction(2, 3)}
    assert tirada.Process("won", throw).endings == {"won": 1}
    with pytest.raises(tirada.Error, match="stick at 'pit'"):
        tirada.Process("edge", lambda at: None if at == "home" else Odds(["home", "pit"]) if at == "edge" else at)


def test_rolls_and_samples_follow_their_seeds():
    assert tirada.roll("3d6", seed=1) == tirada.roll("3d6", seed="1")
    assert set(Odds({"a": 1, "b": 0, "c": 1}).sample(100, seed=1)) == {"a", "c"}


def test_floats_are_read_as_they_print():
    d6 = odds("d6")
    for tenths in [d6 * 0.1, d6.map(lambda x: x / 10), Odds([0.1, 0.2, 0.3, 0.4, 0.5, 0.6])]:
        assert tenths.chance(at_most=0.3) == tenths.chance(at_least=0.4) == (tenths <= 0.3).chance() == Fraction(1, 2)
        assert (tenths[0.3], tenths.mean, tenths * 10) == (Fraction(1, 6), Fraction(7, 20), d6)
    assert d6**-1 == 1 / d6
    assert math.floor(d6 / 2) == odds("floor(d6/2)")
    assert (True & ~(d6 > 2)).chance() == Fraction(1, 3)


def test_a_roll_may_end_a_process():
    assert tirada.Process(0, lambda _: odds("d6").map(lambda face: None if face == 6 else 0)).mean_length == 6
