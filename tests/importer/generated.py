"""Workloads as people write them in YAML, drawn from a seeded generator."""

import random

AWKWARD = [
    "plain",
    "${HOME} %{if}",
    "$(FIRST)",
    'a "quoted" \\ line\n',
    "<b>&</b>",
    "naïve ☃",
    "007",
    "it\u2019s " * 30,
    "'''\"\"\"",
]
KINDS = ["Deployment", "StatefulSet", "DaemonSet", "CronJob", "Job"]
PROBES = [
    {"httpGet": {"port": "http"}},
    {"httpGet": {"path": "/health", "port": 8080, "scheme": "HTTPS"}, "periodSeconds": 5},
    {"tcpSocket": {"port": 8080}, "initialDelaySeconds": 3},
    {"exec": {"command": ["true"]}, "failureThreshold": 3},
    {"grpc": {"port": 9000}},
]
VOLUMES = [
    {"emptyDir": {}},
    {"emptyDir": {"medium": "Memory", "sizeLimit": "1024Mi"}},
    {"configMap": {"name": "settings"}},
    {"configMap": {"name": "settings", "defaultMode": 0o755, "items": [{"key": "long", "path": "a/b"}]}},
    {"secret": {"secretName": "absent", "optional": True}},
    {"hostPath": {"path": "/mnt/data"}},
    {"nfs": {"server": "192.0.2.10", "path": "/media"}},
    {"projected": {"sources": [{"configMap": {"name": "settings"}}]}},
]
AMOUNTS = [
    {"resource": "limits.cpu"},
    {"resource": "limits.cpu", "divisor": "1"},
    {"resource": "requests.memory", "divisor": "1Mi"},
]
APART = {
    "topologyKey": "zone",
    "labelSelector": {"matchExpressions": [{"key": "app", "operator": "In", "values": ["a"]}]},
}
CONTAINER = {
    "imagePullPolicy": ["Always", "IfNotPresent"],
    "workingDir": ["/srv"],
    "envFrom": [[{"configMapRef": {"name": "settings"}}], [{"secretRef": {"name": "absent"}, "prefix": "X_"}]],
    "resources": [{"requests": {"memory": "64Mi", "cpu": "0.5"}}, {"limits": {"memory": "1Gi"}}, {}],
    "securityContext": [{}, {"runAsUser": 0}, {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}],
    "terminationMessagePolicy": ["File", "FallbackToLogsOnError"],
    "readinessProbe": PROBES,
    "livenessProbe": PROBES,
}
POD = {
    "serviceAccountName": ["default", "runner"],
    "automountServiceAccountToken": [True, False],
    "enableServiceLinks": [True, False],
    "securityContext": [{"runAsNonRoot": True, "fsGroup": 1000}, {}],
    "hostIPC": [True],
    "runtimeClassName": ["nvidia"],
    "affinity": [{"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [APART]}}],
    "nodeSelector": [{"disk": "ssd"}],
    "tolerations": [[{"operator": "Exists"}], [{"key": "gpu", "value": "yes", "effect": "NoSchedule"}]],
    "terminationGracePeriodSeconds": [30, 5],
    "hostAliases": [[{"ip": "192.0.2.7", "hostnames": ["nas"]}]],
}


def some(rng, choices):
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.35}


def container(rng, name, volumes):
    env = [{"name": variable, "value": rng.choice(AWKWARD)} for variable in rng.sample(["Z", "FIRST", "A"], 2)]
    env.append({"name": "FROM", "valueFrom": {"configMapKeyRef": {"name": "settings", "key": "short"}}})
    env.append({"name": "AMOUNT", "valueFrom": {"resourceFieldRef": rng.choice(AMOUNTS)}})
    mounts = [{"name": volume["name"], "mountPath": f"/{volume['name']}"} for volume in volumes]
    rng.shuffle(mounts)
    image = rng.choice(["ghcr.io/example/app:1.2", "ghcr.io/example/app"])
    return {"name": name, "image": image, "args": rng.sample(AWKWARD, 2), "env": env, "volumeMounts": mounts}


def workload(rng, kind, name, namespace):
    volumes = [{"name": f"v{number}", **volume} for number, volume in enumerate(rng.sample(VOLUMES, rng.randrange(4)))]
    main = container(rng, rng.choice([name, "main"]), volumes) | some(rng, CONTAINER)
    main["ports"] = [{"name": "http", "containerPort": 8080}]
    pod = {"containers": [main], "volumes": volumes} | some(rng, POD)
    if rng.random() < 0.3:
        pod["initContainers"] = [container(rng, "prepare", volumes[:1])]
    labels = {"app": name}
    spec = {"template": {"metadata": {"labels": labels}, "spec": pod}}
    if kind.endswith("Job"):
        pod["restartPolicy"] = rng.choice(["Never", "OnFailure"])
        spec |= some(rng, {"backoffLimit": [0, 6], "activeDeadlineSeconds": [86400]})
    else:
        spec |= {"selector": {"matchLabels": labels}} | some(rng, {"minReadySeconds": [0], "revisionHistoryLimit": [3]})
    if kind == "CronJob":
        spec = {"schedule": "0 0 1 1 *", "jobTemplate": {"spec": spec}} | some(rng, {"concurrencyPolicy": ["Forbid"]})
    if kind == "StatefulSet":
        claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
        templates = [{"metadata": {"name": template}, "spec": claim} for template in ("data", "logs")]
        spec |= {"serviceName": name, "volumeClaimTemplates": templates}
        main["volumeMounts"] += [{"name": "logs", "mountPath": "/logs"}, {"name": "data", "mountPath": "/data"}]
    metadata = {"name": name, "namespace": namespace} | some(rng, {"labels": [labels, {"team": "a"}]})
    return {"apiVersion": "batch/v1" if "Job" in kind else "apps/v1", "kind": kind, "metadata": metadata, "spec": spec}


def objects(seed, count, namespace):
    """`count` workloads of every kind in turn, and what they refer to."""
    rng = random.Random(seed)
    data = {"short": "${a}", "long": "\r\n".join(AWKWARD)}
    place = {"namespace": namespace}
    service = {"selector": {"app": "app0"}, "ports": [{"port": 80, "targetPort": "http"}]}
    return [
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings", **place}, "data": data},
        {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "runner", **place}},
        {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "app0", **place}, "spec": service},
        *(workload(rng, KINDS[number % len(KINDS)], f"app{number}", namespace) for number in range(count)),
    ]
