"""`PodCluster`: a throwaway cluster of one node, on which pods really run."""

import base64
import contextlib
import json
import secrets
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self

from cdktf_homelab.testing import admission
from cdktf_homelab.testing.client import Client, Json, RequestError
from tests.pods import images
from tests.pods.machine import Machine, reserved_port
from tests.pods.programs import UnavailableError, conda_program, machine_program
from tests.support import Project, Result, run

REGISTRY = "localhost:5000"
"""Has no images. A pull from it fails as one with a wrong tag does."""
BUSYBOX = f"{REGISTRY}/busybox:1"
BUSYBOX_2 = f"{REGISTRY}/busybox:2"
NODE_ADDRESS = "10.244.0.1"

_API_PORT = 6443
_PATIENCE = 300
_FREE_VOLUMES = 16
# "local" is the default. "late" binds once a pod needs it, as k3s's local-path does.
_STORAGE_CLASSES = {"local": "Immediate", "late": "WaitForFirstConsumer"}


class PodCluster:
    """A node with kubelet, containerd, DNS and Services, for the length of a `with` block.

    Every pod gets `ndots: 2`, as in the sandbox.
    It ends with this process, however that ends. Entering raises `UnavailableError` if the machine cannot run it.
    """

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as cleanup:
            certificate, key = _certificate()
            token = secrets.token_hex(24)
            self.machine = Machine(
                {
                    "certificate": certificate,
                    "key": key,
                    "tokens.csv": f"{token},admin,admin,system:masters\n",
                    "kubeconfig": _kubeconfig(_API_PORT, certificate, token),
                }
            )
            cleanup.callback(self.machine.remove)
            self._port = cleanup.enter_context(reserved_port())
            self.client = Client(self._port, certificate, token)
            self.kubeconfig = self.machine.folder / "kubeconfig"
            self.kubeconfig.touch(mode=0o600)
            self.kubeconfig.write_text(_kubeconfig(self._port, certificate, token))
            self._images, self._imported = {}, set()
            self.start()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    # The node's life.

    def start(self) -> None:
        """Start the node on its disk, and wait until it takes pods. The kubeconfig stays valid."""
        self.machine.power_on()
        self.machine.relay("127.0.0.1", _API_PORT, self._port)
        self._wait("containerd", lambda: self.on_node("ctr", "version", check=False).returncode == 0)
        self.load(images.build(command=["sh", "-c", "trap exit TERM; sleep inf & wait"]), f"{REGISTRY}/pause:1")
        self.load(images.build(), BUSYBOX, BUSYBOX_2)
        for name, image in list(self._images.items()):
            self.load(image, name)
        self._wait("kube-apiserver", lambda: self.client.request("GET", "/readyz") is not None)
        # After a power cut the old Node would still say that it is ready.
        booted = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        self.machine.proceed()
        for name, binding in _STORAGE_CLASSES.items():
            self.apply(_storage_class(name, binding))
        for manifest in admission.manifests():
            self.apply(manifest)
        self.refill_volumes()
        self._wait("kube-controller-manager", lambda: self.get("ServiceAccount", "default"))
        self._wait("kubelet", lambda: _is_ready(self.get("Node", "node"), since=booted))
        lookup = ("nslookup", "-type=a", "kubernetes.default.svc.cluster.local", NODE_ADDRESS)
        self._wait("coredns", lambda: self.on_node(*lookup, check=False).returncode == 0)
        self._wait("kube-apiserver", lambda: admission.probe(self.client) is None)
        self._wait("kube-proxy", lambda: "10.96.0.1" in self.on_node("nft", "list", "ruleset").stdout)

    def kill(self) -> None:
        """Cut the power. `start` brings the node back with its objects and volumes."""
        self.machine.power_off()

    def start_empty(self) -> None:
        """Lose the cluster, and start a new one behind the same kubeconfig. Loaded images and the node's /mnt stay."""
        self.kill()
        self.machine.erase()
        self._imported.clear()
        self.start()

    @contextlib.contextmanager
    def unreachable(self) -> Iterator[None]:
        """Refuse connections to the API server and to forwarded ports, while the pods run on."""
        self.machine.close_relays()
        try:
            yield
        finally:
            self.machine.relay("127.0.0.1", _API_PORT, self._port)

    def load(self, image: Path, *names: str) -> None:
        """Put an image from `images.build` on the node, under full names such as docker.io/library/postgres:18."""
        if image not in self._imported:
            with image.open("rb") as archive:
                command = [*self.machine.inside(), "ctr", "--namespace=k8s.io", "images", "import", "-"]
                subprocess.run(command, stdin=archive, stdout=subprocess.DEVNULL, check=True)
            self._imported.add(image)
        self.on_node("ctr", "--namespace=k8s.io", "images", "tag", "--force", f"{REGISTRY}/built:{image.name}", *names)
        self._images |= dict.fromkeys(names, image)

    def refill_volumes(self) -> None:
        """Delete the local volumes whose claims are gone, with their files, and make empty ones."""
        volumes = [item for item in self.list("PersistentVolume") if "pool" in item["metadata"].get("labels", {})]
        for volume in volumes:
            if volume["status"]["phase"] == "Released":
                self.delete("PersistentVolume", volume["metadata"]["name"])
                self.on_node("rm", "-rf", volume["spec"]["local"]["path"])
        free = [volume["spec"]["storageClassName"] for volume in volumes if "claimRef" not in volume["spec"]]
        for name in _STORAGE_CLASSES:
            new = [_volume(name) for _ in range(_FREE_VOLUMES - free.count(name))]
            self.on_node("mkdir", "-p", "/var/lib/volumes", *(volume["spec"]["local"]["path"] for volume in new))
            for volume in new:
                self.apply(volume)

    @contextlib.contextmanager
    def tidied(self) -> Iterator[Self]:
        """Delete the namespaces that the block makes. Their volumes are free again for a later block."""
        self.refill_volumes()
        before = {namespace["metadata"]["name"] for namespace in self.list("Namespace")}
        try:
            yield self
        finally:
            if not self.machine.running:
                self.start()
            for name in {namespace["metadata"]["name"] for namespace in self.list("Namespace")} - before:
                self.delete("Namespace", name)

    # Reaching it.

    def project(self, path: Path, program: str, files=None, env=None, **options) -> Project:
        """A project whose program says `Site(..., kubeconfig=os.environ["KUBECONFIG"])`. It is no sandbox."""
        return Project(path, program, files, env={"KUBECONFIG": str(self.kubeconfig), **(env or {})}, **options)

    def get(self, kind: str, name: str, *, namespace: str | None = None) -> Json | None:
        return self.client.find("GET", self.client.resource(kind).path(name, namespace))

    def list(self, kind: str, *, namespace: str | None = None):
        return self.client.request("GET", self.client.resource(kind).path(None, namespace))["items"]

    def apply(self, manifest: Json) -> Json:
        return self.client.apply(manifest)

    def patch(self, kind: str, name: str, patch, *, namespace: str | None = None) -> Json:
        return self.client.patch(self.client.resource(kind).path(name, namespace), patch)

    def delete(self, kind: str, name: str, *, namespace: str | None = None) -> None:
        self.client.find("DELETE", self.client.resource(kind).path(name, namespace))

    def kubectl(self, *arguments: str, check: bool = True) -> Result:
        options = (f"--kubeconfig={self.kubeconfig}", f"--cache-dir={self.machine.folder / 'kubectl'}")
        return run(conda_program("kubectl"), *options, *arguments, check=check)

    def exec(self, namespace: str, target: str, *command: str, check: bool = True) -> str:
        """What a command prints in a pod. `target` is a pod's name, or like `deployment/web`."""
        return self.kubectl("exec", f"--namespace={namespace}", target, "--", *command, check=check).stdout

    def on_node(self, *command: str, check: bool = True) -> Result:
        """Run a busybox command as the node's root."""
        return run(*self.machine.inside(), *command, check=check)

    def forward(self, namespace: str, service: str, port: int | None = None) -> int:
        """A port on 127.0.0.1 that leads to a Service's cluster address, until the node stops."""
        return self.machine.relay(*self._address(namespace, service, port))

    def fetch(self, namespace: str, service: str, path: str = "/", port: int | None = None) -> str | None:
        """The body of an HTTP GET from a Service, or None if that fails."""
        address, port = self._address(namespace, service, port)
        result = self.on_node("timeout", "10", "wget", "-qO-", f"http://{address}:{port}{path}", check=False)
        return None if result.returncode else result.stdout

    def _address(self, namespace, service, port):
        spec = self.get("Service", service, namespace=namespace)["spec"]
        return spec["clusterIP"], port or spec["ports"][0]["port"]

    def _wait(self, server: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            if not self.machine.running:
                raise UnavailableError(f"The node stopped:\n{self.machine.log('boot')}")
            with contextlib.suppress(RequestError):
                if condition():
                    return
            time.sleep(0.2)
        raise UnavailableError(f"{server} did not get ready. Its log ends with:\n{self.machine.log(server)}")


def _is_ready(node, since):
    if node is None or node["spec"].get("taints"):
        return False
    ready = next(condition for condition in node["status"]["conditions"] if condition["type"] == "Ready")
    return ready["status"] == "True" and ready["lastHeartbeatTime"] >= since


def _certificate():
    """A certificate that is its own authority, and its key, which also signs service accounts' tokens."""
    names = f"IP:127.0.0.1,IP:{NODE_ADDRESS},IP:10.96.0.1,DNS:kubernetes.default.svc"
    with tempfile.TemporaryDirectory() as scratch:
        run(
            *(machine_program("openssl"), "req", "-x509", "-subj", "/CN=pods", "-days", "30"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"),
            *("-addext", f"subjectAltName={names}", "-addext", "keyUsage=digitalSignature,keyCertSign"),
            *("-out", "certificate", "-keyout", "key"),
            cwd=Path(scratch),
        )
        return Path(scratch, "certificate").read_text(), Path(scratch, "key").read_text()


def _kubeconfig(port, certificate, token):
    authority = base64.b64encode(certificate.encode()).decode()
    cluster = {"server": f"https://127.0.0.1:{port}", "certificate-authority-data": authority}
    return json.dumps(
        {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "pods", "cluster": cluster}],
            "users": [{"name": "pods", "user": {"token": token}}],
            "contexts": [{"name": "pods", "context": {"cluster": "pods", "user": "pods"}}],
            "current-context": "pods",
        }
    )


def _storage_class(name, binding):
    default = {"storageclass.kubernetes.io/is-default-class": json.dumps(name == "local")}
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": name, "annotations": default},
        "provisioner": "kubernetes.io/no-provisioner",
        "volumeBindingMode": binding,
    }


def _volume(storage_class):
    name = f"{storage_class}-{secrets.token_hex(4)}"
    on_the_node = {"key": "kubernetes.io/hostname", "operator": "In", "values": ["node"]}
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name, "labels": {"pool": storage_class}},
        "spec": {
            "storageClassName": storage_class,
            "capacity": {"storage": "100Gi"},
            "accessModes": ["ReadWriteOnce", "ReadWriteMany", "ReadOnlyMany"],
            "local": {"path": f"/var/lib/volumes/{name}"},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [on_the_node]}]}},
        },
    }
