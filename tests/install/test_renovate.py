"""The patterns of a new project's renovate.json. CONTRIBUTING.md says how to run Renovate itself on it."""

import re
from pathlib import Path

import cdktf_homelab
from cdktf_homelab.cli.init_files import Choices, render
from cdktf_homelab.cli.init_renovate import CHARTS, Chart, configuration

SAMPLE = Path(__file__).with_name("files") / "renovate_sample.txt"


def extracted(text):
    """What Renovate's regex manager finds, as the datasource, registry, name and version of each."""
    found = []
    for manager in configuration()["customManagers"]:
        for pattern in manager["matchStrings"]:
            assert not re.search(r"\(\?<?[=!]", pattern), "RE2 has no look-around"
            for match in re.finditer(pattern.replace("(?<", "(?P<"), text):
                groups = {name.removesuffix("Template"): value for name, value in manager.items()} | match.groupdict()
                found.append(
                    tuple(groups.get(name, "") for name in ("datasource", "registryUrl", "depName", "currentValue"))
                )
    return sorted(found)


def test_images_and_charts_are_found_once_and_nothing_else_is():
    assert extracted(SAMPLE.read_text()) == [
        ("docker", "", "busybox", "1.37"),
        ("docker", "", "ghcr.io/example/charts/podinfo", "6.7.0"),
        ("docker", "", "ghcr.io/example/job", "v3"),
        ("docker", "", "nginx", "1.27.0"),
        ("docker", "", "postgres", "17.6-alpine"),
        ("docker", "", "registry.example.com:5000/team/wiki", "2.5.1"),
        ("helm", "https://charts.example.com/stable", "grafana", "8.5.1"),
        ("helm", "https://charts.example.org", "loki", "0.4.0"),
        ("helm", "https://charts.external-secrets.io", "external-secrets", "2.9.0"),
        ("helm", "https://charts.jetstack.io", "cert-manager", "v1.21.1"),
        ("helm", "https://openbao.github.io/openbao-helm", "openbao", "0.29.2"),
    ]


def test_every_typed_service_is_known():
    classes = {name: getattr(cdktf_homelab, name) for name in cdktf_homelab.__all__}
    charts = {name: item._chart for name, item in classes.items() if hasattr(item, "_chart")}
    assert {name: Chart(chart.name, chart.repository) for name, chart in charts.items()} == CHARTS


def test_the_full_homelab_states_each_version_that_the_library_was_checked_with():
    files = render(Choices("example.com", None, full=True))
    found = extracted("\n".join(text for path, text in files.items() if path.suffix == ".py"))
    charts = [getattr(cdktf_homelab, name)._chart for name in ("CertManager", "Cilium", "MetricsServer", "Traefik")]
    expected = {("helm", chart.repository, chart.name, chart.version) for chart in charts}
    # Longhorn's default stays as released, and synth warns of a crash that the next patch mends.
    expected.add(("helm", "https://charts.longhorn.io", "longhorn", "1.10.2"))
    assert set(found) == {("docker", "", "busybox", "1.37"), *expected}
