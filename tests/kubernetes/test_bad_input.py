"""Each refusal names the place, the value and the fix."""

from base64 import b64encode
from enum import Enum
from pathlib import Path
from urllib.parse import quote

import pytest
from cdktf import TerraformLocal, TerraformOutput, TerraformResource, TerraformVariable

import cdktf_homelab as h
from tests.helpers import IMAGE, program, refusal, synth


def web(stack, name="web", **options):
    return h.Deployment(stack, name, **{"image": IMAGE, **options})


def cron(stack, schedule="@daily", name="cron", **options):
    return h.CronJob(stack, name, image=IMAGE, schedule=schedule, **options)


def config(stack, name="config", **options):
    return h.ConfigMap(stack, name, **{"data": {"a": "1"}, **options})


def release(stack, name="r", **options):
    return h.HelmRelease(stack, name, **{"chart": "oci://example.com/c", "version": "1.0.0", **options})


def local(stack, name, value):
    return TerraformLocal(stack, name, value).as_string


def raw(stack, **options):
    return TerraformResource(stack, "raw", terraform_resource_type="terraform_data", **options)


def other(stack):
    return h.AppStack(stack._location.scope, "other")


TOKEN = h.SensitiveVariable("token")
Zone = Enum("Zone", {"UTC": "UTC"}, type=str)
CASES = {
    "upper-case name": (lambda s: web(s, "My_Web"), "'My_Web' is not valid", "such as 'my-web'"),
    "empty name": (lambda s: config(s, ""), "ConfigMap name '' is not valid", "lower-case"),
    "long name": (lambda s: config(s, "a" * 254), "254 characters", "253 or fewer"),
    "long CronJob": (lambda s: cron(s, name="a" * 53), "53 characters", "52 or fewer"),
    "long StatefulSet": (lambda s: h.StatefulSet(s, "a" * 53, image=IMAGE), "53 characters", "52 or fewer"),
    "long Job": (lambda s: h.Job(s, "a" * 64, image=IMAGE), "64 characters", "63 or fewer"),
    "long release": (lambda s: release(s, "a" * 54), "54 characters", "53 or fewer"),
    "Service with a digit first": (lambda s: web(s, "2048", port=80).expose(), "Service name '2048'", "a letter first"),
    "namespace with a dot": (lambda s: h.Namespace(s, "a.b"), "'a.b' is not valid", "'a-b'"),
    "label key": (lambda s: web(s, labels={"a b": "c"}), "label key 'a b'", "letters"),
    "label value": (lambda s: web(s, pod_labels={"a": "x/y"}), "'x/y' is not valid", "letters"),
    "label against selector": (lambda s: web(s, pod_labels={"app.kubernetes.io/name": "x"}), "'x'", "selector="),
    "data key": (lambda s: config(s, data={"a/b": ""}), "key 'a/b'", "letters"),
    "env name": (lambda s: web(s, env={"A=B": ""}), "env name 'A=B'", "letters"),
    "memory in millibytes": (lambda s: web(s, memory="256m"), "'256m' is in thousandths", "'256Mi'"),
    "memory with no unit": (lambda s: web(s, memory=512), "means 512 bytes", "'512Mi'"),
    "memory in GB": (lambda s: web(s, memory="2GB"), "'2GB' is not a quantity", "'2Gi'"),
    "CPU in mega": (lambda s: web(s, cpu="100M"), "'100M' means 100,000,000 cores", "'100m'"),
    "CPU with no unit": (lambda s: web(s, cpu=500), "means 500 cores", "'500m'"),
    "half a GPU": (lambda s: web(s, limits={"nvidia.com/gpu": 0.5}), "is not a whole number", "whole"),
    "claim size": (lambda s: h.VolumeClaim(s, "d", size="10gi"), "'10gi'", "'10Gi'"),
    "autoresize below size": (
        lambda s: h.VolumeClaim(s, "d", size="2Gi", autoresize=h.Autoresize(limit="1Gi")),
        "'1Gi'",
        "Raise",
    ),
    "request above limit": (
        lambda s: web(s, memory="2Gi", memory_limit="1Gi"),
        "'2Gi' is above its limit '1Gi'",
        "Lower",
    ),
    "port too high": (lambda s: web(s, port=70000), "port is 70000", "1 to 65535"),
    "port zero": (lambda s: web(s, port=80).expose(port=0), "port is 0", "1 to 65535"),
    "port as text": (lambda s: web(s, port="80"), "port is '80'", "a whole number"),
    "port name": (lambda s: web(s, ports=[h.Port(1, name="a-very-long-port-name")]), "21 characters", "15 or fewer"),
    "port twice": (lambda s: web(s, port=80, sidecars=[h.Container("b", image=IMAGE, port=80)]), "'80/TCP'", "Remove"),
    "nothing to expose": (lambda s: web(s).expose(), "no ports", "port="),
    "unknown target port": (lambda s: h.Service(s, "s", target=web(s, ports=[1, 2]), ports=[3]), "port 3", "target="),
    "probe with no port": (lambda s: web(s, readiness=h.Probe.http()), "readiness has no port", "port="),
    "port as a probe path": (lambda s: web(s, port=1, readiness=h.Probe.http(8080)), "path 8080", "port="),
    "secret in a raw output": (lambda s: TerraformOutput(s, "o", value=f"{TOKEN}"), "raw output", "Secret"),
    "probe timing": (lambda s: web(s, port=1, readiness=h.Probe.tcp(dealy=1)), "'dealy'", "'delay'"),
    "four fields": (lambda s: cron(s, "0 3 * *"), "'0 3 * *'", "day of week"),
    "hour 25": (lambda s: cron(s, "0 25 * * *"), "bad hour", "day of week"),
    "30 February": (lambda s: cron(s, "0 0 30 2 *"), "'0 0 30 2 *'", "day of week"),
    "day 7": (lambda s: cron(s, "0 0 * * 7"), "Kubernetes lacks", "0 to 6"),
    "time zone": (lambda s: cron(s, time_zone="Europe/Berln"), "'Europe/Berln'", "'Europe/Berlin'"),
    "concurrency": (lambda s: cron(s, concurrency="forbid"), "'forbid'", "'Forbid'"),
    "negative replicas": (lambda s: web(s, replicas=-1), "replicas is -1", "0 or more"),
    "misspelled argument": (lambda s: web(s, memroy="1Gi"), "'memroy'", "'memory'"),
    "misspelled sidecar argument": (
        lambda s: web(s, sidecars=[h.Container("b", image=IMAGE, prot=1)]),
        "'prot'",
        "'port'",
    ),
    "command as one string": (lambda s: web(s, command="sh -c x"), "command is 'sh -c x'", "a list"),
    "missing image": (lambda s: h.Deployment(s, "web"), "'image' is missing", "image="),
    "name twice": (lambda s: [web(s), web(s)], "'web' is already taken", "another name"),
    "name in two stacks": (lambda s: [web(s), web(other(s), namespace=s)], "'web' is also declared", "another name"),
    "name that looks like a stand-in": (
        lambda s: [web(s, "a.duplicate.b"), web(other(s), "a.duplicate.b", namespace=s)],
        "'a.duplicate.b' is also declared",
        "another name",
    ),
    "container name twice": (
        lambda s: web(s, sidecars=[h.Container("web", image=IMAGE)]),
        "name 'web' appears",
        "change",
    ),
    "mount path twice": (
        lambda s: web(s, mounts={"/a": h.EmptyDir(), "/a/": h.EmptyDir("b")}),
        "path '/a' appears",
        "Remove",
    ),
    "relative mount path": (lambda s: web(s, mounts={"a": h.EmptyDir()}), "'a' is not absolute", "'/a'"),
    "decimal mode": (lambda s: web(s, mounts={"/a": h.Mount(config(s), mode=644)}), "mode 644", "0o600"),
    "template in a Deployment": (
        lambda s: web(s, mounts={"/a": h.ClaimTemplate("a", size="1Gi")}),
        "ClaimTemplate",
        "StatefulSet",
    ),
    "unknown key": (lambda s: web(s, env={"A": config(s, data={"token": ""})["tokn"]}), "'tokn'", "'token'"),
    "key inside text": (lambda s: web(s, args=[f"-x={config(s)['a']}"]), "config/a is used as text", "$(NAME)"),
    "across namespaces": (lambda s: web(s, env_from=[config(other(s))]), "'config' in 'other'", "Create one in 'app'"),
    "large ConfigMap": (lambda s: config(s, data={"a": "x" * (2**20 + 1)}), "1,048,577 bytes", "1 MiB"),
    "large annotations": (lambda s: config(s, annotations={"a": "x" * 2**18}), "262,145 bytes", "256 KiB"),
    "large object": (lambda s: web(s, args=["x" * 2**21]), "bytes", "1.5 MiB"),
    "missing file": (lambda s: config(s, data={"a": Path("nowhere.txt")}), "'nowhere.txt'", "Check the path"),
    "secret in a ConfigMap": (lambda s: config(s, data={"a": TOKEN}), "the secret 'token'", "Put it in a Secret"),
    "secret in ConfigMap text": (
        lambda s: config(s, data={"a": f"k={TOKEN}"}),
        "'token' would be readable in data.a",
        "Secret",
    ),
    "secret on a command line": (lambda s: web(s, args=[f"--token={TOKEN}"]), "args[0]", "Secret"),
    "secret in Helm values": (lambda s: release(s, values={"a": TOKEN}), "readable in values", "Secret"),
    "sensitive variable in env": (
        lambda s: web(s, env={"A": TerraformVariable(s, "key", sensitive=True).string_value}),
        "var.key would be readable",
        "Secret",
    ),
    "password of another stack": (lambda s: web(s, env={"A": h.GeneratedPassword(other(s), "p")}), "'p'", "that stack"),
    "unpinned chart": (lambda s: release(s, version="^1.0"), "'^1.0'", "Pin"),
    "refresh": (lambda s: h.ExternalSecret(s, "e", extract="a", refresh="1d"), "'1d'", "'24h'"),
    "quiet cluster-admin": (
        lambda s: h.ServiceAccount(s, "a", grants=[h.Grant(cluster_role="cluster-admin", cluster_wide=True)]),
        "'cluster-admin' with no reason",
        "Grant.cluster_admin",
    ),
    "two image owners": (
        lambda s: web(s, drift=[h.DriftRule.keel(), h.DriftRule.ci_image("web")]),
        "both",
        "one owner",
    ),
    "rule for a missing container": (lambda s: web(s, drift=[h.DriftRule.keel("wbe")]), "'wbe'", "'web'"),
    "rule for another kind": (lambda s: web(s, drift=[h.DriftRule.metallb()]), "METALLB_POOL_V1", "Service"),
    "rule with a bad path": (
        lambda s: web(s, drift=[h.DriftRule(marker="M", reason="r", kinds=["Deployment"], paths=["spec[*].x"])]),
        "'spec[*].x'",
        "as Terraform does",
    ),
    "option by position": (lambda s: web(s, port=80).expose(80), "80 is passed by position", "by keyword"),
    "name given twice": (lambda s: h.Deployment(s, "a", name="b", image=IMAGE), "'name' is given twice", "Remove"),
    "enum as text": (lambda s: web(s, env={"TZ": Zone.UTC}), "<Zone.UTC: 'UTC'>", ".value"),
    "name in place of a mount": (lambda s: web(s, mounts={"/a": "data"}), "'data'", "a ConfigMap or a Secret or an"),
    "sidecar with no image": (lambda s: web(s, sidecars=[h.Container("b", image=None)]), "image is None", "string"),
    "path in a probe": (lambda s: web(s, readiness=h.Probe.exec(["ls", Path("/")])), "command[1] is", "a string"),
    "probe as one string": (lambda s: web(s, readiness=h.Probe.exec("ls /")), "command is 'ls /'", "a list"),
    "empty hook": (lambda s: web(s, pre_stop=h.Hook.exec([])), "pre_stop has an empty command", "list"),
    "secret in a header": (lambda s: web(s, port=1, readiness=h.Probe.http(headers={"A": TOKEN})), "'token'", "Secret"),
    "waiver with no reason": (lambda s: web(s).waive("shared-claim", reason=None), "no reason", "why"),
    "need as text": (lambda s: s.needs("traefik"), "'traefik'", "a Capability"),
    "list of capabilities": (lambda s: s.provides([h.Capability.service("a")]), "an argument is [", "a Capability"),
    "stack after a workload": (lambda s: s.add_dependency(web(other(s))), "dependency is", "a TerraformStack"),
    "variable with no name": (lambda s: web(s, env={"A": h.SensitiveVariable(None)}), "name None", "letters"),
    "reserved variable": (lambda s: web(s, env={"A": h.SensitiveVariable("source")}), "'source'", "another name"),
    "token as a name": (lambda s: config(s, TerraformVariable(s, "n").string_value), "a cdktf token", "logical_id="),
    "no completions": (lambda s: h.Job(s, "job", image=IMAGE, completions=0), "completions is 0", "1 or more"),
    "Service inside text": (
        lambda s: web(s, env={"URL": f"http://{web(s, 'db', port=1).expose()}"}),
        "Service db is used as text",
        ".host",
    ),
    "stack inside text": (lambda s: web(s, args=[f"--namespace={s}"]), "AppStack app is used as text", ".name"),
    "field inside text": (lambda s: web(s, args=[f"{h.PodField('status.podIP')}:80"]), "status.podIP is", "$(NAME)"),
    "store entry inside text": (lambda s: web(s, args=[f"{h.FromStore('a', 'b')}"]), "entry a is", "ExternalSecret"),
    "YAML boolean as a key": (lambda s: release(s, values={"a": {True: 1}}), "key of values.a is True", "string"),
    "infinite value": (lambda s: release(s, values={"a": float("inf")}), "values.a is inf", "numbers"),
    "secret as bytes": (lambda s: config(s, data={"a": f"{TOKEN}".encode()}), "encoded in Python", "plain text"),
    "quoted secret": (lambda s: web(s, env={"A": f"pg://a:{quote(str(TOKEN))}@db"}), "encoded in Python", "plain"),
    **{
        f"secret in base64 after {user}": (
            lambda s, user=user: web(s, env={"A": b64encode(f"{user}:{TOKEN}".encode()).decode()}),
            "encoded in Python",
            "template",
        )
        for user in ("a", "ab", "abc")
    },
    "sensitive variable through locals": (
        lambda s: web(s, args=[local(s, "b", local(s, "a", TerraformVariable(s, "k", sensitive=True).string_value))]),
        "local.b would be readable",
        "Secret",
    ),
    "namespace name": (lambda s: web(s, namespace="Old_NS", logical_id="a"), "namespace 'Old_NS' is not", "'old-ns'"),
    "name of an existing namespace": (
        lambda s: h.AppStack(s._location.scope, "b", namespace="Old_NS", create_namespace=False),
        "namespace 'Old_NS' is not",
        "'old-ns'",
    ),
    "pod field": (lambda s: web(s, env={"A": h.PodField("status.podIp")}), "'status.podIp'", "'status.podIP'"),
    "resource with no domain": (lambda s: web(s, limits={"gpu": 1}), "'gpu' is unknown", "nvidia.com/gpu"),
    "GPU with no limit": (lambda s: web(s, requests={"nvidia.com/gpu": 1}), "no equal limit", "limits="),
    "negative user": (lambda s: web(s, pod_security=h.PodSecurity(user=-1)), "run_as_user is -1", "from 0"),
    "privileged with no escalation": (
        lambda s: web(s, security=h.Security(privileged=True, escalation=False)),
        "forbids escalation",
        "unset",
    ),
    "mapped port on the host": (lambda s: web(s, host_network=True, ports=[h.Port(1, node_port=2)]), "be 2", "Remove"),
    "account name": (lambda s: web(s, service_account="My Account"), "'My Account'", "'my-account'"),
    "toleration with no key": (lambda s: web(s, tolerations=[h.Toleration(value="gpu")]), "'gpu' but no key", "key"),
    "mode with no owner": (lambda s: web(s, mounts={"/a": h.Mount(config(s), mode=0o040)}), "'0040'", "0o440"),
    "ready after the deadline": (lambda s: web(s, min_ready=600), "min_ready is 600", "timeout="),
    "pull secret's key": (
        lambda s: h.Secret(s, "pull", data={"config.json": TOKEN}, type="kubernetes.io/dockerconfigjson"),
        "no key '.dockerconfigjson'",
        "Add it",
    ),
    "address as a host": (lambda s: web(s, port=80).expose(host="192.0.2.1"), "'192.0.2.1' is an IP", "DNS name"),
    "route to UDP": (lambda s: web(s, ports=[h.Port(53, protocol="UDP")]).expose(host="a"), "no TCP ports", "Give"),
    "load balancer range": (
        lambda s: h.Service(s, "s", ports=[80], type="LoadBalancer", load_balancer_ip="192.0.2.1/32"),
        "'192.0.2.1/32'",
        "one IP address",
    ),
    "Service for no labels": (lambda s: h.Service(s, "s", target={}, ports=[80]), "no labels", "a workload"),
    "empty quota": (lambda s: h.ResourceQuota(s, "q", hard={}), "hard is empty", "a cap"),
    "quota name": (lambda s: h.ResourceQuota(s, "q", hard={"request.cpu": 1}), "'request.cpu'", "'requests.cpu'"),
    "empty range": (lambda s: h.NetworkPolicy(s, "n", ingress=[h.Traffic(cidr="")]), "cidr is empty", "any address"),
    "policy label": (lambda s: h.NetworkPolicy(s, "n", target={"a b": "c"}, ingress=[]), "'a b'", "letters"),
    "no NFS server": (lambda s: h.NfsVolume(s, "n", server="", path="/a"), "server is ''", "NFS server"),
    "empty store path": (lambda s: h.ExternalSecret(s, "e", extract=""), "path in the store is empty", "Name"),
    "no kind": (lambda s: h.Manifest(s, "m", api_version="v1", kind=""), "kind is ''", "Give both"),
    "two specs": (
        lambda s: h.Manifest(s, "m", api_version="traefik.io/v1alpha1", kind="A", spec={}, fields={"spec": {}}),
        "both spec and fields",
        "Keep one",
    ),
    "rule with no index": (
        lambda s: web(s, drift=[h.DriftRule(marker="M", reason="r", kinds=["Deployment"], paths=["spec.replicas"])]),
        "'spec.replicas'",
        "metadata[0]",
    ),
    "rule given a list": (lambda s: web(s, drift=[h.DriftRule.stamped_labels(["a"])]), "STAMPED", "as Terraform does"),
    "construct in a raw depends_on": (lambda s: raw(s, depends_on=[config(s).resource, web(s)]), "'raw'", ".resource"),
    "autoscaled replicas set through .resource": (
        lambda s: [
            h.HorizontalPodAutoscaler(s, "web", target=(scaled := web(s, cpu=1)), max_replicas=5),
            scaled.resource.add_override("spec.replicas", "4"),
        ],
        "replicas is both set and ignored",
        "Leave it unset",
    ),
    "renamed through .resource": (lambda s: config(s).resource.override_logical_id("x"), "was renamed", "logical_id="),
}


