"""Looks in a file for the excerpt on standard input: excerpt.py LINE FILE

LINE is where the excerpt's block opens in its page. If it is not found, this says why and exits with 1.
"""

import difflib
import itertools
import sys
from pathlib import Path


def difference(run, windows):
    closest = difflib.get_close_matches("\n".join(run), map("\n".join, windows), n=1, cutoff=0)
    lines = difflib.unified_diff(run, "".join(closest).splitlines(), "shown", "printed", lineterm="")
    return "\n".join(lines)


def fault_in(excerpt, printed):
    if not printed:
        return "no command above it printed anything. If it is not output, mark it untested."
    groups = itertools.groupby(excerpt, lambda line: line.strip() == "...")
    runs = [list(run) for is_gap, run in groups if not is_gap]
    if not any(map(any, runs)):
        return "it shows nothing."
    for run in runs:
        windows = [printed[start : start + len(run)] for start in range(len(printed))]
        if run not in windows:
            return "the output differs.\n" + difference(run, windows)
        printed = printed[windows.index(run) + len(run) :]
    return None


def main(line, file):
    fault = fault_in(sys.stdin.read().splitlines(), Path(file).read_text().splitlines())
    if fault:
        print(f"Line {line}: {fault}")
    return 1 if fault else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
