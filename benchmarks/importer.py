"""Times `homelab import` of 300 workloads in 30 namespaces against `import cdktf`.

Run it with: python -m benchmarks.importer
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ruamel.yaml import YAML

from tests.importer import generated

ROUNDS = 3


def measure(*arguments: str | Path) -> tuple[float, float]:
    """The wall time and the CPU time of a Python command."""
    start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - start, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yaml = YAML(typ="safe")
        yaml.version = (1, 1)  # As Kubernetes reads it, so that "yes" gets its quotes.
        for number in range(30):
            yaml.dump_all(generated.objects(number, 10, f"app{number}"), folder / f"app{number}.yaml")
        command = ("-m", "cdktf_homelab.cli", "import", "--file", folder, "--output", folder / "stacks", "--force")
        rounds = [(*measure("-c", "import cdktf"), *measure(*command)) for _ in range(ROUNDS)]
    base_wall, base_cpu, wall, cpu = (statistics.median(times) for times in zip(*rounds, strict=True))
    print("| Time | `import cdktf` | `homelab import` | Ratio | Target |\n| --- | --- | --- | --- | --- |")
    print(f"| Wall | {base_wall:.2f} s | {wall:.2f} s | {wall / base_wall:.1f} | 30 or less |")
    print(f"| CPU | {base_cpu:.2f} s | {cpu:.2f} s | {cpu / base_cpu:.1f} | |")


main()
