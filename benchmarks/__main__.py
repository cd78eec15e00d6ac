"""Times synth against ordinary CDKTF, cdk8s-plus and the floor. Run it with `make bench` on an idle machine."""

import argparse
import contextlib
import os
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
    in_node: bool = False


FLOOR = Case("import cdktf", "floor", 0)
ONE, MANY, MOST = (Case(f"this library, {n:,}", "library", n) for n in (1, 150, 1500))
SELECTED = Case("this library, 1 of 150", "library", 150, "app75")
ORDINARY_ONE, ORDINARY_MANY = (Case(f"ordinary CDKTF, {n}", "ordinary", n) for n in (1, 150))
CDK8S = [Case(f"cdk8s-plus, {n}", "cdk8s_plus", n) for n in (1, 150)]
IN_NODE = [Case(f"this library, {n}, all using .resource", "library", n, in_node=True) for n in (1, 150)]
CASES = [FLOOR, ONE, MANY, MOST, SELECTED, *IN_NODE, ORDINARY_ONE, ORDINARY_MANY, *CDK8S]


def resident_bytes(pid: int) -> int:
    """The resident memory of a process and all below it, Node included. Zero where there is no /proc."""
    with contextlib.suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(resident_bytes(int(child)) for child in children.split())
    return 0


def run(case: Case, *, watch_memory: bool) -> tuple[float, int]:
    """Seconds and peak bytes of one run in an empty folder."""
    command = [sys.executable, str(PROGRAMS / f"{case.program}.py"), str(case.apps), *["node"] * case.in_node]
    environment = os.environ | {"HOMELAB_STACKS": case.selection, "HOMELAB_SANDBOX": ""}
    with tempfile.TemporaryDirectory() as folder:
        peak, start = 0, time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment)
        while watch_memory and process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.01)
        if process.wait():
            sys.exit(f"{case.label} failed.")
        return time.perf_counter() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="timed runs of each case, taken in turn")
    rounds = parser.parse_args().rounds

    print("Warming caches and measuring memory", file=sys.stderr)
    memory = {case: run(case, watch_memory=True)[1] for case in CASES for _ in range(1 + (case.apps <= 1))}
    runs: dict[Case, list[float]] = {case: [] for case in CASES}
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for case in CASES:
            runs[case].append(run(case, watch_memory=False)[0])
    seconds = {case: statistics.median(times) for case, times in runs.items()}

    print("\n| Program, apps | Median | Range | Times the floor | Peak memory |\n| --- | --- | --- | --- | --- |")
    for case, median in seconds.items():
        spread, ratio = f"{min(runs[case]):.2f} to {max(runs[case]):.2f} s", median / seconds[FLOOR]
        print(f"| {case.label} | {median:.2f} s | {spread} | {ratio:.1f} | {memory[case] / 1e6:.0f} MB |")
    print("\n| Ratio | Measured | Target |\n| --- | --- | --- |")
    for label, top, bottom, target in (
        ("Ordinary CDKTF to this library, 1 app", ORDINARY_ONE, ONE, "2.7 or more"),
        ("Ordinary CDKTF to this library, 150 apps", ORDINARY_MANY, MANY, "1.8 or more"),
        ("1,500 apps to 150", MOST, MANY, "11 or less, under 1.5 GB"),
        ("1 stack selected from 150 to 1 app", SELECTED, ONE, "1.3 or less"),
    ):
        print(f"| {label} | {seconds[top] / seconds[bottom]:.2f} | {target} |")


main()
