"""Every field reads back from a real API server as it was written. This run uses Terraform."""

import base64
import re

import pytest

from tests.helpers import program
from tests.kubernetes.every_field import SCRIPT
from tests.support import Project

pytestmark = pytest.mark.live

SELECTOR = {"app.kubernetes.io/name": "web", "cdktf-homelab/kind": "deployment"}
HOSTNAME = "kubernetes.io/hostname"


def assert_contains(actual, expected, path="object"):
    """Maps may have more keys than expected, since the API server adds defaults. Lists must match in length."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert key in actual, f"{path}.{key} is missing"
            assert_contains(actual[key], value, f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), path
        for index, value in enumerate(expected):
            assert_contains(actual[index], value, f"{path}[{index}]")
    else:
        assert actual == expected, path


MAIN = {
    "name": "main",
    "image": "registry.example.com/web:1.0",
    "imagePullPolicy": "Never",
    "command": ["sh", "-c", SCRIPT],
    "args": ["--flag", "${arg}"],
    "workingDir": "/srv",
    "ports": [{"containerPort": 8080, "name": "http"}, {"containerPort": 53, "name": "dns", "protocol": "UDP"}],
    "env": [
        {"name": "TEXT", "value": "${HOME}"},
        {"name": "EMPTY"},
        {"name": "NUMBER", "value": "3"},
        {"name": "FLAG", "value": "true"},
        {"valueFrom": {"secretKeyRef": {"name": "credentials", "key": "password"}}},
        {"valueFrom": {"configMapKeyRef": {"name": "config", "key": "app.conf"}}},
        {"valueFrom": {"fieldRef": {"fieldPath": "spec.nodeName"}}},
        {"name": "ROUTED", "valueFrom": {"secretKeyRef": {"name": "web-deployment-env", "key": "main.ROUTED"}}},
    ],
    "envFrom": [{"secretRef": {"name": "credentials"}}, {"configMapRef": {"name": "elsewhere"}}],
    "volumeMounts": [
        {"name": "data", "mountPath": "/data"},
        {"name": "shared", "mountPath": "/shared"},
        {"name": "config", "mountPath": "/etc/app.conf", "subPath": "app.conf", "readOnly": True},
        {"name": "credentials", "mountPath": "/secret"},
        {"name": "scratch", "mountPath": "/tmp"},
        {"name": "cache", "mountPath": "/cache"},
        {"name": "dev-dri", "mountPath": "/dev/dri"},
        {"name": "media", "mountPath": "/media"},
    ],
    "resources": {
        "requests": {"cpu": "250m", "memory": "512Mi", "ephemeral-storage": "1Gi"},
        "limits": {"cpu": "2", "memory": "1Gi", "ephemeral-storage": "2Gi", "nvidia.com/gpu": "1"},
    },
    "readinessProbe": {
        "httpGet": {
            "path": "/ready",
            "port": "http",
            "scheme": "HTTPS",
            "httpHeaders": [{"name": "X-A", "value": "b"}],
        },
        "periodSeconds": 5,
        "successThreshold": 2,
    },
    "livenessProbe": {
        "tcpSocket": {"port": 8080},
        "initialDelaySeconds": 7,
        "timeoutSeconds": 2,
        "failureThreshold": 4,
    },
    "startupProbe": {"exec": {"command": ["true"]}, "failureThreshold": 30},
    "lifecycle": {
        "postStart": {"httpGet": {"path": "/started", "port": 8080}},
        "preStop": {"exec": {"command": ["sleep", "5"]}},
    },
    "securityContext": {
        "runAsUser": 1001,
        "runAsGroup": 1002,
        "runAsNonRoot": True,
        "allowPrivilegeEscalation": False,
        "readOnlyRootFilesystem": True,
        "capabilities": {"add": ["NET_ADMIN"], "drop": ["ALL"]},
        "seccompProfile": {"type": "Unconfined"},
    },
    "stdin": True,
    "tty": True,
}
POD = {
    "containers": [MAIN, {"name": "proxy", "ports": [{"hostPort": 9000}], "volumeMounts": [{"name": "scratch"}]}],
    "initContainers": [
        {"name": "first", "securityContext": {"runAsUser": 0, "runAsNonRoot": False, "privileged": True}},
        {"name": "second"},
    ],
    "volumes": [
        {"persistentVolumeClaim": {"claimName": "data"}},
        {"persistentVolumeClaim": {"claimName": "shared"}},
        {"configMap": {"name": "config"}},
        {"secret": {"secretName": "credentials", "defaultMode": 0o600}},
        {"emptyDir": {}},
        {"emptyDir": {"medium": "Memory", "sizeLimit": "64Mi"}},
        {"hostPath": {"path": "/dev/dri", "type": "Directory"}},
        {"nfs": {"server": "nas.example.com", "path": "/media"}},
    ],
    "imagePullSecrets": [{"name": "pull"}],
    "serviceAccountName": "web",
    "automountServiceAccountToken": False,
    "securityContext": {
        "runAsUser": 1000,
        "runAsGroup": 1000,
        "runAsNonRoot": True,
        "fsGroup": 2000,
        "fsGroupChangePolicy": "OnRootMismatch",
        "supplementalGroups": [44],
        "seccompProfile": {"type": "RuntimeDefault"},
        "sysctls": [{"name": "kernel.shm_rmid_forced", "value": "1"}],
    },
    "nodeSelector": {"kubernetes.io/arch": "amd64"},
    "nodeName": "node1",
    "affinity": {
        "nodeAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": {
                "nodeSelectorTerms": [
                    {
                        "matchExpressions": [
                            {"key": HOSTNAME, "operator": "NotIn", "values": ["node4"]},
                            {"key": "gpu", "operator": "Exists"},
                        ]
                    }
                ]
            },
            "preferredDuringSchedulingIgnoredDuringExecution": [
                {"weight": 10, "preference": {"matchExpressions": [{"key": HOSTNAME, "operator": "In"}]}}
            ],
        },
        "podAffinity": {
            "preferredDuringSchedulingIgnoredDuringExecution": [
                {"weight": 20, "podAffinityTerm": {"labelSelector": {"matchLabels": {"app": "cache"}}}}
            ]
        },
        "podAntiAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": [
                {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": SELECTOR}}
            ]
        },
    },
    "tolerations": [
        {"key": "gpu", "operator": "Equal", "value": "yes", "effect": "NoSchedule"},
        {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "tolerationSeconds": 30},
    ],
    "topologySpreadConstraints": [{"maxSkew": 2, "topologyKey": HOSTNAME, "whenUnsatisfiable": "DoNotSchedule"}],
    "priorityClassName": "system-cluster-critical",
    "hostPID": True,
    "dnsPolicy": "Default",
    "terminationGracePeriodSeconds": 0,
    "enableServiceLinks": False,
}
EXPECTED = {
    "Deployment/web": {
        "metadata": {"labels": {"team": "a"}, "annotations": {"example.com/note": "${x}"}},
        "spec": {
            "replicas": 1,
            "strategy": {"type": "Recreate"},
            "minReadySeconds": 5,
            "revisionHistoryLimit": 3,
            "progressDeadlineSeconds": 900,
            "selector": {"matchLabels": SELECTOR},
            "template": {
                "metadata": {"labels": {"role": "web"}, "annotations": {"example.com/scrape": "true"}},
                "spec": POD,
            },
        },
    },
    "Deployment/api": {"spec": {"strategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}},
    "StatefulSet/db": {
        "spec": {
            "replicas": 0,
            "podManagementPolicy": "Parallel",
            "minReadySeconds": 3,
            "serviceName": "db-headless",
            "volumeClaimTemplates": [
                {"spec": {"storageClassName": "slow", "resources": {"requests": {"storage": "2Gi"}}}}
            ],
        }
    },
    "StatefulSet/manual": {"spec": {"updateStrategy": {"type": "OnDelete"}}},
    "DaemonSet/agent": {
        "spec": {
            "minReadySeconds": 45,
            "updateStrategy": {"rollingUpdate": {"maxUnavailable": "10%"}},
            "template": {"spec": {"hostNetwork": True, "dnsPolicy": "ClusterFirstWithHostNet"}},
        }
    },
    "DaemonSet/surging": {"spec": {"updateStrategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}},
    "Job/migrate": {
        "spec": {
            "activeDeadlineSeconds": 60,
            "backoffLimit": 0,
            "ttlSecondsAfterFinished": 600,
            "completions": 2,
            "parallelism": 2,
            "template": {"spec": {"restartPolicy": "OnFailure"}},
        }
    },
    "CronJob/prune": {
        "spec": {
            "schedule": "0 3 * * MON-FRI",
            "timeZone": "Europe/Berlin",
            "suspend": True,
            "concurrencyPolicy": "Replace",
            "successfulJobsHistoryLimit": 0,
            "failedJobsHistoryLimit": 2,
            "startingDeadlineSeconds": 100,
            "jobTemplate": {"spec": {"activeDeadlineSeconds": 50, "backoffLimit": 0, "ttlSecondsAfterFinished": 0}},
        }
    },
    "ConfigMap/config": {"data": {"app.conf": SCRIPT, "empty": ""}, "binaryData": {"blob": "/wA=", "nfd": "ZcyB"}},
    "Secret/tls": {"type": "kubernetes.io/tls"},
    "PersistentVolumeClaim/shared": {"spec": {"volumeName": "fields-shared", "accessModes": ["ReadWriteMany"]}},
    "Service/api": {"spec": {"ports": [{"port": 80, "targetPort": 3000}]}},
    "Service/nodes": {"spec": {"externalTrafficPolicy": "Local", "ports": [{"nodePort": 30080}]}},
    "Service/lan": {"spec": {"loadBalancerIP": "192.0.2.5", "ports": [{"protocol": "UDP", "targetPort": "dns"}]}},
    "Service/alias": {"spec": {"externalName": "db.example.com"}},
    "Service/db-headless": {"spec": {"clusterIP": "None"}},
    "Ingress/api": {"spec": {"tls": [{"hosts": ["api.example.com"], "secretName": "tls"}]}},
    "HorizontalPodAutoscaler/api": {"spec": {"minReplicas": 2, "maxReplicas": 4, "scaleTargetRef": {"name": "api"}}},
    "PodDisruptionBudget/api": {"spec": {"maxUnavailable": 1}},
    "NetworkPolicy/api": {"spec": {"ingress": [{"ports": [{"port": 3000}]}, {}, {"from": [{"ipBlock": {}}]}]}},
    "Role/web": {"rules": [{"verbs": ["get"], "resources": ["configmaps"], "resourceNames": ["config"]}]},
    "RoleBinding/web-view": {"roleRef": {"kind": "ClusterRole", "name": "view"}},
    "Middleware/strip": {"spec": {"stripPrefix": {"prefixes": ["/open", "/${literal}"]}}},
}


def test_every_field_reads_back_and_the_plan_is_empty(tmp_path, sandbox):
    text = program("from tests.kubernetes import every_field\nevery_field.build(site)")
    project = Project(tmp_path, text, sandbox=sandbox, engine="terraform")
    project.deploy("fields")

    assert "registry.terraform.io" in (project.stack_dir("fields") / ".terraform.lock.hcl").read_text()
    for key, expected in EXPECTED.items():
        assert_contains(sandbox.get(*key.split("/"), namespace="fields"), expected, key)
    data = {
        k: base64.b64decode(v).decode()
        for k, v in sandbox.get("Secret", "credentials", namespace="fields")["data"].items()
    }
    assert re.fullmatch(r".{20}", data["password"])
    assert data["url"] == f"db://$${data['password']}@${{HOST}}"
    assert project.plan("fields") == 0
