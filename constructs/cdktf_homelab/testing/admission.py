"""Admission policies that add `ndots: 2` to every pod spec, as the usual Kyverno policy does."""

from functools import reduce

from cdktf_homelab.testing.client import Client, Json, RequestError

_API = "admissionregistration.k8s.io/v1beta1"
_TEMPLATE = "spec.template.spec"

# (name, path of the pod spec, operations, resources). A Pod's or a Job's spec cannot change after it is created.
_POLICIES = (
    ("pods", "spec", ["CREATE"], ["pods"]),
    ("jobs", _TEMPLATE, ["CREATE"], ["jobs"]),
    ("cronjobs", f"spec.jobTemplate.{_TEMPLATE}", ["CREATE", "UPDATE"], ["cronjobs"]),
    (
        "workloads",
        _TEMPLATE,
        ["CREATE", "UPDATE"],
        ["deployments", "statefulsets", "daemonsets", "replicasets", "replicationcontrollers"],
    ),
)


def manifests() -> list[Json]:
    """The policies and their bindings. The user's own DNS settings stay, and so does their own `ndots`."""
    found: list[Json] = []
    for name, path, operations, resources in _POLICIES:
        dns = f"object.{path}.dnsConfig"
        pointer = f"/{path.replace('.', '/')}/dnsConfig"
        ndots = '{"name": "ndots", "value": "2"}'
        patch = (
            f'!has({dns}) ? [JSONPatch{{op: "add", path: "{pointer}", value: {{"options": [{ndots}]}}}}]'
            f' : !has({dns}.options) ? [JSONPatch{{op: "add", path: "{pointer}/options", value: [{ndots}]}}]'
            f' : {dns}.options.exists(option, option.name == "ndots") ? []'
            f' : [JSONPatch{{op: "add", path: "{pointer}/options/-", value: {ndots}}}]'
        )
        rule = {"apiGroups": ["", "apps", "batch"], "apiVersions": ["v1"], "operations": operations}
        policy = {
            "matchConstraints": {"resourceRules": [{**rule, "resources": resources}]},
            "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": patch}}],
            "failurePolicy": "Fail",
            "reinvocationPolicy": "Never",
        }
        metadata = {"name": f"sandbox-ndots-{name}"}
        binding = {"policyName": metadata["name"]}
        found.append({"apiVersion": _API, "kind": "MutatingAdmissionPolicy", "metadata": metadata, "spec": policy})
        found.append(
            {"apiVersion": _API, "kind": "MutatingAdmissionPolicyBinding", "metadata": metadata, "spec": binding}
        )
    return found


def probe(client: Client) -> None:
    """Raise RequestError unless every policy is in force. The server loads them some time after it stores them."""
    labels = {"app": "probe"}
    pod = {"containers": [{"name": "probe", "image": "probe"}]}
    job = {"template": {"spec": {**pod, "restartPolicy": "Never"}}}
    specs = {
        "pods": ("Pod", pod),
        "jobs": ("Job", job),
        "cronjobs": ("CronJob", {"schedule": "@daily", "jobTemplate": {"spec": job}}),
        "workloads": (
            "Deployment",
            {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}},
        ),
    }
    for name, path, _, _ in _POLICIES:
        kind, spec = specs[name]
        collection = client.resource(kind).path(namespace="default")
        admitted = client.request("POST", f"{collection}?dryRun=All", {"metadata": {"name": "probe"}, "spec": spec})
        if "dnsConfig" not in reduce(lambda value, key: value[key], path.split("."), admitted):
            raise RequestError(f"a {kind} does not get ndots", 0)
