"""Real servers on loopback, and the little that a test needs to talk to them."""

import contextlib
import http.client
import json
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cdktf_homelab import toolchain
from tests.support import eventually


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def ask(port, path="/", headers=None, *, method="GET", body=None, source="127.0.0.1"):
    """One request. None if nothing listens."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60, source_address=(source, 0))
    with contextlib.closing(connection), contextlib.suppress(ConnectionError):
        connection.request(method, path, None if body is None else json.dumps(body), headers or {})
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    return None


@contextlib.contextmanager
def serving(answer, port=0):
    """The port of a server whose `answer(request)` gives the body of each response."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            content = answer(self)
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen([str(part) for part in command], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def middlewares_of(built):
    """The site's Middlewares, named and spelled as Traefik's file provider takes them."""
    found = {}
    for stack in built.documents:
        for name, manifest in built.manifests(stack, "Middleware").items():
            spec = json.loads(json.dumps(manifest["spec"]))
            if "chain" in spec:
                spec["chain"]["middlewares"] = [
                    "{namespace}-{name}".format(**it) for it in spec["chain"]["middlewares"]
                ]
            found[f"{manifest['metadata']['namespace']}-{name}"] = spec
    return found


def routers_of(built):
    """A router for each Ingress, to a service with the name of its backend."""
    found = {}
    for stack in built.documents:
        for name, ingress in built.resources(stack, "kubernetes_ingress_v1").items():
            [rule] = ingress["spec"]["rule"]
            [path] = rule["http"]["path"]
            chain = ingress["metadata"]["annotations"].get("traefik.ingress.kubernetes.io/router.middlewares", "")
            found[name] = {
                "rule": f"Host(`{rule['host']}`) && PathPrefix(`{path['path']}`)",
                "middlewares": chain.replace("@kubernetescrd", "").replace(",", " ").split(),
                "service": "sign-in" if name == "sign-in" else "app",
            }
    return found


@contextlib.contextmanager
def traefik(folder, built, middlewares, **services):
    """The real Traefik with the plugins and routes of a site, as its port and its process."""
    values, port = built.values("traefik"), free_port()
    backends = {
        name: {"loadBalancer": {"servers": [{"url": f"http://127.0.0.1:{at}"}]}} for name, at in services.items()
    }
    routers = routers_of(built) | {"started": {"rule": "Path(`/started`)", "service": "ping@internal"}}
    routes = {"http": {"routers": routers, "middlewares": middlewares, "services": backends}}
    (folder / "routes.yaml").write_text(json.dumps(routes))
    flags = [f"--entryPoints.web.address=127.0.0.1:{port}", f"--providers.file.filename={folder}/routes.yaml"]
    flags += ["--global.checkNewVersion=false", "--global.sendAnonymousUsage=false", "--ping.manualRouting=true"]
    if trusted := values["ports"]["websecure"].get("forwardedHeaders"):
        flags.append(f"--entryPoints.web.forwardedHeaders.trustedIPs={','.join(trusted['trustedIPs'])}")
    experimental = values.get("experimental", {})
    assert "plugins" not in experimental, "Traefik would download it at each start"
    flags.append(f"--experimental.abortOnPluginFailure={experimental.get('abortOnPluginFailure', False)}")
    for name, plugin in experimental.get("localPlugins", {}).items():
        flags.append(f"--experimental.localPlugins.{name}.moduleName={plugin['moduleName']}")
        for file, text in plugin.get("source", {}).items():
            (folder / plugin["mountPath"][1:]).mkdir(parents=True, exist_ok=True)
            (folder / plugin["mountPath"][1:] / file).write_text(text)
    with running(toolchain.program("traefik"), *flags, cwd=folder) as process:
        eventually(lambda: process.poll() is not None or ((up := ask(port, "/started")) and up.status == 200))
        assert process.poll() is None
        yield port, process
