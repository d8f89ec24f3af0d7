"""Things, brackets, leagues and new partners, against enumeration."""

from fractions import Fraction
from itertools import combinations, permutations, product

import pytest
import tirada
from tirada import Assignment, Bracket, Teams


def test_an_assignment_counts_what_enumeration_does():
    places = {"x": 3, "y": 2, "z": 2}
    topics = Assignment(["A", "B", "C", "D", "E"], places, never=[("C", "x")], apart=[("A", "B")])
    valid = [
        way
        for way in product(places, repeat=5)
        if way[2] != "x" and way[0] != way[1] and all(way.count(thing) <= most for thing, most in places.items())
    ]
    assert topics.count() == len(valid)
    assert topics.chances("A") == {
        thing: Fraction(sum(way[0] == thing for way in valid), len(valid)) for thing in places
    }
    assert tuple(topics.draw(seed=1).values()) in valid


def test_an_earlier_draw_is_not_repeated():
    people, chores = list("ABCD"), list("wxyz")
    before = Assignment(people, chores).draw(seed=1)
    with pytest.warns(UserWarning, match="Zoe"):
        again = Assignment(people, chores, earlier=[{**before, "Zoe": "w"}])
    assert again.count() == 9
    assert all(thing != before[person] for person, thing in again.draw().items())
    with pytest.raises(tirada.Error, match="none of the things"):
        Assignment(people, [1, 2], earlier=[before])
    with pytest.raises(tirada.Error, match="x must go to 1"):
        Assignment(["A", "B"], ["x", "y"], never=[("A", "x"), ("B", "x")]).draw()


def test_a_bracket_gives_byes_to_its_seeds_and_keeps_clubs_apart():
    assert Bracket(list("ABC"), ranks=[1, 2, None]).draw() == [("A", None), ("B", "C")]
    clubs = Bracket(list("ABCD"), groups=["n", "N", "s", None])
    assert clubs.count() == sum({a, d} != {0, 1} and {b, c} != {0, 1} for a, b, c, d in permutations(range(4)))
    assert clubs.chances("A") == {"C": Fraction(1, 2), "D": Fraction(1, 2)}


def test_a_league_has_every_pair_once():
    rounds = tirada.league(list("ABCDE"), seed=1)
    assert sorted(tuple(sorted(match)) for matches in rounds for match in matches) == list(combinations("ABCDE", 2))
    assert len(tirada.league(list("ABCDE"), twice=True)) == 2 * len(rounds) == 10


def test_teams_take_new_partners_and_the_least_difference():
    assert Teams(list("ABCDEF"), size=2, not_with=[["A", "B"], ["C", "D"], ["E", "F"]]).count() == 8
    closest = Teams(list("ABCD"), 2, balance=[1800, 1500, 1420, 1210])
    assert (closest.least_difference, sorted(closest.draw())) == (90, [["A", "D"], ["B", "C"]])


def test_each_group_is_drawn_from_one_run_of_throws():
    people = [f"P{number}" for number in range(12)]
    drawn = tirada.pick_per(people, ["a"] * 6 + ["B", "b"] * 3, 2, reserves=1, seed="s")
    assert drawn["a"] == tirada.pick(people[:6], 2, reserves=1, seed="s")
    assert list(drawn) == ["a", "B"] and set(drawn["B"].winners) < set(people[6:])
    with pytest.raises(tirada.Error, match="no group"):
        tirada.pick_per(["A", "B"], ["a", None])


def test_no_tier_comes_last_either_way():
    assert tirada.shuffle(list("ABC"), tiers=[None, 4, 10.5]) == list("BCA")
    assert tirada.shuffle(list("ABC"), tiers=[None, 4, 10.5], highest_first=True) == list("CBA")
