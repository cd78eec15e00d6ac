"""Times the check for tools, with all of them in place. Run it after `. scripts/activate`.

Each round is a new process. It times importing the toolchain, finding every program, the providers of one stack, and
the environment of `homelab run`, which together are more than any one command asks for.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from cdktf_homelab.toolchain.pins import pins

ROUNDS = 21
PROGRAM = """
import pathlib, time
import cdktf_homelab.errors
start, cpu = time.perf_counter(), time.process_time()
from cdktf_homelab import toolchain
for name in toolchain.pins.offered():
    toolchain.program(name)
assert toolchain.provider_settings(pathlib.Path.cwd())
toolchain.environment()
print([1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu)])
"""


def main() -> None:
    required = {pin.name: {"source": pin.provider, "version": pin.version} for pin in pins().values() if pin.provider}
    env = {name: value for name, value in os.environ.items() if name != "TF_CLI_CONFIG_FILE"}
    print("| Tools | Median | Range | Processor time |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as stack:
        Path(stack, "cdk.tf.json").write_text(json.dumps({"terraform": {"required_providers": required}}))
        for label, path in (("From the cache", stack), ("The user's own", os.environ["PATH"])):
            command = [sys.executable, "-c", PROGRAM]
            rounds = [subprocess.check_output(command, cwd=stack, env=env | {"PATH": path}) for _ in range(ROUNDS + 1)]
            times, cpu = zip(*map(json.loads, rounds[1:]), strict=True)  # The first may fetch.
            spread = f"{min(times):.0f} to {max(times):.0f} ms"
            print(f"| {label} | {statistics.median(times):.0f} ms | {spread} | {statistics.median(cpu):.0f} ms |")


main()
