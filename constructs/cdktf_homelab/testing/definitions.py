"""Stand-ins for the custom resource definitions that apps use. They accept any spec."""

from cdktf_homelab.testing.client import Json, Resource

SECRET_STORES = Resource("ClusterSecretStore", "external-secrets.io", "v1", "clustersecretstores", namespaced=False)
EXTERNAL_SECRETS = Resource("ExternalSecret", "external-secrets.io", "v1", "externalsecrets", namespaced=True)
_FOR_APPS = (
    Resource("Middleware", "traefik.io", "v1alpha1", "middlewares", namespaced=True),
    Resource("IngressRoute", "traefik.io", "v1alpha1", "ingressroutes", namespaced=True),
    Resource("HTTPRoute", "gateway.networking.k8s.io", "v1", "httproutes", namespaced=True),
    Resource("ServiceMonitor", "monitoring.coreos.com", "v1", "servicemonitors", namespaced=True),
    Resource("PodMonitor", "monitoring.coreos.com", "v1", "podmonitors", namespaced=True),
)
# The API server wants this on a definition in a group that ends in k8s.io.
_UNAPPROVED = {"api-approved.kubernetes.io": "unapproved, a stand-in"}


def stand_in(resource: Resource) -> Json:
    """A definition of `resource` with a free-form spec and status."""
    anything = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    schema = {"type": "object", "properties": {"spec": anything, "status": anything}}
    version = {"name": resource.version, "served": True, "storage": True, "subresources": {"status": {}}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{resource.plural}.{resource.group}", "annotations": _UNAPPROVED},
        "spec": {
            "group": resource.group,
            "names": {"kind": resource.kind, "plural": resource.plural},
            "scope": "Namespaced" if resource.namespaced else "Cluster",
            "versions": [{**version, "schema": {"openAPIV3Schema": schema}}],
        },
    }


def stand_ins() -> list[Json]:
    """The definitions that a sandbox has by default."""
    return [stand_in(resource) for resource in (SECRET_STORES, EXTERNAL_SECRETS, *_FOR_APPS)]
