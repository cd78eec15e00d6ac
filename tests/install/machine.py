"""A machine with no tools, and a conda channel on loopback for it to fetch from."""

import hashlib
import io
import json
import shutil
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cdktf_homelab.toolchain.pins import platform
from tests.support import ROOT


def no_tools(folder):
    """Variables with which no tool is on PATH or in the cache, and none is fetched."""
    return {"PATH": str(folder), "HOMELAB_CACHE": f"{folder}/cache", "HOMELAB_DOWNLOADS": "off"}


def conda_package(name, version, programs):
    """A conda package of shell scripts."""
    files = {f"bin/{program}": f"#!/bin/sh\n{script}\n" for program, script in programs.items()}
    index = {"name": name, "version": version, "build": "0", "build_number": 0, "subdir": platform(), "depends": []}
    files |= {"info/files": "\n".join(files), "info/index.json": json.dumps(index)}
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
        for path, text in files.items():
            entry = tarfile.TarInfo(path)
            entry.size, entry.mode = len(text), 0o755
            tar.addfile(entry, io.BytesIO(text.encode()))
    return archive.getvalue(), index


class Channel(ThreadingHTTPServer):
    """Serves `files`, and notes each request. While `flowing` is clear, an answer stops halfway."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.requests, self.flowing = {}, [], threading.Event()
        self.flowing.set()
        self.url = f"http://127.0.0.1:{self.server_port}/channel"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Tests kill clients on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.removeprefix("/channel/")
        body = self.server.files.get(path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        if body is not None and self.command == "GET":
            self.wfile.write(body[: len(body) // 2])
            self.server.requests.append(path)
            self.server.flowing.wait()
            self.wfile.write(body[len(body) // 2 :])

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


class Machine:
    """Runs a copy of the library whose lock file names tiny packages, in an empty home."""

    def __init__(self, folder, library, channel):
        self.folder, self.channel = folder, channel
        self.cache = folder / "my home" / ".cache" / "cdktf-homelab"
        self.env = {
            "HOME": str(folder / "my home"),
            "PATH": str(folder / "bin"),
            "PYTHONPATH": str(library),
            "HOMELAB_CONDA_CHANNEL": channel.url,
        }
        (folder / "bin").mkdir()

    def own(self, name, script, folder="bin"):
        """Give the user a program of their own."""
        path = self.folder / folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return str(path)

    def start(self, *arguments, **env):
        """Start Python in a process group of its own."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=self.env | env, text=True, process_group=0, **pipes)

    def python(self, *arguments, stdin="", **env):
        process = self.start(*arguments, **env)
        stdout, stderr = process.communicate(stdin, timeout=300)
        assert "Traceback" not in stderr, stderr
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def homelab(self, *arguments, **options):
        return self.python("-m", "cdktf_homelab.cli", *arguments, **options)

    def cached(self):
        """The names of the pins that are in the cache, whole."""
        return {mark.parent.name.rsplit("-", 2)[0] for mark in self.cache.glob("tools/*/.complete")}


def library_with_tiny_pins(folder):
    """Copy the library, and lock tiny packages in it. Gives the files of their channel."""
    toolchain = shutil.copytree(ROOT / "constructs" / "cdktf_homelab", folder / "cdktf_homelab") / "toolchain"
    lock, files, index = json.loads((toolchain / "conda.lock.json").read_text()), {}, {}
    for pin, program in {"helm": "helm", "talosctl": "talosctl", "opentofu": "tofu", "sops": "sops"}.items():
        name, version = lock[pin]["spec"].split(" ==")
        body, record = conda_package(name, version, {program: f'echo pinned {program} "$@"'})
        file, sha256 = f"{name}-{version}-0.tar.bz2", hashlib.sha256(body).hexdigest()
        files[f"{platform()}/{file}"], index[file] = body, record | {"sha256": sha256}
        # sops stands for any tool on a platform that the lock does not cover.
        lock[pin]["platforms"] = {} if pin == "sops" else {platform(): {f"{platform()}/{file}": sha256}}
    (toolchain / "conda.lock.json").write_text(json.dumps(lock))
    files[f"{platform()}/repodata.json"] = json.dumps({"packages": index}).encode()
    return files | {"noarch/repodata.json": b'{"packages": {}}'}
