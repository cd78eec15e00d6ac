"""The drill's off-site store: SeaweedFS in the node's network, with its files outside the node."""

import json
import secrets
import subprocess
from pathlib import Path

from tests.pods import images
from tests.pods.cluster import NODE_ADDRESS
from tests.pods.programs import conda_program, libraries, machine_program
from tests.support import eventually, run

ACCESS_KEY, SECRET_KEY = "drill", "a-made-up-secret-key"
PORT = 8333
BUCKETS = ("backups", "states")


def load_restic(pods):
    """Put the image of the backup containers on the node."""
    flock = machine_program("flock")  # The busybox of restic's own image has it, and Debian's does not.
    extras = {"/bin/flock": flock}
    for library in libraries([flock]):
        extras |= {f"/lib64/{library.name}": library, f"/lib/{library.name}": library}
    pods.load(images.build("restic", files=extras), "docker.io/restic/restic:0.18.1")


class Store:
    """It must be stopped before the node is, whose network it is in."""

    def __init__(self, machine, folder, local_port):
        self._machine, self._folder, self._local_port = machine, folder, local_port
        self._process = None
        self._new = True
        # SeaweedFS names a socket in /tmp after each gRPC port, which is 10000 higher, so two drills must share none.
        first = 20000 + 4 * secrets.randbelow(500)
        self._ports = {name: first + place for place, name in enumerate(("master", "volume", "filer", "s3"))}
        (folder / "data").mkdir(parents=True)
        credentials = [{"accessKey": ACCESS_KEY, "secretKey": SECRET_KEY}]
        identity = {"name": "drill", "credentials": credentials, "actions": ["Admin", "Read", "List", "Write"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))

    def start(self):
        """Start the server, and lead the local port to it. `wait` returns once it works."""
        options = (
            *(f"-ip={NODE_ADDRESS}", "-dir=data", "-s3", f"-s3.port={PORT}", "-s3.config=s3.json"),
            *(f"-{name}.port={self._ports[name]}" for name in ("master", "volume", "filer")),
            f"-s3.port.grpc={self._ports['s3'] + 10000}",
            *("-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock", "-s3.port.iceberg=0"),
            *("-master.volumeSizeLimitMB=256", "-master.electionTimeout=1s", "-master.telemetry=false"),
            *("-volume.max=64", "-volume.minFreeSpace=0", "-volume.preStopSeconds=0"),
        )
        with (self._folder / "log").open("a") as log:
            command = [*self._machine.in_network(), conda_program("weed"), "server", *options]
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        self._machine.relay(NODE_ADDRESS, PORT, self._local_port)

    def wait(self):
        eventually(lambda: self._answers(self._ports["filer"], "/") and self._answers(PORT, "/healthz"))
        eventually(lambda: self._answers(self._ports["master"], "/dir/assign"))
        if self._new:
            self._shell("".join(f"s3.bucket.create -name {bucket}\n" for bucket in BUCKETS))
            self._new = False

    def lose_the_states(self):
        state = self._ports["filer"], "/buckets/states/home/shop.tfstate"
        assert self._answers(*state)
        self._shell("fs.rm -r /buckets/states/home\n")
        assert not self._answers(*state)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None
        for name, port in self._ports.items():
            Path(f"/tmp/seaweedfs-{name}-grpc-{port + 10000}.sock").unlink(missing_ok=True)

    def _answers(self, port, path):
        assert self._process.poll() is None, (self._folder / "log").read_text()[-3000:]
        fetch = ("timeout", "5", "wget", "-qO", "/dev/null", f"http://{NODE_ADDRESS}:{port}{path}")
        return run(*self._machine.inside(), *fetch, check=False).returncode == 0

    def _shell(self, commands):
        master = f"-master={NODE_ADDRESS}:{self._ports['master']}"
        command = [*self._machine.in_network(), conda_program("weed"), "shell", master]
        subprocess.run(command, input=commands, text=True, cwd=self._folder, check=True, timeout=120)
