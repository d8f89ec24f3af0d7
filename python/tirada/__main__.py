"""The `tirada` command."""

import signal
import sys

from ._native import command


def main() -> int:
    # Python's own handler would only note a Ctrl-C, and act on it once the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return command(["tirada", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
