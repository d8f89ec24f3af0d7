"""Draws against the command line, and counts against enumeration."""

import json
from datetime import datetime, timezone
from fractions import Fraction
from itertools import permutations

import pandas as pd
import pytest
import tirada
from tirada import Santa, Teams, Throws, Turns, penney

PEOPLE = list("ABCDEFG")


@pytest.mark.parametrize("seed", ["2026", "ñ", "spring raffle"])
def test_a_seed_gives_what_the_command_gives(command, seed):
    def drawn(*words):
        return command(*words, "--seed", seed)

    weighted = drawn("pick", *"ABCD", "--winners", "2", "--reserves", "1", "--weights", "5", "0.5", "0", "2")
    found = tirada.pick({"A": 5, "B": 0.5, "C": 0, "D": 2}, 2, reserves=1, seed=seed)
    assert (found.winners, found.reserves) == (weighted["winners"], weighted["reserves"])
    assert tirada.pick(list("ABACA"), 3, seed=seed).winners == drawn("pick", *"ABACA", "--winners", "3")["winners"]
    assert [str(*tirada.pick(range(1, 10**6 + 1), seed=seed).winners)] == drawn("pick", "1..1000000")["winners"]
    assert tirada.shuffle(PEOPLE, seed=seed) == drawn("shuffle", *PEOPLE)["order"]
    assert list(tirada.flip(9, seed=seed)) == drawn("flip", "--times", "9")["flips"]
    assert Teams(PEOPLE, size=3).draw(seed=seed) == drawn("teams", *PEOPLE, "--size", "3")["teams"]
    ruled = drawn("teams", *PEOPLE, "--min-size", "3", "--apart", "A", "B")["teams"]
    assert Teams(PEOPLE, min_size=3, apart=[("A", "B")]).draw(seed=seed) == ruled
    pairs = drawn("santa", *PEOPLE, "--never", "A", "B", "--circle", "--show")["pairs"]
    assert Santa(PEOPLE, never={"A": "B"}, circle=True).draw(seed=seed) == {
        one["giver"]: one["receiver"] for one in pairs
    }


def test_real_throws_tiers_and_chances():
    assert tirada.pick(["pizza", "sushi", "tacos"], throws=Throws("tt ht")).winners == ["sushi"]
    assert [tirada.pick(PEOPLE[:6], throws=Throws([face], sides=6)).winners[0] for face in range(1, 7)] == PEOPLE[:6]
    assert tirada.pick(["a", "b"], throws=Throws("HH TH", bent=True)).winners == ["b"]
    order = tirada.shuffle(PEOPLE, seed=1)
    assert tirada.shuffle(PEOPLE, tiers=[2, 2, 2, 1, 1, 1, 1], seed=1) == sorted(order, key=lambda one: one < "D")
    assert tirada.chances_of_winning({"A": 5, "B": 3, "C": 1, "D": 1}, 2)["A"] == Fraction(52, 63)
    unhashable = [{"id": 1}, {"id": 2}]
    [winner] = tirada.pick(unhashable).winners
    assert any(winner is one for one in unhashable)


def test_rfc_3797_has_its_published_example():
    drawn = tirada.rfc3797(range(1, 26), 4, sources=["9319", [2, 5, 12, 8, 10], "9 18 26 34 41 45"])
    assert drawn.winners == [17, 7, 2, 16]


def test_rules_are_counted_as_enumeration_counts_them():
    homes = ["x", "x", None, None, "y", "y"]
    valid = [
        order
        for order in permutations(range(6))
        if all(
            to != by and order[to] != by and (homes[by] is None or homes[by] != homes[to])
            for by, to in enumerate(order)
        )
    ]
    santa = Santa(range(6), households=pd.Series(homes), swaps=False)
    assert santa.count() == len(valid)
    assert santa.chances(0)[2] == Fraction(sum(order[0] == 2 for order in valid), len(valid))
    assert tuple(santa.draw().values()) in valid

    table = pd.DataFrame({"name": list("ABCD"), "sex": list("ffmm"), "skill": [1.5, 4, 2, 3.5]})
    teams = Teams(table["name"], 2, spread=[table["sex"]], balance=table["skill"], within=1)
    assert teams.count() == 1
    assert sorted(teams.draw()) == [["A", "D"], ["B", "C"]]
    with pytest.raises(tirada.Error, match="A, B, C can give only to D, E") as refused:
        Santa(PEOPLE[:5], apart=[PEOPLE[:3]]).draw()
    assert refused.value.code == "impossible"


def test_turns_call_on_everyone_once():
    turns = Turns(PEOPLE)
    assert sorted(turns.next(absent=["G"]) for _ in range(6)) == PEOPLE[:6]
    later = Turns(PEOPLE, turns.called)
    assert (later.left, later.next(), later.round) == (["G"], "G", 1)
    later.next()
    assert (later.round, len(later.left)) == (2, 6)
    done = [(1, "A"), (1, "C"), (1, "B")]
    assert {Turns(list("ABC"), done).next(seed=seed) for seed in range(40)} == {"A", "C"}
    assert Turns(list("ABC"), done).next(absent=["A", "C"]) == "B"


