"""Times synth against ordinary CDKTF, cdk8s-plus and the floor. Run it with `make bench` on an idle machine."""

import argparse
import contextlib
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).with_name("programs")


@dataclass(frozen=True)
class Case:
    label: str
    program: str
    apps: int
    selection: str = ""
    styles: tuple[str, ...] = ()


FLOOR = Case("import cdktf", "floor", 0)
ONE, MANY, MOST = (Case(f"this library, {n:,}", "library", n) for n in (1, 150, 1500))
SELECTED = Case("this library, 1 of 150", "library", 150, "app75")
ORDINARY_ONE, ORDINARY_MANY = (Case(f"ordinary CDKTF, {n}", "ordinary", n) for n in (1, 150))
CDK8S = [Case(f"cdk8s-plus, {n}", "cdk8s_plus", n) for n in (1, 150)]
IN_NODE = [Case(f"this library, {n}, all using .resource", "library", n, styles=("node",)) for n in (1, 150)]
GROUPED = Case("this library, 150, grouped", "library", 150, styles=("grouped",))
PATCHED = Case("this library, 150, patched", "library", 150, styles=("patched",))
SHARED = Case("this library, 1,500 in one namespace", "library", 1500, styles=("shared",))
FULL_MANY, FULL_MOST = (Case(f"this library, {n:,} full apps", "library", n, styles=("full",)) for n in (150, 1500))
FULL_SHARED = Case("this library, 1,500 full apps in one namespace", "library", 1500, styles=("full", "shared"))
STYLES = [GROUPED, PATCHED, SHARED, FULL_MANY, FULL_MOST, FULL_SHARED]
CASES = [FLOOR, ONE, MANY, MOST, SELECTED, *STYLES, *IN_NODE, ORDINARY_ONE, ORDINARY_MANY, *CDK8S]
RATIOS = [
    ("Ordinary CDKTF to this library, 1 app", ORDINARY_ONE, ONE, "2.7 or more"),
    ("Ordinary CDKTF to this library, 150 apps", ORDINARY_MANY, MANY, "1.8 or more"),
    ("1,500 apps to 150", MOST, MANY, "11 or less, under 1.5 GB"),
    ("1 stack selected from 150 to 1 app", SELECTED, ONE, "1.3 or less"),
    ("150 grouped apps to 150", GROUPED, MANY, "2.5 or less"),
    ("150 patched apps to 150", PATCHED, MANY, "1.3 or less"),
    ("1,500 apps in one namespace to 1,500 in their own", SHARED, MOST, "1.3 or less"),
    ("1,500 full apps to 150", FULL_MOST, FULL_MANY, "11 or less"),
    ("1,500 full apps in one namespace to 1,500 in their own", FULL_SHARED, FULL_MOST, "1.3 or less"),
]


def resident_bytes(pid: int) -> int:
    """The resident memory of a process and all below it, Node included. Zero where there is no /proc."""
    with contextlib.suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(resident_bytes(int(child)) for child in children.split())
    return 0


def run(case: Case, *, watch_memory: bool) -> tuple[float, int]:
    """Seconds and peak bytes of one run in an empty folder."""
    command = [sys.executable, str(PROGRAMS / f"{case.program}.py"), str(case.apps), *case.styles]
    environment = os.environ | {"HOMELAB_STACKS": case.selection, "HOMELAB_SANDBOX": ""}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Each run would compile the modules that have been edited.
    with tempfile.TemporaryDirectory() as folder:
        peak, start = 0, time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment)
        while watch_memory and process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.01)
        if process.wait():
            sys.exit(f"{case.label} failed.")
        return time.perf_counter() - start, peak


def chosen(pattern: str) -> list[Case]:
    """The cases whose labels match, with the floor and what their ratios compare them to."""
    matches = [case for case in CASES if re.search(pattern, case.label)]
    if not matches:
        sys.exit("\n".join([f"No case matches {pattern!r}. They are:", *(case.label for case in CASES)]))
    wanted = {FLOOR, *matches, *(bottom for _, top, bottom, _ in RATIOS if top in matches)}
    return [case for case in CASES if case in wanted]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="timed runs of each case, taken in turn")
    parser.add_argument("--only", default="", metavar="REGEX", help="run the cases whose labels match")
    arguments = parser.parse_args()
    rounds, cases = arguments.rounds, chosen(arguments.only)

    print("Warming caches and measuring memory", file=sys.stderr)
    memory = {case: run(case, watch_memory=True)[1] for case in cases for _ in range(1 + (case.apps <= 1))}
    runs: dict[Case, list[float]] = {case: [] for case in cases}
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for case in cases:
            runs[case].append(run(case, watch_memory=False)[0])
    seconds = {case: statistics.median(times) for case, times in runs.items()}

    print("\n| Program, apps | Median | Range | Times the floor | Peak memory |\n| --- | --- | --- | --- | --- |")
    for case, median in seconds.items():
        spread, ratio = f"{min(runs[case]):.2f} to {max(runs[case]):.2f} s", median / seconds[FLOOR]
        print(f"| {case.label} | {median:.2f} s | {spread} | {ratio:.1f} | {memory[case] / 1e6:.0f} MB |")
    print("\n| Ratio | Measured | Target |\n| --- | --- | --- |")
    for label, top, bottom, target in RATIOS:
        if top in seconds and bottom in seconds:
            print(f"| {label} | {seconds[top] / seconds[bottom]:.2f} | {target} |")


main()
