"""Hold verify_receipt.py and `tirada verify` to the same verdicts, on real and on tampered receipts.

From the repository's root: TIRADA=/path/to/tirada python -m unittest discover -s verifier
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import unittest
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import verify_receipt

ROOT = Path(__file__).resolve().parent.parent
TIRADA = Path(os.environ.get("TIRADA", ROOT / "target/debug/tirada")).resolve()
SAMPLE = ROOT / "docs/guide/public-draws.in/receipt.json"
EXAMPLE = (ROOT / "docs/reference/receipts.md").read_text(encoding="utf-8").split("```json\n")[1].split("```")[0]

SIGNATURES = {
    1: "b55e7cb2d5c613ee0b2e28d6750aabbb78c39dcc96bd9d38c2c2e12198df95571de8e8e402a0cc48871c7089a2b3af4b",
    42: "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a",
    1000: "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
    31089008:
        "87b3b9c9f99cc1e7fc326e249538f33b84a1c4ef8bd85920a267af642b570bcd62bf70900a3862f742e574164b5f17f3",
}
PARTS = {"changed-list": "list", "changed-round": "round", "wrong-commitment": "commitment",
         "wrong-signature": "signature", "wrong-winners": "winners"}
ANSWER = ("winners", "reserves", "commitment", "round", "time")

# The exit status, with the answer if it is 0, the part if it is 1, and otherwise None.
Verdict = tuple[int, Any]
NOT_A_RECEIPT: Verdict = (2, None)


def run(*command: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", check=False)


def program_verdict(path: Path, *posted: str) -> Verdict:
    done = run(TIRADA, "verify", path, "--json", *(f"--commitment={c}" for c in posted))
    if done.returncode == 0:
        answer = json.loads(done.stdout)
        return 0, {field: answer[field] for field in ANSWER}
    return done.returncode, PARTS.get(json.loads(done.stderr)["error"]["code"])


def script_verdict(path: Path, *posted: str) -> Verdict:
    """Run the script in this process, where it remembers the signatures that it has checked."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = verify_receipt.main([str(path), *posted])
    if status == 0:
        return 0, json.loads(out.getvalue())
    return status, err.getvalue().strip() if status == 1 else None


def edited(**fields: object) -> str:
    """The specification's example, with other values in these fields of the receipt or its announcement."""
    receipt = json.loads(EXAMPLE)
    for field, value in fields.items():
        (receipt if field in receipt else receipt["announcement"])[field] = value
    return json.dumps(receipt)


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, content: str) -> Path:
        path = self.folder / name
        path.write_text(content, encoding="utf-8")
        return path

    def agreed(self, content: str, *posted: str) -> Verdict:
        path = self.write("checked.json", content)
        verdict = script_verdict(path, *posted)
        self.assertEqual(verdict, program_verdict(path, *posted), content[:20_000])  # Salts are random.
        return verdict