def test_a_plan_has_the_costs_of_a_real_draw():
    # Three flips have 8 combinations, of which 5 are taken, and four have 16, of which 15 are.
    five = tirada.plan(5)
    assert five.rule == tirada.Round(3, 8, 1, 3, Fraction(3, 8), 3 / Fraction(5, 8))
    assert (five.best_round.expected_throws, five.optimal) == (4 / Fraction(15, 16), Fraction(18, 5))
    assert tirada.plan({"A": 0.5, "B": 1}, sides=6).rule == tirada.Round(1, 6, 2, 0, 0, 1)
    assert tirada.plan(list("ABCDE")) == five


def test_shortcuts_have_their_true_chances():
    assert tirada.shortcut("ladder", 4) == tirada.Odds({1: 1, 2: 1, 3: 2, 4: 4})
    assert tirada.shortcut("leftovers", 5) == tirada.Odds({1: 4, 2: 1, 3: 1, 4: 1, 5: 1})
    assert tirada.shortcut("bracket", 3) == tirada.Odds({1: 2, 2: 1, 3: 1})
    assert tirada.shortcut("count", 4) == 3 @ tirada.Odds([0, 1]) + 1
    with pytest.raises(tirada.Error, match="ladder, bracket"):
        tirada.shortcut("toss", 3)


def test_teams_are_balanced_by_bands():
    assert Teams(list("ABCDEF"), 3, balance=[1, 2, 3, 10, 20, 30], within="bands").count() == 6


def test_public_draws_share_the_commands_files(root, command, tmp_path):
    samples = root / "crates/tirada-cli/tests/cli/public"
    post = (samples / "post-1.en.txt").read_text(encoding="utf-8")
    receipt = tirada.verify(samples / "receipt-1.json", post)
    assert receipt.winners == command("verify", samples / "receipt-1.json")["winners"]
    [note] = tirada.verify(receipt.data.decode()).notes
    assert note.endswith("any organiser can make a receipt that holds.")
    with pytest.raises(tirada.CheckError):
        tirada.verify(receipt, "0" * 64)
    with pytest.raises(tirada.CheckError, match="The true time"):
        tirada.verify(receipt, post.replace("08-23", "09-04"))
    assert receipt.notes == []
    assert "“Postponed”" in tirada.verify(receipt, post + "Postponed").notes[0]
    with pytest.raises(tirada.CheckError):
        tirada.verify(receipt.data.replace(receipt.winners[0].encode(), b"Somebody else"))

    announced = tirada.announce({"Ana": 2, "Bea": Fraction(1, 3)}, title="Raffle", round=receipt.round)
    assert announced.commitment in announced.post.replace(" ", "").replace("\n", "")
    made = tirada.reveal(announced, beacon_reply(receipt))
    made.save(tmp_path / "receipt.json")
    assert command("verify", tmp_path / "receipt.json", "--commitment", announced.commitment)["winners"] == made.winners
    with pytest.raises(FileExistsError):
        announced.save(tmp_path / "receipt.json")
    noon = datetime(2090, 1, 1, 12, tzinfo=timezone.utc)
    assert tirada.announce(PEOPLE, at=noon).time == noon
    with pytest.raises(tirada.Error, match="has passed"):
        tirada.announce(PEOPLE, at=noon.replace(year=2024))


def beacon_reply(receipt):
    signature = json.loads(receipt.data)["signature"]
    return json.dumps({"round": receipt.round, "signature": signature})


def test_penney_is_the_commands(command):
    for game, flags, patterns in [
        (penney.coin(0.6), ["--heads", "0.6"], ["HHT", "THH"]),
        (penney.die(4), ["--sides", "4"], ["12", "21"]),
        (penney.symbols({"A": 3, "C": 2}), ["--symbols", "A=3", "C=2"], ["AAC", "CAA"]),
        (penney.roulette("european", "wildcard"), ["--roulette", "european", "--green", "wildcard"], ["RRB", "BRR"]),
        (penney.deck(6, 5, "cards"), ["--cards", "--red", "6", "--black", "5", "--score", "cards"], ["RRB", "BRR"]),
    ]:
        players = command("penney", "odds", *patterns, *flags)["players"]
        assert penney.race(*patterns, game=game).wins == [Fraction(one["wins"]) for one in players]
        assert (
            penney.reply(patterns[0], game=game).replies == command("penney", "reply", patterns[0], *flags)["replies"]
        )
    assert penney.race("HH").mean == 6
    assert penney.openings(3).second_wins == min(row.wins for row in penney.table(3)) == Fraction(2, 3)


def test_santa_tells_what_its_rules_give_away():
    assert tirada.Santa(list("ABCDEF")).notes == []
    assert [note.split()[0] for note in tirada.Santa(list("ABC")).notes] == ["Everyone"]
    assert "receiver for A:" in tirada.Santa(list("ABCDE"), never=[("A", "B"), ("A", "C"), ("A", "D")]).notes[0]
