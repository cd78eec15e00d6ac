"""The constructs that say only the usual forms of their kinds.

These objects are mostly lists that a patch would have to replace whole, which leaves arguments that mean nothing. So an
object that needs such a patch becomes a ``Manifest``.
"""

from __future__ import annotations

from ..objects.kinds import GATEWAY_API
from ..terraform.documents import Json, dig, many, one
from .drafts import Draft, Module
from .source import NONE, Call, Name, unless
from .workloads import workload_with

CUSTOM_VERSIONS = {"ExternalSecret": "external-secrets.io/v1", "HTTPRoute": f"{GATEWAY_API}/v1"}
"""The custom resources that have a construct, and the version that it makes."""
NARROW_KINDS = ("Endpoints", "LimitRange", "NetworkPolicy", *CUSTOM_VERSIONS)
_DNS_CONTROLLER = "external-dns.alpha.kubernetes.io/controller"


def limit_range(module: Module, draft: Draft) -> Call:
    """A ``LimitRange``, less the defaults that follow from its bounds."""
    limit = one(dig(draft.manifest, "spec").get("limits"))
    least, most, limits, requests = (dig(limit, name) for name in ("min", "max", "default", "defaultRequest"))
    return Call(
        "LimitRange",
        default_requests=_beyond(requests, least | limits),
        default_limits=_beyond(limits, most),
        minimum=least,
        maximum=most,
    )


def _beyond(amounts: Json, implied: Json) -> Json:
    return {resource: amount for resource, amount in amounts.items() if amount != implied.get(resource)}


def network_policy(module: Module, draft: Draft) -> Call:
    """A ``NetworkPolicy``. An empty list of traffic is stated, since it allows nothing."""
    spec = draft.manifest["spec"]
    call = Call("NetworkPolicy", target=_pods(module, dig(spec, "podSelector", "matchLabels")))
    for direction, end in (("ingress", "from"), ("egress", "to")):
        if direction.title() in spec["policyTypes"]:
            call.options[direction] = [_traffic(module, rule, end) for rule in many(spec.get(direction))]
    return call


def _pods(module: Module, labels: Json) -> Name | Json:
    workload = workload_with(module, labels)
    return workload.variable if workload else labels


def _traffic(module: Module, rule: Json, end: str) -> Call:
    peer = one(rule.get(end))
    namespace = dig(peer, "namespaceSelector", "matchLabels").get("kubernetes.io/metadata.name")
    ports = [_port(port) for port in many(rule.get("ports"))]
    call = Call("Traffic", namespace=namespace, cidr=dig(peer, "ipBlock").get("cidr"), ports=ports)
    if "podSelector" in peer:  # A workload in place of the labels would also select its namespace.
        labels = dig(peer, "podSelector", "matchLabels")
        call.options = {"pods": _pods(module, labels) if namespace == module.namespace else labels} | call.options
    return call


def _port(port: Json) -> Call | int:
    number = port.get("port")
    if not isinstance(number, int):
        raise LookupError("a number for each port")
    call = Call("Port", number, name=port.get("name"), protocol=port.get("protocol"))
    return call if call.options else number


def endpoints(module: Module, draft: Draft) -> Call:
    """An ``Endpoints``, with its Service if that has the same ports."""
    subset = one(draft.manifest.get("subsets"))
    addresses, ports = [address["ip"] for address in subset["addresses"]], many(subset.get("ports"))
    if service := module.construct("Service", draft.name):
        offered = many(dig(service.manifest, "spec").get("ports"))
        targets = [(port.get("name"), port["targetPort"], port.get("protocol")) for port in offered]
        if targets == [(port.get("name"), port["port"], port.get("protocol")) for port in ports]:
            return Call("Endpoints", addresses=addresses, service=service.variable)
    return Call("Endpoints", addresses=addresses, ports=[_port(port) for port in ports])


def external_secret(module: Module, draft: Draft) -> Call:
    """An ``ExternalSecret``. It names its store, since the site's default is not known here."""
    spec = dig(draft.manifest, "spec")
    template = dig(spec, "target", "template")
    paths = [dig(source, "extract")["key"] for source in many(spec.get("dataFrom"))]
    return Call(
        "ExternalSecret",
        extract=paths[0] if len(paths) == 1 else paths,
        keys={str(entry["secretKey"]): _from_store(dig(entry, "remoteRef")) for entry in many(spec.get("data"))},
        template=template.get("data"),
        type=template.get("type"),
        secret_labels=dig(template, "metadata", "labels"),
        secret_annotations=dig(template, "metadata", "annotations"),
        refresh=unless(spec.get("refreshInterval", "1h0m0s"), "1h"),
        store=dig(spec, "secretStoreRef")["name"],
    )


def _from_store(place: Json) -> Call:
    return Call("FromStore", place["key"], *([place["property"]] if "property" in place else []))


def http_route(module: Module, draft: Draft) -> Call:
    """An ``HttpRoute``."""
    spec = dig(draft.manifest, "spec")
    parent, hosts = one(spec.get("parentRefs")), spec.get("hostnames")
    if not isinstance(hosts, list) or len(hosts) != 1:
        raise LookupError("exactly one host name")
    options = route_options(draft, [_route_path(module, rule) for rule in many(spec.get("rules"))], hosts[0])
    return Call("HttpRoute", **options, gateway=f"{parent.get('namespace', module.namespace)}/{parent['name']}")


def _route_path(module: Module, rule: Json) -> Call:
    backend, path = one(rule.get("backendRefs")), dig(rule, "matches", "path")
    service, type_ = module.refer("Service", str(backend["name"])), path.get("type", "Prefix")
    return Call("RoutePath", path.get("value", "/"), service=service, port=backend["port"], type=type_)


def route_options(draft: Draft, route_paths: list[Call], host: str) -> Json:
    """What an ``Ingress`` and an ``HttpRoute`` share. Each of ``route_paths`` is a ``RoutePath`` with every option."""
    first, *others = route_paths
    shared = first.options
    paths = [first.arguments[0], *(path.arguments[0] if path.options == shared else path for path in others)]
    annotations = dict(dig(draft.manifest, "metadata", "annotations"))
    unpublished = annotations.get(_DNS_CONTROLLER) == "none"
    if unpublished:
        del annotations[_DNS_CONTROLLER]
    return {
        "service": shared["service"],
        "port": shared["port"],
        "host": host,
        "path": None if others else unless(paths[0], "/"),
        "paths": paths if others else None,
        "path_type": unless(shared["type"], "Prefix"),
        "public": True,
        "dns": None if unpublished else NONE,
        "annotations": annotations,
    }
