from fractions import Fraction

import pytest
import tirada


@pytest.fixture
def club(root):
    return root / "crates/tirada-cli/tests/cli/lists/club.xlsx"


def test_a_workbook_gets_the_verdicts_and_the_draw_of_the_command_line(club, command):
    entries = tirada.read_list(club, "Name", weight_column="Tickets", sheet="Members", show_column=["Family", 5])
    flags = ["--from", str(club), "--column", "Name", "--weight-column", "Tickets", "--sheet", "Members"]
    assert dict(entries) == {"Ana": 2, "Cruz": 1, "Dani": 3, "Fran": 4}
    assert [vars(row) for row in entries.left_out] == command("list", *flags)["left_out"]
    assert entries.details["Cruz"] == ["Ruiz", "042"]
    assert "--" not in entries.notes["duplicates"]
    assert (
        tirada.pick(entries, 3, seed="x").winners == command("pick", *flags, "--winners", "3", "--seed", "x")["winners"]
    )
    assert sorted(person for team in tirada.Teams(entries, 2).draw() for person in team) == list(entries)


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nEva\nTOTAL",
        "Who?\nAna\nEva",
        "Ana x3\nEva",
        'Name,Tickets\n"Ana ""A""",3\nEva,1',
        "Name,Email\nAna,a@example.org\nAna,b@example.org",
    ],
)
def test_each_reading_of_a_doubt_is_an_argument_that_settles_it(text):
    column = "Name" if text.startswith("Name") else None
    with pytest.raises(tirada.Error) as doubt:
        tirada.read_list(text.encode(), column)
    assert doubt.value.code == "in-doubt"
    readings = [dict(tirada.read_list(text.encode(), column, **eval(f"dict({fix})"))) for fix in doubt.value.fixes]
    assert len(readings) == 2
    assert readings[0] != readings[1]


def test_rows_are_chosen_and_namesakes_stay_apart(tmp_path):
    (tmp_path / "won.csv").write_text("role,place,name\nwinner,1,Sol\nreserve,1,Ana\n")
    text = b"Name,Id,Paid\nAna,1,yes\nAna,2,yes\nAna (1),3,yes\nBea,4,no\nEva,5,yes\nSol,6,yes"
    entries = tirada.read_list(
        text, 1, id_column="Id", where="Paid=yes", exclude="eva", exclude_from=tmp_path / "won.csv"
    )
    assert tirada.chances_of_winning(entries) == dict.fromkeys(["Ana (2)", "Ana (3)", "Ana (1)"], Fraction(1, 3))
    assert [row.reason for row in entries.left_out] == ["filtered", "excepted", "excepted"]


def test_the_items_of_a_list_are_announced_as_they_are():
    assert "Entries: 2." in tirada.announce(["1-5", "6-9"], round=1000).post
