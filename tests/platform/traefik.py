"""The real Traefik on loopback, reading routes from a sandbox."""

import contextlib
import http.client
import http.server
import json
import os
import socket
import ssl
import subprocess
import threading

from cdktf_homelab import toolchain
from cdktf_homelab.testing.client import Resource
from cdktf_homelab.testing.definitions import stand_in
from tests.support import REAL_CRDS, crd_manifests

GATEWAY_API = "gateway.networking.k8s.io"
# Traefik serves nothing until it can watch all of these.
WATCHED = {
    ("traefik.io", "v1alpha1"): "MiddlewareTCP IngressRouteTCP IngressRouteUDP TLSOption ServersTransport "
    "ServersTransportTCP TLSStore TraefikService",
    (GATEWAY_API, "v1"): "GatewayClass Gateway GRPCRoute TLSRoute BackendTLSPolicy",
    (GATEWAY_API, "v1beta1"): "ReferenceGrant",
}
PLURALS = {"GatewayClass": "gatewayclasses", "BackendTLSPolicy": "backendtlspolicies"}


def definitions():
    """Stand-ins for what Traefik watches, each replaced by the real definition if ../shared/crds has it."""
    found = crd_manifests()
    for (group, version), kinds in WATCHED.items():
        for kind in kinds.split():
            plural = PLURALS.get(kind, f"{kind.lower()}s")
            found.append(stand_in(Resource(kind, group, version, plural, namespaced=kind != "GatewayClass")))
    found += [json.loads(path.read_text()) for path in sorted(REAL_CRDS.glob("gateway/*.json"))]
    return list({manifest["metadata"]["name"]: manifest for manifest in found}.values())


def free_ports(count):
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


@contextlib.contextmanager
def server(answer):
    """Serve `answer(request)`, which gives a status and a text, and yield the port."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            status, text = answer(self)
            self.send_response(status)
            self.send_header("Content-Length", str(len(text)))
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *arguments):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield running.server_port
        finally:
            running.shutdown()


def arguments(values):
    """The flags that the chart renders from these values, with every address on loopback."""
    providers = values["providers"]
    flags = [
        "--global.checkNewVersion=false",
        "--log.noColor",
        "--providers.kubernetesingress",
        "--providers.kubernetescrd",
        f"--providers.kubernetescrd.allowCrossNamespace={providers['kubernetesCRD']['allowCrossNamespace']}",
    ]
    if providers["kubernetesGateway"]["enabled"]:
        flags.append("--providers.kubernetesgateway")
    for name in ("websecure", "internal"):
        port = values["ports"][name]
        flags += [
            f"--entryPoints.{name}.address=127.0.0.1:{port['port']}/tcp",
            f"--entryPoints.{name}.asDefault={port.get('asDefault', False)}",
            f"--entryPoints.{name}.http.tls=true",
        ]
    return flags


@contextlib.contextmanager
def traefik(sandbox, values, log):
    environment = {"PATH": os.environ["PATH"], "KUBECONFIG": str(sandbox.kubeconfig)}
    command = [toolchain.program("traefik"), *arguments(values)]
    with log.open("w") as output, subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process:
        try:
            yield
        finally:
            process.kill()
            print(log.read_text()[-2000:])


def get(port, host, path="/", certificate=None, **headers):
    """The status, text and headers of an HTTPS request. With a `certificate`, the server must present that one."""
    context = ssl.create_default_context(cadata=certificate)
    if certificate is None:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    connection = http.client.HTTPConnection(host, timeout=60)
    try:
        connection.sock = context.wrap_socket(socket.create_connection(("127.0.0.1", port), 60), server_hostname=host)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers
    except OSError as error:
        return 0, str(error), {}
    finally:
        connection.close()