@pytest.mark.parametrize("case", CASES)
def test_refusal(case):
    build, value, fix = CASES[case]
    problem, _, advice = refusal(build).partition("Fix:")
    assert "stack " in problem
    assert "home/" in problem
    assert value in problem
    assert fix in advice


@pytest.mark.parametrize(
    "build",
    [
        lambda s: web(s, "a" * 253),
        lambda s: web(s, "2048.example"),
        lambda s: cron(s, "*/7 0-23/2 1,15 JUL WED", name="a" * 52),
        lambda s: cron(s, "@every 1h30m"),
        lambda s: config(s, data={"a": "${" * 2**19}),
        lambda s: web(s, labels={"example.com/a": ""}, cpu=64, memory="1e9"),
        lambda s: web(s, env={"A": h.PodField("metadata.labels['a.b/c']")}, min_ready=600, timeout=601),
        lambda s: web(s, requests={"nvidia.com/gpu": 1}, limits={"nvidia.com/gpu": "1", "hugepages-2Mi": "4Mi"}),
        lambda s: h.ResourceQuota(s, "q", hard={"count/jobs.batch": 1, "services.nodeports": 0, "limits.cpu": 2}),
        lambda s: h.Secret(s, "s", data={}).resource.add_override(
            "data_wo", {"a": TerraformVariable(s, "key", sensitive=True).string_value}
        ),
    ],
)
def test_input_at_the_limits_passes(build):
    assert len(synth(build)["resource"].keys() - {"terraform_data"}) == 2


