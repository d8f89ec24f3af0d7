"""Slips, limits, and stopping."""

import math
import os
import pickle
import signal
import subprocess
import threading

import pandas as pd
import pytest
import tirada
from tirada import Odds, Santa, Teams, Throws, odds, penney, pick

D6 = odds("d6")

# It would run for hours.
ENDLESS = "loop A over {1..100000} { loop B over {1..100000} { loop C over {1..100} { X: A + B + C } } } output X"


def test_an_error_has_its_code_place_and_fixes():
    text = "let año = 1;\nd6r1 + año"
    with pytest.raises(tirada.Error) as refused:
        odds(text)
    for error in [refused.value, pickle.loads(pickle.dumps(refused.value))]:
        assert (error.code, error.text, text[slice(*error.span)]) == ("reroll-how-often", text, "r")
        assert [odds(fix).mean > 4 for fix in error.fixes] == [True, True]
        assert str(error).endswith("(line 2)\n  d6r1 + año\n    ^\nTry: d6ro1 + año\nTry: d6rr1 + año")


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: odds(6), "notation is text"),
        (lambda: odds("let n = 1; (n)d6", m=2), "it has n"),
        (lambda: odds("(1..3)d6"), "tirada.answers"),
        (lambda: Odds("2d6"), "tirada.odds"),
        (lambda: Odds(6), "give a list"),
        (lambda: Odds(pd.Series([6, 6, 1])), "could be the entries"),
        (lambda: D6 == 6, "exactly=6"),
        (lambda: D6.chance(exactly=[5, 6]), "one outcome"),
        (lambda: D6.chance(exactly="3"), "is a text"),
        (lambda: odds("d6!").given(at_least=500), "too rare"),
        (lambda: tirada.Process((5, 5), lambda state: (state[0] - D6, state[1])), "combine"),
        (lambda: pick(pd.Series(["Ana", None])), "empty cell at position 1"),
        (lambda: pick(["Ana", "Bea"], weights=[1, math.nan]), "weight of 'Bea'"),
        (lambda: Santa(["Ana", "Bea"], never={"Ana": ["Bea"]}), "give pairs"),
        (lambda: penney.race(["HH", "TH"]), "text of its own"),
        (lambda: penney.reply("HH", game=penney.coin), "made by a call"),
        (lambda: Odds([]), "nothing to choose"),
        (lambda: Odds({1: -1}), "below zero"),
        (lambda: Odds({1: math.nan}), "finite"),
        (lambda: D6.map(lambda x: [x]), "hashable"),
        (lambda: D6.chance(), "chance of what"),
        (lambda: D6.chance(3), "exactly=3"),
        (lambda: D6.given(at_least=7), "no outcome"),
        (lambda: D6.quantile(90), "from 0 to 1"),
        (lambda: Odds(["a"]).mean, "an outcome is 'a'"),
        (lambda: max(D6, D6), "neither true nor false"),
        (lambda: -1 @ D6, "at least 0"),
        (lambda: 10**9 @ D6, "outcomes"),
        (lambda: odds("d10000").combine(odds("d10000"), max), "pairs"),
        (lambda: tirada.deal([1, 2], 3), "pack of 2"),
        (lambda: pick("Ana Bea"), "not one text"),
        (lambda: pick({"Ana", "Bea"}), "no fixed order"),
        (lambda: pick(pd.DataFrame({"name": ["Ana"]})), "one column"),
        (lambda: pick([1, 2], 3), "only 2"),
        (lambda: pick([1, 2], weights=[1]), "1 values for 2"),
        (lambda: pick([1, 1], weights=[2, -1]), "below zero"),
        (lambda: pick([1, 2, 3], throws=Throws("H")), "ran out"),
        (lambda: pick([1, 2], throws=Throws([7], sides=6)), "no face"),
        (lambda: Santa(["Ana", "Bea"], apart=["Ana", "Bea"]), "list of groups"),
        (lambda: Santa(["Ana", "Bea"], never=[("Anna", "Bea")]), "nearest is 'Ana'"),
        (lambda: Santa(["Ana", "Ana"]), "listed twice"),
        (lambda: Teams([1, 2], 3), "too few"),
        (lambda: penney.race("HHT", "HQT"), r"HQT\n  \^\^\^"),
        (lambda: penney.race("RRB", game=penney.deck()), "two patterns"),
    ],
)
def test_a_slip_is_named(slip, words):
    with pytest.raises((ValueError, TypeError), match=words):
        slip()


def test_an_exception_in_a_function_passes_through():
    own = LookupError("mine")

    def fail(*_):
        raise own

    for use in [D6.map, D6.given, D6.chance, lambda f: D6.combine(D6, f), lambda f: tirada.Process(0, f)]:
        with pytest.raises(LookupError) as raised:
            use(fail)
        assert raised.value is own


def test_settings_hold_inside_their_block():
    with tirada.settings(accuracy="exact", megabytes=1):
        for text in ["d6!", "3000d6"]:
            with pytest.raises(tirada.LimitError):
                odds(text)
    assert odds("3000d6").bound is None
    with tirada.settings(seconds=0.05), pytest.raises(tirada.LimitError, match="time ran out"):
        tirada.Process(20, lambda health: health - D6)


@pytest.mark.skipif(os.name != "posix", reason="a signal cannot be sent to a process by itself")
def test_ctrl_c_stops_long_work_while_another_thread_runs():
    # The timer can only fire if the work has released the interpreter.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    # A test run in the background starts with Ctrl-C ignored.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with tirada.settings(seconds=math.inf), pytest.raises(KeyboardInterrupt):
            timer.start()
            tirada.anydice(ENDLESS)
    finally:
        signal.signal(signal.SIGINT, usual)


def test_the_command_has_its_statuses(program):
    refused = subprocess.run([program, "dice", "d0", "--lang", "es"], capture_output=True, check=False)
    assert (refused.returncode, refused.stdout) == (2, b"")
    assert b"cara" in refused.stderr
    assert subprocess.check_output([program, "--version"], text=True).split() == ["tirada", tirada.__version__]
