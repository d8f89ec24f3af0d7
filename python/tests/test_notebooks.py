"""What is shown, the tour, and the examples of the manual."""

import doctest
import importlib
import json
import pkgutil
import re
import subprocess
import sys
from base64 import b64decode
from fractions import Fraction
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import tirada
from IPython.core.interactiveshell import InteractiveShell
from tirada import Odds, odds


def test_the_tour_runs(root, tmp_path):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    cells = json.loads((root / "python/tour.ipynb").read_text(encoding="utf-8"))["cells"]
    results = [shell.run_cell("".join(cell["source"])) for cell in cells if cell["cell_type"] == "code"]
    for result in results:
        result.raise_error()
    assert "<td>7/432</td>" in shell.display_formatter.format(results[0].result)[0]["text/html"]
    assert shell.user_ns["draw"].winners == ["Ana", "Eva"]


def test_outcomes_stay_text():
    hostile = '<script>alert("x")</script> & \x1b[2J'
    shown = Odds([hostile, "plain"])
    html = shown._repr_html_()
    assert "<script" not in html
    assert "\x1b" not in str(shown) + repr(shown)
    picture = ElementTree.fromstring(b64decode(re.search('base64,([^"]+)', html)[1]))
    assert any('<script>alert("x")</script> &' in text for text in picture.itertext())


@pytest.mark.parametrize("text", ["3000d6", "d6!", "2^(d2!cs2)", "(d20, d20)", "5"])
def test_any_odds_are_shown_briefly(text):
    shown = odds(text)
    assert len(repr(shown)) < 600
    assert len(str(shown).splitlines()) < 50
    assert len(shown._repr_html_()) < 200_000


def test_odds_go_into_pandas_and_matplotlib():
    two = odds("2d6")
    assert pd.Series(two)[7] == two[7]
    assert pd.Series(two.floats()).sum() == pytest.approx(1)
    assert [bar.get_height() for bar in plt.bar(two.keys(), two.values())][5] == pytest.approx(1 / 6)
    assert np.int64(2) + two == two + 2
    assert Odds(np.arange(1, 7)) == odds("d6")
    assert Odds(pd.Series(["a", "b", "a"]).value_counts()) == Odds(["a", "a", "b"])


def test_columns_are_matched_by_their_index():
    table = pd.DataFrame({"name": ["Ana", "Bea", "Cruz"], "tickets": [5, 1, 2]})
    by_name = table.set_index("name").tickets
    wanted = tirada.chances_of_winning({"Ana": 5, "Bea": 1, "Cruz": 2})
    assert tirada.chances_of_winning(by_name) == wanted
    for weights in [table.tickets, table.tickets.sort_values(), by_name.sort_values(), [5, 1, 2]]:
        assert tirada.chances_of_winning(table.name, weights=weights) == wanted
    assert tirada.chances_of_winning(list(table.name), weights=by_name.sort_values()) == wanted
    assert Odds(pd.Series(["a", "b", "a"])) == Odds({"a": 2, "b": 1})


def test_a_column_in_another_order_is_matched_or_refused():
    table = pd.DataFrame({"name": ["Ana", "Bea", "Cruz", "Dani"], "tickets": [5, 0, 2, 1]})
    moved = table.tickets.sort_values()
    wanted = tirada.chances_of_winning(table.tickets.to_dict())
    for entries in [table.index, table.index[::-1], list(table.index), range(4)]:
        assert tirada.chances_of_winning(entries, weights=moved) == wanted
    assert tirada.chances_of_winning(table.index[::-1], weights=table.tickets) == wanted
    assert tirada.chances_of_winning(table.index[2:], weights=moved) == {2: Fraction(2, 3), 3: Fraction(1, 3)}
    holders = table[table.tickets > 0]
    assert tirada.chances_of_winning(list(holders.name), weights=holders.tickets)["Cruz"] == Fraction(1, 4)
    assert tirada.shuffle(table.index, tiers=moved) == [1, 3, 2, 0]

    names = list(table.name)
    for slip in [
        lambda: tirada.pick(names, weights=moved),
        lambda: tirada.pick(table.name.to_numpy(), weights=moved),
        lambda: tirada.pick([3, 2, 1, 0], weights=table.tickets),
        lambda: tirada.shuffle(names, tiers=moved),
        lambda: tirada.announce(names, weights=moved, round=1),
        lambda: tirada.Santa(names, households=moved),
        lambda: tirada.Teams(names, 2, spread=[moved]),
        lambda: tirada.Teams(names, 2, balance=moved, within=9),
    ]:
        with pytest.raises(tirada.Error, match="cannot be matched to a plain list"):
            slip()


def test_a_name_that_repeats_has_all_its_tickets():
    tickets = pd.Series([9, 1, 1], index=["Ana", "Bea", "Ana"])
    wanted = {"Ana": Fraction(10, 11), "Bea": Fraction(1, 11)}
    assert tirada.chances_of_winning(tickets) == Odds(tickets) == wanted
    assert tirada.chances_of_winning(tickets.index, weights=tickets) == wanted
    assert tirada.deal(tickets, 1)["Ana",] == Fraction(10, 11)
    with pytest.raises(tirada.Error, match="below zero"):
        tirada.pick(pd.Series([9, -1], index=["Ana", "Ana"]))
    with pytest.raises(TypeError, match="groupby"):
        tirada.pick(pd.Series([9, 1, 1], index=[7, 8, 7]))
    with pytest.raises(TypeError, match="no tickets"):
        tirada.rfc3797({"Ana": 9, "Bea": 1}, sources=["1"])


def test_households_and_last_year_are_read_as_on_the_command_line():
    people = list("ABCDEF")
    homes = pd.Series(["Pérez", "perez", " Perez ", None, "", "Gil"])
    assert tirada.Santa(people, households=homes).count() == tirada.Santa(people, apart=[people[:3]]).count() == 36
    with pytest.warns(UserWarning, match="Gone"):
        santa = tirada.Santa(people[:3], never={"Gone": "A", "A": "B"})
    assert santa.draw() == {"A": "C", "B": "A", "C": "B"}


def test_the_package_imports_neither():
    check = "import sys, tirada; tirada.odds('d6')._repr_html_(); print({'pandas', 'matplotlib'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


def test_the_examples_of_the_manual_and_the_docstrings_are_true(root, monkeypatch):
    monkeypatch.chdir(root / "docs/guide/public-draws.in")
    results = []
    for page in ["README.md", "README.es.md", "python/README.md", "docs/guide/python.md", "docs/reference/python.md"]:
        text = "\n".join(re.findall("```pycon\n(.*?)```", (root / page).read_text(encoding="utf-8"), re.DOTALL))
        results.append(doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0)))
        assert results[-1].attempted
    names = [module.name for module in pkgutil.iter_modules(tirada.__path__, "tirada.")]
    results += [doctest.testmod(importlib.import_module(name)) for name in ["tirada", *names]]
    assert sum(result.failed for result in results) == 0


def test_the_stub_describes_the_native_module(tmp_path):
    check = subprocess.run([sys.executable, "-m", "mypy.stubtest", "tirada._native"], cwd=tmp_path, check=False)
    assert check.returncode == 0
