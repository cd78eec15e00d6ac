"""A mock of the calls that the Proxmox provider makes for our VMs, over HTTPS on loopback."""

import contextlib
import json
import re
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support import run

_TASK = "UPID:pve1:00000001:00000001:00000001:task:100:root@pam:"
_NUMBERS = ("cores", "sockets", "cpuunits", "cpulimit", "vcpus", "acpi", "numa", "onboot", "tablet", "protection")


class Proxmox:
    """As in Proxmox, the configuration reads back with its pending changes, and a VM takes them on when it starts."""

    def __init__(self):
        self.endpoint, self.files, self.configs, self.running, self.journal = "", [], {}, {}, []
        self._ids = iter(range(100, 1000))

    def id_of(self, name):
        return next(id_ for id_, config in self.configs.items() if config["name"] == name)

    def answer(self, method, path, form):
        match [method, *path.split("/")[3:]]:
            case ["GET", "version"]:
                return {"release": "8.4", "version": "8.4.1", "repoid": "0"}
            case ["GET", "cluster", "nextid"]:
                return str(next(self._ids))
            case ["GET", "cluster", "resources"]:
                return [{"id": f"qemu/{id_}", "type": "qemu", "node": "pve1", "vmid": int(id_)} for id_ in self.configs]
            case ["GET", "pools"]:
                return []
            case ["GET", "nodes", _, "tasks", _, what]:
                return {"status": "stopped", "exitstatus": "OK"} if what == "status" else []
            case ["GET", "nodes", _, "query-url-metadata"]:
                return {"filename": "image.qcow2", "size": 1}
            case ["POST", "nodes", _, "storage", store, "download-url"]:
                self.files.append({"volid": f"{store}:import/{form['filename']}", "content": "import", "size": 1})
                return _TASK
            case ["GET", "nodes", _, "storage", _, "content", *volume]:
                return {"format": "raw", "path": "/dev/disk", "size": 1} if volume else self.files
            case ["POST", "nodes", _, "qemu"]:
                self._configure(form.pop("vmid"), form)
                return _TASK
            case [_, "nodes", _, "qemu", id_, *call]:
                return self._on_vm(id_, f"{method} {'/'.join(call)}", form)
        raise LookupError(f"{method} {path}")

    def _on_vm(self, id_, call, form):
        config = self.configs[id_]
        match call:
            case "GET config":
                return config
            case "GET status/current":
                return {"status": "running" if id_ in self.running else "stopped", "vmid": int(id_)}
            case "PUT config" | "POST config":
                self._configure(id_, form)
            case "PUT resize":
                size = f"{int(form['size']) >> 30}G"
                config[form["disk"]] = re.sub(r"size=\w+", f"size={size}", config[form["disk"]])
                self.journal.append(f"grow {config['name']} {form['disk']} {size}")
            case "POST status/start":
                self.running[id_] = dict(config)
                self.journal.append(f"start {config['name']}")
            case "POST status/shutdown" | "POST status/stop":
                del self.running[id_]
                self.journal.append(f"{call.partition('/')[2]} {config['name']}")
            case _:
                raise LookupError(call)
        return _TASK

    def _configure(self, id_, form):
        config = self.configs.setdefault(id_, {})
        for key in form.pop("delete", "").split(","):
            config.pop(key, None)
        for key, value in form.items():
            if re.fullmatch(r"(scsi|virtio|ide)\d+", key):
                value = _drive(id_, key, value, config.get(key))
            config[key] = int(value) if key in _NUMBERS else value


def _drive(id_, slot, text, earlier):
    """Make the volume that `store:GIB` or `store:cloudinit` asks for."""
    file, *options = text.removeprefix("file=").split(",")
    store, _, wanted = file.partition(":")
    if wanted == "cloudinit":
        return f"{store}:vm-{id_}-cloudinit,media=cdrom"
    size = re.search(r"size=\w+", earlier)[0] if earlier else f"size={int(wanted) or 1}G"
    kept = [option for option in options if not option.startswith(("size=", "import-from="))]
    return ",".join([f"{store}:vm-{id_}-disk-{slot}", *kept, size])


@contextlib.contextmanager
def running_proxmox(folder):
    """Serve the mock. Its clients must trust `folder/proxmox.pem`."""
    proxmox, certificate, key = Proxmox(), folder / "proxmox.pem", folder / "proxmox.key"
    names = ["-subj", "/CN=pve1", "-addext", "subjectAltName=IP:127.0.0.1"]
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, "-out", certificate, "-keyout", key)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            form = dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
            try:
                status, data = 200, proxmox.answer(self.command, urlsplit(self.path).path, form)
            except LookupError as unknown:
                status, data = 400, None
                proxmox.journal.append(f"unknown call {unknown}")
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps({"data": data}).encode())

        do_POST = do_PUT = do_GET

        def log_message(self, *_):
            pass

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        proxmox.endpoint = f"https://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield proxmox
        finally:
            server.shutdown()
