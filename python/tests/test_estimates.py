"""Fractions from notation, and means that are shown only under a proved bound."""

import math
from fractions import Fraction

import pytest
import tirada
from tirada import Estimate, Odds, odds

D6 = Odds(range(1, 7))


def test_notation_keeps_its_fractions():
    assert odds("d6/2") == D6 / 2
    assert odds("if(chance(70%), 0.40, -0.50)").mean == Fraction(13, 100)
    assert odds("d6/2").chance(at_least=2.5) == Fraction(1, 3)
    assert list(odds("(1/2, d1)")) == [(Fraction(1, 2), 1)]
    assert tirada.roll("1 - (5/6)^4") == Fraction(671, 1296)
    assert "floor" in odds("d6/2").notes[0]
    assert odds("d6!/2").mean == Fraction(21, 10)
    assert "Mean 7/4" in str(odds("d6/2"))


def test_inputs_differ_by_case_only_where_the_question_has_both():
    assert list(odds("let N = 50; let n = 10; N - n", N=7, n=2)) == [5]
    assert list(odds("let n = 10; n", N=7)) == [7]


@pytest.mark.parametrize(
    "made",
    [
        lambda a: a + D6,
        lambda a: 3 - a,
        lambda a: -a * a,
        lambda a: math.floor(a / 2) + a // D6 + a % 4,
        lambda a: 3 @ a,
        lambda a: a.highest(1, of=2),
        lambda a: a.combine(a, max),
        lambda a: a.given(more_than=30),
        lambda a: D6.map(lambda roll: a / 3 if roll > 4 else 1000),
        lambda a: (a > 20).map(lambda is_high: 50 * is_high),
        lambda a: a.map(lambda roll: roll % 2 == 0),
    ],
)
def test_a_derived_mean_is_within_its_bound_of_a_far_deeper_one(made):
    sixes = range(60)
    deep = made(Odds({6 * count + last: Fraction(1, 6**count) for count in sixes for last in range(1, 6)}))
    near = made(odds("d6!"))
    for figure, truth in [(near.mean, deep.mean), (near.variance, deep.variance)]:
        assert isinstance(figure, Estimate)
        assert abs(figure - truth) <= figure.bound < 0.1


def test_a_rare_jackpot_is_found_or_the_mean_is_unknown():
    found = odds("let a = d6!; if(a > 100, 10^15, a)")
    assert abs(found.mean - Fraction(10**15, 3 * 6**16) - Fraction(21, 5)) < 1e-6
    assert "Mean ≈122.357," in str(found)
    missed = odds("d6!").map(lambda a: 10**15 if a > 100 else a)
    for unknown in [missed, missed + 1, 2 ** odds("d2!cs2"), odds("d6!").hands(2).map(sum)]:
        with pytest.raises(tirada.Error) as refusal:
            _ = unknown.mean
        assert refusal.value.code == "unknown-mean"
    assert "Its mean is not known." in str(missed)


def test_an_estimate_prints_only_what_its_bound_proves():
    mean = (odds("d6!") * 1000).mean
    assert str(mean) == "≈4200"
    assert mean != 4200


def test_a_percentage_is_typed_as_on_its_form():
    test = tirada.example("medical-test")
    for prevalence in [1, "1", "1%", "1/100"]:
        assert tirada.answers(test, prevalence=prevalence)["Ill, after a positive result"].chance() == Fraction(19, 118)
    assert odds("let p = 0.5; chance(p)", p="1%").chance() == Fraction(1, 100)
