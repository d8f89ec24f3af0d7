"""Games with choices, against the notation and against closed forms."""

from fractions import Fraction

import pytest
import tirada
from tirada import Best, Odds, Process, Worst

DIE = Odds(range(1, 7))


def test_pig_over_states_of_ones_own_equals_the_notation():
    def step(state):
        if isinstance(state, int):
            return None
        me, you, turn, is_first = state
        if me + turn >= 8:
            return int(is_first)
        roll = DIE.map(lambda face: (you, me, 0, not is_first) if face == 1 else (me, you, turn + face, is_first))
        hold = (you, me + turn, 0, not is_first)
        return (Best if is_first else Worst)({"roll": roll, "hold": hold}) if turn else roll

    pig = Process((0, 0, 0, True), step)
    written = tirada.odds(tirada.example("pig"), mine=0, theirs=0, points=0, goal=8)
    assert pig.endings[1] == written[1] == Fraction(324, 439)
    assert (pig.strategy[0, 0, 2, True], pig.regret) == ("roll", 0)


def test_a_cost_for_each_step_and_play_that_never_ends():
    def step(face):
        return Best({"keep": face + 100, "again": Odds(range(1, 21))}) if face < 100 else None

    paid = Process(1, step, worth=lambda ending: ending - 100, each_step=-1)
    assert [face for face, option in sorted(paid.strategy.items()) if option == "keep"] == list(range(15, 21))
    with pytest.raises(tirada.Error, match="may never end"):
        Process(1, step, each_step=1)
    with pytest.raises(TypeError, match="the worth of the ending"):
        Process(0, lambda state: Best({"stop": "over"}) if state == 0 else None)


def test_best_play_gives_the_options_and_the_strategy():
    play = tirada.best_play(tirada.example("hit-or-stand"), held=16, shown=6)
    assert play.best == "stand"
    assert play.options["stand"] == pytest.approx(float(play.mean))
    assert [row.option for row in play.strategy if row.times] == ["stand"]


def test_a_word_is_an_input():
    assert tirada.odds('let hand = "As"; count(cards(hand))', hand="Kd Qd").mean == 2