class RealReceipts(Case):
    def draw(self, *arguments: object, round_: int = 1000, winners: int = 2, reserves: int = 1) -> Any:
        """Make a draw with the program, see that both verifiers accept it alike, and return its receipt."""
        announcement, receipt = self.folder / "a.json", self.folder / "r.json"
        beacon = self.write("b.json", json.dumps({"round": round_, "signature": SIGNATURES[round_]}))
        for command in (
            ("announce", *arguments, "--winners", winners, "--reserves", reserves, "--round", round_,
             "--out", announcement),
            ("reveal", announcement, "--beacon", beacon, "--out", receipt),
        ):
            done = run(TIRADA, *command, "--force")
            self.assertEqual(done.returncode, 0, done.stderr)
        content = receipt.read_text(encoding="utf-8")
        status, answer = self.agreed(content, json.loads(announcement.read_bytes())["commitment"])
        self.assertEqual(status, 0, content)
        self.assertEqual((len(answer["winners"]), len(answer["reserves"])), (winners, reserves))
        return json.loads(content)

    def column(self, receipt: Any, field: str) -> list[str]:
        return [entry[field] for entry in receipt["announcement"]["entries"]]

    def test_equal_weights_in_every_round(self) -> None:
        for round_ in SIGNATURES:
            with self.subTest(round=round_):
                self.assertEqual(self.draw("1..17", round_=round_)["announcement"]["round"], round_)

    def test_whole_weights_with_a_common_divisor(self) -> None:
        weights = [str(6 * n) for n in range(1, 13)]
        receipt = self.draw(*"abcdefghijkl", "--weights", *weights, winners=8)
        self.assertEqual(self.column(receipt, "weight"), weights)

    def test_shares_are_not_scaled_again_as_entries_leave(self) -> None:
        # The first entry all but surely leaves first, and the rest then have a common divisor.
        receipt = self.draw(*"abcdefghijk", "--weights", 10**12 + 1, *[5] * 10, winners=10)
        self.assertEqual(self.column(receipt, "weight")[:2], ["1000000000001", "5"])

    def test_fractional_and_zero_weights(self) -> None:
        receipt = self.draw(*"abcdefg", "--weights", 0, "1.5", "3/5", 0, "0.3", 6, 0, winners=3)
        self.assertEqual(self.column(receipt, "weight"), ["0", "3/2", "3/5", "0", "3/10", "6", "0"])

    def test_weights_past_64_bits(self) -> None:
        for base in (2**63, 10**100):
            with self.subTest(base=base):
                receipt = self.draw(*"abcdef", "--weights", *range(base, base + 6), winners=4)
                self.assertGreater(sum(map(int, self.column(receipt, "weight"))), 2**64)

    def test_repeated_lines(self) -> None:
        receipt = self.draw("--from", self.write("list.txt", "Ana\nEva\nAna\nLuis\nAna\nEva\n"))
        self.assertEqual(self.column(receipt, "weight"), ["3", "2", "1"])

    def test_namesakes(self) -> None:
        table = self.write("list.csv", "name,id\nAna,a1\nAna,a2\nEva,e1\nAna,a3\n")
        receipt = self.draw("--from", table, "--header", "--column", "name", "--id-column", "id", winners=3)
        self.assertEqual(len(self.column(receipt, "name")), 4)
        drawn = receipt["winners"] + receipt["reserves"]
        first, second = [entry for entry in drawn if entry["position"] != 3][:2]
        first["position"], second["position"] = second["position"], first["position"]
        self.assertEqual(self.agreed(json.dumps(receipt)), (1, "winners"))

    def test_names_beyond_ascii(self) -> None:
        names = ["Begoña", "李雷", 'Ana "la Roja"', "O'Neil \\ Co", "🎲 Eva", "مريم"]
        receipt = self.draw(*names, "--title", "Sorteo «año» 🎉", winners=5)
        self.assertEqual(self.column(receipt, "name"), names)
        self.assertEqual(self.agreed(json.dumps(receipt, ensure_ascii=True, sort_keys=True))[0], 0)

    def test_one_entry(self) -> None:
        self.assertEqual(self.draw("Ana", winners=1, reserves=0)["winners"], [{"position": 1, "name": "Ana"}])

    def test_everyone_drawn(self) -> None:
        receipt = self.draw("1..16", winners=16, reserves=0)
        self.assertCountEqual([entry["position"] for entry in receipt["winners"]], range(1, 17))

    def test_several_hash_blocks(self) -> None:
        # Each of these 170 draws reads at least 8 bits, and a block has 256.
        receipt = self.draw("1..300", winners=150, reserves=20)
        self.assertEqual(len({entry["position"] for entry in receipt["winners"] + receipt["reserves"]}), 170)

    def test_the_sample(self) -> None:
        self.assertEqual(self.agreed(SAMPLE.read_text(encoding="utf-8"))[0], 0)

    def test_the_example_in_the_specification(self) -> None:
        status, answer = self.agreed(EXAMPLE)
        self.assertEqual((status, answer["winners"], answer["reserves"]), (0, ["José Luis", "Eva"], ["Ana"]))


