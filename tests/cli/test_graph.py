"""`homelab graph`."""

import re

import pytest

from tests.support import ROOT, Project, example_project

pytestmark = pytest.mark.live

PROGRAM = """
    from cdktf import App
    from cdktf_homelab import AppStack, Capability, ExternalSecret, Manifest, Site, VolumeClaim

    app = App()
    site = Site(app, "home", kubeconfig="unused")
    wiki = AppStack(site, "wiki")
    ExternalSecret(wiki, "db", extract="db")
    VolumeClaim(wiki, "data", size="1Gi")
    wiki.needs(Capability.service("mail"), reason='it sends "<mail>" | often')
    AppStack(site, "end").provides(Capability.service("mail"))
    Manifest(AppStack(site, "the-store"), "openbao", api_version="external-secrets.io/v1", kind="ClusterSecretStore")
    AppStack(site, "operator").provides(Capability.crds("external-secrets.io"))
    print("chatter")
    app.synth()
"""


@pytest.fixture
def site(tmp_path):
    return Project(tmp_path, PROGRAM)


def test_waves_give_the_reason_for_each_edge_and_nothing_is_written(site):
    before = sorted(site.path.iterdir())
    assert site.homelab("graph").stdout.splitlines() == [
        "Wave 1",
        "  end",
        "  operator",
        "Wave 2",
        "  the-store",
        "    after operator: ClusterSecretStore openbao needs CRD external-secrets.io/ClusterSecretStore",
        "Wave 3",
        "  wiki",
        '    after end: needs service mail: it sends "<mail>" | often',
        "    after the-store: ExternalSecret db needs secret store openbao",
    ]
    assert sorted(site.path.iterdir()) == before


def test_mermaid_escapes_labels_and_keywords_and_all_adds_implied_edges(site):
    head, *lines = site.homelab("graph", "--format", "mermaid", "--all").stdout.splitlines()
    names = dict(re.fullmatch(r'  (_\w+)\["(.+)"\]', line).groups() for line in lines[:4])
    edges = [re.fullmatch(r'  (\w+) -->\|"([^"|<>]+)"\| (\w+)', line).groups() for line in lines[4:]]
    assert head == "flowchart LR"
    assert [(names[first], names[then]) for first, _, then in edges] == [
        ("operator", "the-store"),
        ("end", "wiki"),
        ("operator", "wiki"),
        ("the-store", "wiki"),
    ]


def test_dot_shows_only_what_the_named_stack_comes_after(site):
    output = site.homelab("graph", "the-store", "--format", "dot").stdout
    assert re.fullmatch(r"digraph order \{\n(  .*[;}]\n)+\}\n", output)
    assert re.findall(r'"(.+)" -> "(.+)" \[label="(.+)"', output) == [
        ("operator", "the-store", "CRD external-secrets.io/ClusterSecretStore")
    ]
    assert "wiki" not in output


def test_the_manual_has_the_current_picture_of_the_example(tmp_path, snapshot):
    picture = example_project(tmp_path).homelab("graph", "--format", "mermaid").stdout
    page = ROOT / "docs" / "reference" / "order.md"
    before, shown, after = re.fullmatch(r"(.*?```mermaid\n)(.*?)(```.*)", page.read_text(), re.DOTALL).groups()
    if snapshot.session.update_snapshots:
        page.write_text(before + picture + after)
    else:
        assert shown == picture, "Run `make snapshots`."
