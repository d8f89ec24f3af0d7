"""Check the receipt of a public draw, as docs/reference/receipts.md specifies it, without Tirada.

Exits with 0 if it holds, 1 if a check fails, and 2 if the file cannot be read or is not a receipt.
"""

import json
import re
import sys
import time
from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import accumulate, count, islice
from math import gcd, lcm
from pathlib import Path
from typing import Any

from py_ecc.bls.g2_primitives import pubkey_to_G1, signature_to_G2, subgroup_check
from py_ecc.bls.hash_to_curve import hash_to_G1
from py_ecc.optimized_bls12_381.optimized_curve import G2, is_inf
from py_ecc.optimized_bls12_381.optimized_pairing import pairing

CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
KEY = ("83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
       "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a")
DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
GENESIS, LAST_ROUND = 1692803367, 83_892_653_812

# A shape is a type, an exact value, a list of one shape, or an object of shapes.
DRAWN = [{"position": int, "name": str}]
ANNOUNCEMENT = {"format": "tirada-announcement", "version": 1, "commitment": str, "chain_hash": str,
                "round": int, "time": str, "terms_hash": str, "salt": str, "title": str,
                "winner_count": int, "reserve_count": int, "entries": [{"name": str, "weight": str}]}
RECEIPT = {"format": "tirada-receipt", "version": 1, "winners": DRAWN, "reserves": DRAWN,
           "signature": str, "announcement": ANNOUNCEMENT}


class Wrong(Exception):
    """A check failed. The message is the part that is wrong."""


def check(part: str, holds: object) -> None:
    if not holds:
        raise Wrong(part)


def fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, dict):
        return (type(value) is dict and value.keys() == shape.keys()
                and all(fits(value[field], shape[field]) for field in shape))
    if isinstance(shape, list):
        return type(value) is list and all(fits(item, shape[0]) for item in value)
    if shape is int:
        return type(value) is int and 0 <= value < 2**64
    if shape is str:  # JSON can escape half a surrogate pair, which UTF-8 cannot hold.
        return type(value) is str and not re.search("[\ud800-\udfff]", value)
    return type(value) is type(shape) and value == shape


def load(path: str) -> Any:
    # An object that repeats a field is read as None, which fits no shape.
    receipt = json.loads(Path(path).read_text(encoding="utf-8-sig"),
                         object_pairs_hook=lambda p: dict(p) if len(dict(p)) == len(p) else None)
    if not fits(receipt, RECEIPT):
        raise ValueError("its fields are not those of a receipt of version 1")
    return receipt


def u64(n: int) -> bytes:
    return n.to_bytes(8, "big")


def text(s: str) -> bytes:
    return u64(len(s.encode())) + s.encode()


def weight(written: str) -> Fraction:
    check("list", len(written) <= 1000 and re.fullmatch("[0-9]+(/[1-9][0-9]*)?", written))
    value = Fraction(written)
    check("list", str(value) == written)  # Lowest terms, no "/1" and no leading zero.
    return value


@cache
def signed(round_: int, signature: str) -> bool:
    try:  # py_ecc names its decoders for Ethereum, whose keys are in G1 and signatures in G2.
        point = pubkey_to_G1(bytes.fromhex(signature))  # type: ignore[arg-type]
    except ValueError:
        return False
    key = signature_to_G2(bytes.fromhex(KEY))  # type: ignore[arg-type]
    message = hash_to_G1(sha256(u64(round_)).digest(), DOMAIN, sha256)  # type: ignore[arg-type]
    return not is_inf(point) and subgroup_check(point) and pairing(G2, point) == pairing(key, message)


def draw(seed: str, weights: list[Fraction]) -> Iterator[int]:
    """Yield the indexes of the entries, in the order drawn."""
    blocks = (sha256(b"tirada-seed-1" + text(seed) + u64(counter)).digest() for counter in count())
    bits = (bit for block in blocks for byte in block for bit in f"{byte:08b}")
    factor = Fraction(lcm(*(w.denominator for w in weights)), gcd(*(w.numerator for w in weights)))
    shares = [int(w * factor) for w in weights]
    while any(shares):
        ends = list(accumulate(shares))
        x = total = ends[-1]
        while x >= total:
            x = int("0" + "".join(islice(bits, (total - 1).bit_length())), 2)
        index = bisect_right(ends, x)
        shares[index] = 0
        yield index


def verify(receipt: Any, posted: str | None = None) -> dict[str, Any]:
    a, signature = receipt["announcement"], receipt["signature"]
    round_, entries, winners, reserves = a["round"], a["entries"], a["winner_count"], a["reserve_count"]
    check("round", 1 <= round_ <= LAST_ROUND)

    weights = [weight(entry["weight"]) for entry in entries]
    check("list", re.fullmatch("[0-9a-f]{64}", a["salt"]))
    check("list", 1 <= winners and winners + reserves <= sum(w != 0 for w in weights))
    terms = sha256(b"tirada-terms-1" + bytes.fromhex(a["salt"]) + text(a["title"]) + u64(winners)
                   + u64(reserves) + b"".join(text(e["name"]) + text(e["weight"]) for e in entries))
    check("list", a["terms_hash"] == terms.hexdigest())

    due = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(GENESIS + 3 * (round_ - 1)))
    commitment = sha256(b"tirada-commitment-1" + terms.digest() + bytes.fromhex(CHAIN_HASH) + u64(round_))
    check("round", (a["chain_hash"], a["time"], a["commitment"]) == (CHAIN_HASH, due, commitment.hexdigest()))
    check("commitment", posted is None or posted.lower() == a["commitment"])
    check("signature", re.fullmatch("[0-9a-f]{96}", signature) and signed(round_, signature))

    order = draw(a["commitment"] + sha256(bytes.fromhex(signature)).hexdigest(), weights)
    drawn = [{"position": i + 1, "name": entries[i]["name"]} for i in islice(order, winners + reserves)]
    check("winners", receipt["winners"] == drawn[:winners] and receipt["reserves"] == drawn[winners:])
    names = [entry["name"] for entry in drawn]
    return {"winners": names[:winners], "reserves": names[winners:],
            "commitment": a["commitment"], "round": round_, "time": due}


def main(arguments: list[str]) -> int:
    if len(arguments) not in (1, 2):
        print("usage: python verify_receipt.py RECEIPT [COMMITMENT]", file=sys.stderr)
        return 2
    # py_ecc raises the limit so far that deeply nested JSON would overflow the stack.
    sys.setrecursionlimit(1000)
    try:
        print(json.dumps(verify(load(arguments[0]), *arguments[1:])))
    except Wrong as part:
        print(part, file=sys.stderr)
        return 1
    except (OSError, ValueError, RecursionError) as error:
        print(f"cannot read a receipt: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
