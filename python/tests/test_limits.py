"""The limits of time and memory cover what is done in Python."""

import math
import tracemalloc
from fractions import Fraction

import pytest
import tirada
from tirada import Odds, Process, deal, odds

D6, D100, D1000 = odds("d6"), odds("d100"), odds("d1000")


@pytest.mark.parametrize(
    "work",
    [
        lambda: D1000.map(str),
        lambda: D1000.combine(D1000, max),
        lambda: D1000.chance(lambda x: x % 2),
        lambda: D1000 / D1000,
        lambda: 10**9 @ Odds([(1, 0)]),
        lambda: deal(range(52), 3),
        lambda: Process(0, lambda n: n + 1),
    ],
)
def test_the_clock_is_read(work, monkeypatch):
    # This clock moves on a hundred seconds each time that it is read.
    monkeypatch.setattr(tirada._meter, "monotonic", iter(range(0, 10**6, 100)).__next__)
    with pytest.raises(tirada.LimitError, match="time ran out"):
        work()


@pytest.mark.parametrize(
    "work",
    [
        lambda: D1000.combine(D100, lambda a, b: (a, b)),
        lambda: D100.combine(D100, lambda a, b: (a,) * 1000 + (b,)),
        lambda: D1000.map(lambda n: "a" * 100_000 + str(n)),
        lambda: D1000.map(lambda n: D1000 + n),
        lambda: deal(range(52), 4),
        lambda: deal(range(200), 198),
        lambda: Process((0,), lambda state: (state[0] + 1,) * 1000),
        lambda: Process(0, lambda n: n + D1000),
    ],
)
def test_memory_is_refused_before_it_is_taken(work):
    tracemalloc.start()
    try:
        with tirada.settings(megabytes=5), pytest.raises(tirada.LimitError, match="memory"):
            work()
        assert tracemalloc.get_traced_memory()[1] < 7e6
    finally:
        tracemalloc.stop()


def test_what_is_shared_is_counted_once():
    large, long = odds("d20000"), tuple(range(20_000))
    with tirada.settings(megabytes=20):
        assert D100.map(lambda _: large) == large
        assert len(D1000.map(lambda n: long if n > 1 else ())) == 2


def test_many_hands_are_dealt():
    hands = deal(range(52), 4)
    assert (len(hands), hands[0, 1, 2, 51]) == (math.comb(52, 4), Fraction(1, math.comb(52, 4)))
    with pytest.raises(tirada.LimitError, match="hands"):
        deal(range(52), 13)


def test_a_process_with_too_many_states_says_why_after_few_steps(monkeypatch):
    monkeypatch.setattr(tirada._process, "MOST_STATES", 60_000)
    stepped = []

    def endless(total):
        stepped.append(total)
        return total + D100

    with pytest.raises(tirada.LimitError, match="no ending was found; return None"):
        Process(0, endless)
    assert len(stepped) < 12_000
    with pytest.raises(tirada.LimitError, match="put a cap"):
        Process(1, lambda chips: chips + Odds([-1, 9]) if chips > 0 else None)


def test_a_process_with_many_states_is_solved():
    def walk(state):
        steps, left = state
        return None if steps == 150 else Odds([(steps + 1, left), (steps + 1, left + 1)])

    endings = Process((0, 0), walk).endings
    assert endings == {(150, left): Fraction(math.comb(150, left), 2**150) for left in range(151)}
