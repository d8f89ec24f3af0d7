"""Trees, searches and counted throws."""

import math
from collections import Counter
from fractions import Fraction

import pytest
import tirada


def test_a_tree_gives_bayes_theorem_and_its_working():
    tree = tirada.tree("let p = 0; let ill = chance(p); given chance(if(ill, 95%, 5%)); ill", p=0.01)
    held = [leaf for leaf in tree.leaves if leaf.holds]
    assert sum(leaf.chance for leaf in held if leaf.result) / sum(leaf.chance for leaf in held) == Fraction(19, 118)
    assert all(math.prod(leaf.branches) == leaf.chance for leaf in tree.leaves)
    assert tree.stages[0] == "ill"
    assert not tree.is_independent
    assert "Bayes" in str(tree)
    assert "<polyline" in tree.svg()
    with pytest.raises(tirada.LimitError):
        tirada.tree("d20 + d20")


def test_a_search_gives_an_int_or_a_float():
    birthdays = tirada.example("birthdays")
    assert tirada.find(birthdays, "people", 2, 100, reach=0.5) == 23
    assert tirada.find(birthdays, "people", 2, 400, reach=0.5, of="Someone else in the group shares yours") == 254
    assert tirada.find("let p = 0; chance(p) and chance(p)", "p", 0, 1.0, reach=0.5) == pytest.approx(0.5**0.5)
    with pytest.raises(tirada.Error) as refusal:
        tirada.find(birthdays, "people", 2, 10, reach=0.5)
    assert refusal.value.code == "not-reached"


def test_counts_are_a_list_or_a_counter():
    die = tirada.odds("d3")
    assert tirada.fit(die, Counter([3, 3])) == tirada.fit(die, [0, 0, 2])
    assert tirada.fit(die, [0, 0, 2]) == (4, Fraction(1, 3), pytest.approx(math.exp(-2)))
    with pytest.raises(tirada.Error):
        tirada.fit(die, {4: 1})


def test_the_normal_curve_has_its_continuity_correction():
    assert tirada.normal(tirada.odds("100dc"), at_most=55) == pytest.approx((1 + math.erf(1.1 / 2**0.5)) / 2)


def test_a_long_count_is_an_int():
    assert list(tirada.odds("choose(100, 50)")) == [math.comb(100, 50)]
