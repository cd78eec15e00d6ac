"""The drill's off-site store: SeaweedFS in the node's network, with its files outside the node."""

import json
import subprocess

from tests.pods.cluster import NODE_ADDRESS
from tests.pods.programs import conda_program
from tests.support import eventually, run

ACCESS_KEY, SECRET_KEY = "drill", "a-made-up-secret-key"
PORT = 8333
BUCKETS = ("backups", "states")


class Store:
    """It must be stopped before the node is, whose network it is in."""

    def __init__(self, machine, folder, local_port):
        self._machine, self._folder, self._local_port = machine, folder, local_port
        self._process = None
        self._new = True
        (folder / "data").mkdir(parents=True)
        credentials = [{"accessKey": ACCESS_KEY, "secretKey": SECRET_KEY}]
        identity = {"name": "drill", "credentials": credentials, "actions": ["Admin", "Read", "List", "Write"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))

    def start(self):
        """Start the server, and lead the local port to it. `wait` returns once it works."""
        options = (
            *(f"-ip={NODE_ADDRESS}", "-dir=data", "-s3", f"-s3.port={PORT}", "-s3.config=s3.json"),
            *("-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock", "-s3.port.iceberg=0"),
            *("-master.volumeSizeLimitMB=256", "-master.electionTimeout=1s", "-master.telemetry=false"),
            *("-volume.max=64", "-volume.minFreeSpace=0", "-volume.preStopSeconds=0"),
        )
        with (self._folder / "log").open("a") as log:
            command = [*self._machine.in_network(), conda_program("weed"), "server", *options]
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        self._machine.relay(NODE_ADDRESS, PORT, self._local_port)

    def wait(self):
        eventually(lambda: self._answers(8888, "/") and self._answers(PORT, "/healthz"))
        eventually(lambda: self._answers(9333, "/dir/assign"))
        if self._new:
            self._shell("".join(f"s3.bucket.create -name {bucket}\n" for bucket in BUCKETS))
            self._new = False

    def lose_the_states(self):
        self._shell("fs.rm -r /buckets/states/home\n")
        assert not self._answers(8888, "/buckets/states/home/shop.tfstate")

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _answers(self, port, path):
        assert self._process.poll() is None, (self._folder / "log").read_text()[-3000:]
        fetch = ("timeout", "5", "wget", "-qO", "/dev/null", f"http://{NODE_ADDRESS}:{port}{path}")
        return run(*self._machine.inside(), *fetch, check=False).returncode == 0

    def _shell(self, commands):
        command = [*self._machine.in_network(), conda_program("weed"), "shell", f"-master={NODE_ADDRESS}:9333"]
        subprocess.run(command, input=commands, text=True, cwd=self._folder, check=True, timeout=120)
