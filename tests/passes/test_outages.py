"""Each outage check refuses its risk, accepts the cure, and can be waived."""

import pytest

import cdktf_homelab as h
from cdktf_homelab.passes.checks.outages import CHECKS
from tests.helpers import IMAGE, refusal, synth
from tests.support import ROOT


def web(stack, name="web", **options):
    return h.Deployment(stack, name, image=IMAGE, **options)


def claim(stack, **options):
    return {"/data": h.VolumeClaim(stack, "data", size="1Gi", **options)}


def two_users(stack, cured):
    first = web(stack, mounts=(mounts := claim(stack)))
    h.CronJob(stack, "backup", image=IMAGE, schedule="@daily", mounts=mounts, affinity=[h.Affinity.near(first)] * cured)


def two_pinned_users(stack, cured):
    web(stack, mounts=(mounts := claim(stack)), node_name="a")
    web(stack, "second", mounts=mounts, affinity=[h.Affinity.on_nodes("a" if cured else "b")])


def replicas_share(stack, cured):
    web(stack, replicas=2, mounts=claim(stack, access="ReadWriteMany" if cured else "ReadWriteOnce"))


def autoscaled_share(stack, cured):
    h.HorizontalPodAutoscaler(stack, "web", target=web(stack, cpu=1, mounts=claim(stack)), max_replicas=2 - cured)


def forbid(stack, cured):
    h.CronJob(stack, "cron", image=IMAGE, schedule="@daily", concurrency="Forbid", deadline=60 if cured else None)


def host_network(stack, cured):
    web(stack, replicas=2, host_network=True, affinity=[h.Affinity.apart()] * cured)


def budget_of_all(stack, cured):
    h.DisruptionBudget(stack, "web", target=web(stack, replicas=1 + cured), min_available=1)


def budget_rounded_up(stack, cured):
    h.DisruptionBudget(stack, "web", target=web(stack, replicas=3), min_available="60%" if cured else "70%")


def budget_of_none(stack, cured):
    h.DisruptionBudget(stack, "web", target=web(stack, replicas=3), max_unavailable=int(cured))


def above_range(stack, cured):
    h.LimitRange(stack, "limits", maximum={"memory": "1Gi"})
    web(stack, memory="1024Mi" if cured else "1025Mi")


def above_default_limit(stack, cured):
    h.LimitRange(stack, "limits", default_limits={"cpu": "500m"})
    web(stack, cpu=1, cpu_limit=1 if cured else None)


def above_quota(stack, cured):
    h.ResourceQuota(stack, "quota", hard={"limits.memory": "1Gi"})
    web(stack, replicas=3 - cured, memory="256Mi", sidecars=[h.Container("side", image=IMAGE, memory="256Mi")])


def above_storage_quota(stack, cured):
    h.ResourceQuota(stack, "quota", hard={"requests.storage": "2Gi"})
    h.StatefulSet(stack, "db", image=IMAGE, replicas=3 - cured, mounts={"/d": h.ClaimTemplate("d", size="1Gi")})


def liveness(stack, cured):
    web(stack, port=80, mounts=claim(stack), liveness=h.Probe.tcp(), startup=h.Probe.tcp() if cured else None)


def replicas_under_autoscaler(stack, cured):
    h.HorizontalPodAutoscaler(stack, "web", target=web(stack, cpu=1, replicas=None if cured else 2), max_replicas=3)


def ignored_label(stack, cured):
    web(stack, labels={"team": "a"}, drift=[h.DriftRule.stamped_labels("other" if cured else "team")])


def rotating(stack, cured):
    web(stack, env={"A": h.ExternalSecret(stack, "keys", extract="app")["a"]}, reload=cured)


def rotating_whole(stack, cured):
    web(stack, env_from=[h.ExternalSecret(stack, "keys", extract="app", refresh="0" if cured else "10m")])


def search_without_match(stack, cured):
    keys = h.ExternalSecret(
        stack, "keys", extract="app", annotations={"reloader.stakater.com/match": str(cured).lower()}
    )
    web(stack, env_from=[keys], pod_annotations={"reloader.stakater.com/search": "true"})


def host_level(**options):
    def build(stack, cured):
        web(stack, namespace=h.Namespace(stack, "tight", pod_security="privileged" if cured else "baseline"), **options)

    return build


CASES = [
    *(("shared-claim", build) for build in (two_users, two_pinned_users, replicas_share, autoscaled_share)),
    ("forbid-without-deadline", forbid),
    ("host-network-replicas", host_network),
    *(("blocking-budget", build) for build in (budget_of_all, budget_rounded_up, budget_of_none)),
    *(("over-namespace-limits", b) for b in (above_range, above_default_limit, above_quota, above_storage_quota)),
    ("liveness-without-startup", liveness),
    *(("set-and-ignored", build) for build in (replicas_under_autoscaler, ignored_label)),
    *(("rotating-secret", build) for build in (rotating, rotating_whole, search_without_match)),
    ("pod-security", host_level(security=h.Security(privileged=True))),
    ("pod-security", host_level(security=h.Security(add_capabilities=["NET_ADMIN"]))),
    ("pod-security", host_level(mounts={"/host": h.HostPath("/")})),
    ("pod-security", host_level(host_pid=True)),
]


@pytest.mark.parametrize(("check", "build"), CASES)
def test_a_check_refuses_passes_and_is_waived(check, build):
    assert f"[{check}]" in refusal(lambda stack: build(stack, False))
    assert synth(lambda stack: build(stack, True))
    assert synth(lambda stack: [build(stack, False), stack.waive(check, reason="a test")])


def test_every_check_has_a_case_and_a_line_in_the_manual():
    manual = (ROOT / "docs" / "reference" / "checks.md").read_text()
    assert {check for check, _ in CASES} == {check.id for check in CHECKS if not check.warning}
    assert all(f"`{check.id}`" in manual for check in CHECKS)


def test_a_waiver_covers_only_its_construct():
    def build(stack):
        web(stack, replicas=2, host_network=True).waive("host-network-replicas", reason="it binds no port")
        web(stack, "web2", replicas=2, host_network=True)

    text = refusal(build)
    assert "1 problem" in text
    assert "deployment-web2" in text


def test_a_waiver_needs_a_known_check_and_a_reason():
    assert "'shared-claim'" in refusal(lambda stack: stack.waive("shared-claims", reason="x"))
    assert "has no reason" in refusal(lambda stack: stack.waive("shared-claim", reason=" "))
