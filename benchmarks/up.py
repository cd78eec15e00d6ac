"""Times `homelab up` on a sandbox: a first deploy, a run with nothing to do, and a run after one edit.

Run it after `. scripts/activate`, on an idle machine: python benchmarks/up.py [--stacks 150] [--cdktf]
"""

import argparse
import contextlib
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from cdktf_homelab.objects.conversion import to_manifest
from cdktf_homelab.terraform.documents import resources_of
from cdktf_homelab.testing import Sandbox

PROGRAM = """
from pathlib import Path
from cdktf import App
from cdktf_homelab import AppStack, Deployment, Site

app = App()
site = Site(app, "bench", kubeconfig="unused")
for number in range(int(Path("stacks").read_text())):
    tag = Path("tag").read_text() if number == 0 else "1"
    env = {f"SETTING_{index}": str(index) for index in range(10)}
    stack = AppStack(site, f"app{number}")
    Deployment(stack, "web", image=f"ghcr.io/example/web:{tag}", port=80, env=env).expose()
app.synth()
"""
UP = (sys.executable, "-m", "cdktf_homelab.cli", "up", "--yes")


class Site:
    """A project on a sandbox of its own."""

    def __init__(self, folder: Path, sandbox: Sandbox, stacks: int) -> None:
        self.folder, self.env = folder, os.environ | sandbox.env
        self.write("main.py", PROGRAM)
        self.write("cdktf.json", json.dumps({"language": "python", "app": "python main.py", "sendCrashReports": False}))
        self.write("stacks", stacks)
        self.write("tag", 1)

    def write(self, name: str, content: object) -> None:
        (self.folder / name).write_text(str(content))

    def seconds(self, *command: str, allowed: tuple[int, ...] = (0,)) -> float:
        start = time.perf_counter()
        result = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True)
        if result.returncode not in allowed:
            sys.exit(f"{' '.join(command)} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
        return time.perf_counter() - start

    def after_edit(self, *command: str) -> float:
        self.write("tag", time.time_ns())
        return self.seconds(*command)

    def write_manifests(self) -> None:
        manifests = []
        for file in self.folder.glob("cdktf.out/stacks/*/cdk.tf.json"):
            typed = [item for item in resources_of(json.loads(file.read_text())) if item.type != "terraform_data"]
            manifests += [to_manifest(item.type, item.body) for item in typed]
        self.write("objects.json", json.dumps({"apiVersion": "v1", "kind": "List", "items": manifests}))

    def watched(self, *command: str) -> tuple[float, int, float]:
        """The seconds of a run, the peak memory of all but the engine, and the share of processor time beside it."""
        before, start, peak = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter(), 0
        own: dict[int, float] = {}
        process = psutil.Popen(command, cwd=self.folder, env=self.env, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                ours = list(_beside_engine(process))
                peak = max(peak, sum(part.memory_info().rss for part in ours))
                own |= {part.pid: sum(part.cpu_times()[:2]) for part in ours}
            time.sleep(0.25)
        if process.returncode:
            sys.exit(f"{' '.join(command)} exited with {process.returncode}.")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        total = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return time.perf_counter() - start, peak, sum(own.values()) / total


def _beside_engine(process: psutil.Process) -> Iterator[psutil.Process]:
    yield process
    yield from (child for child in process.children(recursive=True) if child.name().startswith(("python", "node")))


@contextlib.contextmanager
def new_site(stacks: int) -> Iterator[Site]:
    with tempfile.TemporaryDirectory(prefix="bench-up-") as folder, Sandbox() as sandbox:
        yield Site(Path(folder), sandbox, stacks)


def row(label: str, figure: str, target: str = "") -> None:
    print(f"| {label} | {figure} | {target} |", flush=True)


def first_deploys(stacks: int) -> None:
    with new_site(stacks) as site:
        row(f"First deploy of {stacks}, `homelab up`", f"{site.seconds(*UP):.0f} s")
    with new_site(stacks) as site:
        row("The same with `cdktf deploy '*'`", f"{site.seconds('cdktf', 'deploy', '*', '--auto-approve'):.0f} s")


def later_runs(stacks: int, rounds: int) -> None:
    with new_site(stacks) as site:
        first, first_memory, share = site.watched(*UP)
        row(
            f"First deploy of {stacks}",
            f"{first:.0f} s, of which {share:.0%} of the processor time is not the engine's",
        )
        full, full_memory, _ = site.watched(*UP, "--full")
        row("Planning them all, with `--full`", f"{full:.0f} s")
        idle = statistics.median(site.seconds(*UP) for _ in range(rounds))
        row("With nothing to do", f"{idle:.1f} s, {full / idle:.0f} times as fast", "20 times or more")
        site.write_manifests()
        diff = statistics.median(
            site.seconds("kubectl", "diff", "-f", "objects.json", allowed=(0, 1)) for _ in range(rounds)
        )
        row("`kubectl diff` on the same objects", f"{diff:.1f} s", "Slower than that")
        edits = [(site.after_edit(*UP), site.after_edit(*UP, "app0")) for _ in range(rounds)]
        everything, alone = (statistics.median(times) for times in zip(*edits, strict=True))
        row("After one edit, that stack alone", f"{alone:.1f} s")
        row("After one edit, the whole site", f"{everything:.1f} s, {everything / alone:.2f} times that", "1.5 or less")
        site.seconds(*UP)
        memory = max(first_memory, full_memory, site.watched(*UP)[1])
        row("Peak memory beside the engine's", f"{memory / 1e6:.0f} MB", "Under 500 MB")
        patterns = [f"app{number}" for number in range(stacks // 5)]
        fewer = statistics.median(site.seconds(*UP, *patterns) for _ in range(rounds))
        row("With nothing to do, five times the stacks", f"{idle / fewer:.1f} times the time", "5 or less")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stacks", type=int, default=150)
    parser.add_argument("--rounds", type=int, default=3, help="how often to time each short run")
    parser.add_argument("--cdktf", action="store_true", help="only compare a first deploy with cdktf's")
    options = parser.parse_args()
    print("| Run | Measured | Target |\n| --- | --- | --- |")
    first_deploys(options.stacks) if options.cdktf else later_runs(options.stacks, options.rounds)


main()
