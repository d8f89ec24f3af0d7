"""Times one cold computation by another engine: `peers.py PEER PROGRAM` prints its CPU seconds.

Start-up and imports are left out. `cargo xtask bench --peers` installs the engines and calls this.
"""

import sys
import time
from typing import Any

IMPORTS: dict[str, str] = {
    "icepool": "from icepool import Pool, d",
    "dyce": "from dyce import P",
    "flint": "from flint import fmpz_poly",
}


def seconds(peer: str, program: str) -> float:
    names: dict[str, Any] = {}
    exec(IMPORTS[peer], names)
    code = compile(f"kept = {program}", peer, "exec")
    start = time.process_time()
    exec(code, names)
    return time.process_time() - start


if __name__ == "__main__":
    print(seconds(sys.argv[1], sys.argv[2]))
