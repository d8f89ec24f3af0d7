"""`score` against listing every hand."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
import tirada
from tirada import Odds, Pool, score

d4, d6 = Odds(range(1, 5)), Odds(range(1, 7))


def members(state, face, count):
    return state + (face,) * count


def test_mixed_dice_with_keeps_give_the_hands_of_enumeration():
    hands = Counter(tuple(sorted(throw)[1:3]) for throw in product(range(1, 5), range(1, 5), range(1, 7), range(1, 7)))
    assert score(members, (Pool(d4, 2) + Pool(d6, 2)).highest(3).lowest(2), start=()) == Odds(hands)


def test_a_deal_of_words_from_the_highest():
    pack = ["elf", "elf", "imp", "orc", "orc", "orc"]
    hands = Counter(hand[::-1] for hand in combinations(pack, 3))
    assert score(members, Pool.deal(pack, 3), start=(), highest_first=True) == Odds(hands)


def test_two_pools_are_separate():
    def shared(found, _, mine, yours):
        return found + min(mine, yours)

    found = score(shared, Pool(d6, 3), Pool(d4, 2), start=0, finish=bool)
    assert found.chance() == tirada.odds("count(common(3d6, 2d4)) > 0").chance()


def test_an_exception_of_the_function_passes_through():
    with pytest.raises(ZeroDivisionError):
        score(lambda state, _, count: state / count, Pool(d6, 3), start=1)
    with pytest.raises(TypeError, match="hashable"):
        score(lambda *_: [], Pool(d6, 3), start=1)


def test_an_estimate_stays_one():
    largest = score(lambda most, _, count: max(most, count), Pool(tirada.odds("d6!"), 2), start=0)
    assert abs(largest[2] - Fraction(1, 7)) <= largest.bound < 1e-10
    with pytest.raises(tirada.Error, match="no mean is known"):
        _ = largest.mean
