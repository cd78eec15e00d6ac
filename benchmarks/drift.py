"""Times `homelab drift` against a serial loop of `tofu plan`, on apps deployed to a sandbox.

Run it after `. scripts/activate`. Both sides start from initialized stacks, and both times include one synth.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cdktf_homelab.deploy.engine import Engine
from cdktf_homelab.deploy.scheduler import workers
from cdktf_homelab.testing import Sandbox

PROGRAM = """
from cdktf import App
from cdktf_homelab import AppStack, Deployment, Site

app = App()
site = Site(app, "bench", kubeconfig="unused")
for number in range({apps}):
    env = {{f"SETTING_{{index}}": str(index) for index in range(10)}}
    Deployment(AppStack(site, f"app-{{number}}"), "web", image="ghcr.io/example/web:1.0.0", port=80, env=env).expose()
app.synth()
"""


def main() -> None:
    """Deploy the apps, then time each way of checking them, in turn."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--apps", type=int, default=30, help="how many apps (default 30)")
    parser.add_argument("--rounds", type=int, default=3, help="how often to time each way (default 3)")
    options = parser.parse_args()
    engine, homelab = Engine.find().binary, [sys.executable, "-m", "cdktf_homelab.cli"]
    with tempfile.TemporaryDirectory(prefix="bench-drift-") as name, Sandbox() as sandbox:
        folder = Path(name)
        (folder / "main.py").write_text(PROGRAM.format(apps=options.apps))
        (folder / "cdktf.json").write_text(json.dumps({"language": "python", "app": "python main.py"}))
        env = {**os.environ, **sandbox.env, "TF_DATA_DIR": ".terraform"}

        def timed(*commands: list[str]) -> float:
            start = time.perf_counter()
            for command in commands:
                result = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
                if result.returncode:
                    sys.exit(f"{' '.join(command)} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
            return time.perf_counter() - start

        print(f"{options.apps} apps, {os.cpu_count()} processors, {Path(engine).name}", flush=True)
        print(f"homelab up from nothing: {timed([*homelab, 'up', '--yes']):.1f} s", flush=True)
        stacks = sorted(folder.glob("cdktf.out/stacks/*"))
        plans = [[engine, f"-chdir={stack}", "plan", "-detailed-exitcode", "-input=false"] for stack in stacks]
        ways = {
            "serial loop of plans": [[sys.executable, "main.py"], *plans],
            f"homelab drift, {workers(None)} at a time": [[*homelab, "drift"]],
        }
        rounds = [{way: timed(*commands) for way, commands in ways.items()} for _ in range(options.rounds)]
    times = {way: [one[way] for one in rounds] for way in ways}
    for way, seconds in times.items():
        print(f"{way}: median {statistics.median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f})")
    serial, parallel = map(statistics.median, times.values())
    print(f"homelab drift is {serial / parallel:.2f} times as fast")


if __name__ == "__main__":
    main()