def test_a_plain_run_prints_every_problem_and_keeps_earlier_output(project):
    site = project(program('Deployment(AppStack(site, "a"), "web", image=IMAGE)'))
    site.synth()
    before = site.document("a")
    site.write(
        program("""
            web = Deployment(AppStack(site, "a"), "web", image="other:1", port=0, memory="256m")
            web.resource.add_override("wait_for_rollout", False)
            CronJob(AppStack(site, "b"), "Cron", image=IMAGE, schedule="daily")
        """)
    )
    for result in (site.synth(check=False), site.cdktf("synth", check=False)):
        output = result.stdout + result.stderr
        assert result.returncode == 1
        assert "Synth found 4 problems" in output
        assert "Traceback" not in output
        assert "    at " not in output
        assert (site.document("a"), site.stacks()) == (before, ["a"])


def test_a_wide_rule_for_an_unknown_kind_is_refused():
    rules = [h.DriftRule.stamped_labels("team", kinds=["Configmap"])]
    assert "Did you mean 'ConfigMap'?" in refusal(lambda stack: None, drift=rules)
    assert "Did you mean 'ConfigMap'?" in refusal(lambda stack: h.AppStack(stack._location.scope, "b", drift=rules))
    assert "kinds is 'Secret'" in refusal(lambda stack: None, drift=[h.DriftRule.stamped_labels("a", kinds="Secret")])


def test_a_raw_resource_may_depend_on_a_constructs_resource():
    document = synth(lambda stack: raw(stack, depends_on=[web(stack).resource]))
    gate = "terraform_data.homelab-rollout--kubernetes_deployment_v1--web"
    assert document["resource"]["terraform_data"]["raw"]["depends_on"] == ["kubernetes_deployment_v1.web", gate]