class TamperedReceipts(Case):
    receipt = json.loads(EXAMPLE)
    announcement = receipt["announcement"]

    def refused(self, verdict: Verdict, *contents: str) -> None:
        for number, content in enumerate(contents, 1):
            with self.subTest(case=number):
                self.assertEqual(self.agreed(content), verdict)

    def test_list(self) -> None:
        entries = self.announcement["entries"]
        self.refused(
            (1, "list"),
            EXAMPLE.replace("Marta", "Berta"),
            EXAMPLE.replace("é", "e\u0301"),
            *(EXAMPLE.replace('"6"', f'"{w}"') for w in ("7", "06", "12/2", "6/1", "6/0", "-6", "6.0", "")),
            *(edited(entries=other) for other in (entries[::-1], entries[:-1], entries * 2)),
            edited(entries=[]),
            edited(title="Autumn raffle"),
            edited(winner_count=1, reserve_count=2),
            edited(winner_count=0),
            edited(reserve_count=0),
            edited(reserve_count=2**64 - 1),
            *(edited(salt=salt) for salt in ("0" * 64, "salt", self.announcement["salt"].upper())),
            edited(terms_hash="0" * 64),
        )

    def test_round(self) -> None:
        self.refused(
            (1, "round"),
            *(edited(round=round_) for round_ in (0, 1001, 83_892_653_813, 2**64 - 1)),
            edited(round=1, time="2023-08-23T15:09:27Z", signature=SIGNATURES[1]),
            edited(time="2023-08-23T15:59:27Z"),
            edited(time="2023-08-23T15:59:24+00:00"),
            edited(chain_hash="0" * 64),
            edited(commitment="0" * 64),
        )

    def test_commitment(self) -> None:
        self.assertEqual(self.agreed(EXAMPLE, "0" * 64), (1, "commitment"))
        self.assertEqual(self.agreed(EXAMPLE, self.announcement["commitment"].upper())[0], 0)

    def test_signature(self) -> None:
        real = SIGNATURES[1000]
        negated, infinity, outside_subgroup = "94" + real[2:], "c0" + "0" * 94, "80" + "0" * 94
        wrong = (SIGNATURES[42], negated, infinity, outside_subgroup, real[:94], real.upper(), "")
        self.refused((1, "signature"), *(edited(signature=signature) for signature in wrong))

    def test_signature_that_only_the_subgroup_check_refuses(self) -> None:
        # The real signature plus the point (0, 2), of order 3, which leaves the pairing as it was.
        shifted = ("abbaa2cd356c8b543308abe2c07d92facb092294f841b0c2"
                   "95786b635167aba148d4e2e86fedf3cf2c04c43b68a5aaee")
        self.assertEqual(self.agreed(edited(signature=shifted)), (1, "signature"))

    def test_winners_and_reserves(self) -> None:
        winners, reserves = self.receipt["winners"], self.receipt["reserves"]
        self.refused(
            (1, "winners"),
            edited(winners=winners[::-1]),
            edited(winners=[winners[0], {"position": 2, "name": "Marta"}]),
            edited(winners=[winners[0], {"position": 0, "name": "Eva"}]),
            edited(winners=winners + reserves, reserves=[]),
            edited(reserves=[{"position": 4, "name": "Marta"}]),
            edited(reserves=[]),
        )

    def test_the_first_check_to_fail_names_the_part(self) -> None:
        self.assertEqual(self.agreed(edited(round=0, title="")), (1, "round"))
        self.assertEqual(self.agreed(edited(title="", time="")), (1, "list"))
        self.assertEqual(self.agreed(edited(time=""), "0" * 64), (1, "round"))
        self.assertEqual(self.agreed(edited(signature=""), "0" * 64), (1, "commitment"))
        self.assertEqual(self.agreed(edited(signature="", winners=[])), (1, "signature"))

    def test_unknown_missing_and_duplicate_fields(self) -> None:
        for field in ('"version": 1,', '"round": 1000,', '"position":3,', '"name":"Marta",'):
            with self.subTest(field=field):
                others = (field + '"note": "",', "", field * 2)
                self.refused(NOT_A_RECEIPT, *(EXAMPLE.replace(field, other, 1) for other in others))

    def test_types_formats_and_versions(self) -> None:
        self.refused(
            NOT_A_RECEIPT,
            *(edited(round=round_) for round_ in ("1000", 1000.0, -1, 2**64, None)),
            *(edited(version=version) for version in (2, 1.0, True)),
            edited(format="tirada-announcement"),
            edited(announcement={**self.announcement, "version": 2}),
            edited(title="\ud800"),
            EXAMPLE.replace('"6"', "6"),
        )

    def test_other_files(self) -> None:
        self.refused(NOT_A_RECEIPT, "", "Ana\n", "[]", "[" * 200_000, EXAMPLE[:-9], EXAMPLE * 2,
                     json.dumps(self.announcement))


class CommandLine(Case):
    def test_a_receipt_that_holds(self) -> None:
        done = run(sys.executable, verify_receipt.__file__, SAMPLE)
        self.assertEqual((done.returncode, json.loads(done.stdout)), program_verdict(SAMPLE))
        self.assertEqual(done.stderr, "")

    def test_a_check_that_fails(self) -> None:
        done = run(sys.executable, verify_receipt.__file__, SAMPLE, "0" * 64)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (1, "", "commitment\n"))

    def test_files_that_cannot_be_read(self) -> None:
        binary = self.folder / "binary.json"
        binary.write_bytes(b"\xff\x00\x80")
        for path in (self.folder / "missing.json", self.folder, binary):
            with self.subTest(path=path):
                self.assertEqual(script_verdict(path), NOT_A_RECEIPT)
