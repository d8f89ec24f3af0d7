"""Dice that are built in Python: in notation, rerolled, exploded, mixed and taken apart. Checked by enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
import tirada
from tirada import Odds

FACES = [-1, 2, 2, 5]
d4, d6, odd = Odds(range(1, 5)), Odds(range(1, 7)), Odds(FACES)


def counted(function, *dice):
    return Odds(Counter(function(*faces) for faces in product(*dice)))


def code(work):
    with pytest.raises(tirada.Error) as refusal:
        work()
    return refusal.value.code


def test_odds_are_dice_of_the_notation():
    mixed = tirada.odds("pool(2d{a}, d{ b })kh2", a=odd, b=d4)
    assert mixed == counted(lambda *faces: sum(sorted(faces)[1:]), FACES, FACES, range(1, 5))
    for die in [d6 / 4 - 1, Odds(["it's # 1", "b", "b"]), Odds([(1, "a"), (-2, "b")]), 40 @ d6, Odds([0.1, 0.5])]:
        assert tirada.odds("d{die}", die=die) == die
    assert tirada.odds("let n = 1; (n)d{hit}", n=3, hit=d6 >= 5).mean == 1
    assert tirada.odds('if(d{a} > 0, "d{a}", "no")', a=odd)["d{a}"] == Fraction(3, 4)
    assert tirada.roll("3d{a}", a=Odds([7])) == 21


def test_what_notation_cannot_hold_is_refused():
    for die in [Odds(["a", "A"]), Odds(['a": 9, "b']), Odds([None]), Odds([(1,)]), tirada.odds("d6!")]:
        assert code(lambda die=die: tirada.odds("d{die}", die=die)) == "not-a-die"
    assert code(lambda: tirada.odds("let die = 1; die", die=d6)) == "unknown-input"


def test_rerolls_and_explosions():
    assert odd.reroll([-1]) == Odds([2, 2, 5]) == odd.reroll(lambda face: face < 0)
    assert odd.reroll([2], once=True) == counted(lambda a, b: b if a == 2 else a, FACES, FACES)
    assert odd.explode(depth=1) == counted(lambda a, b: a + b * (a == 5), FACES, FACES)
    assert odd.explode(at_least=2, depth=1) == counted(lambda a, b: a + b * (a >= 2), FACES, FACES)
    assert odd.explode(depth=1).bound is None
    # The mean m solves m = 2 + m / 4.
    assert odd.explode().mean == Fraction(8, 3)
    with pytest.raises(TypeError, match="list of outcomes"):
        d6.reroll(1)


def test_maps_over_several_dice_and_by_a_dict():
    def spread(a, b, c):
        return max(a, b, c) - a

    assert tirada.combine(spread, odd, d4, d6) == counted(spread, FACES, range(1, 5), range(1, 7))
    assert odd.map({-1: 0, 5: Odds([6, 7])}) == Odds({0: 2, 2: 4, 6: 1, 7: 1})
    assert Odds([Odds([1, 2]), 0, 0]) == Odds({0: 4, 1: 1, 2: 1})
    assert Odds([tirada.odds("d6!"), 0]).bound is not None


def test_rounding_and_parts():
    assert round(d6 / 2) == Odds([0, 1, 2, 2, 2, 3])
    assert round(Odds([Fraction(2, 3)]), 1) == Odds([Fraction(7, 10)])
    low, high = d4.hands(2).parts()
    assert (low, high) == (counted(min, range(1, 5), range(1, 5)), counted(max, range(1, 5), range(1, 5)))
    mean = tirada.odds("(d6!, d4)").parts()[0].mean
    assert abs(mean - Fraction(21, 5)) <= mean.bound < 1e-3
    assert code(d6.parts) == "not-a-tuple"


def test_a_sweep_takes_lists_and_steps():
    text = "let n = 1; let k = 0; (n)d6 + k"
    means = {key: odds.mean for key, odds in tirada.answers(text, n=range(2, 7, 4), k=[0.5]).items()}
    assert means == {(2, 0.5): 7.5, (6, 0.5): 21.5}
    assert list(tirada.answers(text, n=[4, 2])) == [4, 2]
    assert list(tirada.answers(text + '; "k": k', n=[3], k=range(1, 2))) == [(3, 1, "answer 1"), (3, 1, "k")]
    assert code(lambda: tirada.answers(text, n=[])) == "bad-range"
    assert code(lambda: tirada.answers(text, n=range(0, 10**12, 2))) == "sweep-too-long"
    assert code(lambda: tirada.odds(text, n=[1, 2])) == "several-answers"
