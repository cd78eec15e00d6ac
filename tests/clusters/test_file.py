"""The clusters file: what loads, what is refused, and how the refusal reads."""

import codecs
import json
from collections.abc import Callable
from importlib import resources
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from cdktf_homelab.clusters import document, versions
from cdktf_homelab.clusters.file import json_schema, load_clusters
from cdktf_homelab.clusters.problems import ClustersFileError, Problem
from tests.support import ROOT

EVERYTHING = Path(__file__).parent / "files" / "everything.yaml"
PLAIN = """\
# Küche
attic:
  controlplane:
    cpu_cores: 2
    memory: 6144
    disk_size: 15
  worker_nodes:
    count: 3
    cpu_cores: 6
    memory: 2048
    disk_size: 45
"""
SIZE = "cpu_cores: 2, memory: 2048, disk_size: 10"
BRIDGED = "  network: {bridge: br0, cidr: 192.0.2.0/24}\n"

Load = Callable[..., dict]


@pytest.fixture
def load(tmp_path: Path) -> Load:
    def read(content: str | bytes, **options) -> dict:
        path = tmp_path / "clusters.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return {name: layout.normalised() for name, layout in load_clusters(path, **options).items()}

    return read


def problems(load: Load, content: str | bytes, **options) -> list[Problem]:
    with pytest.raises(ClustersFileError) as refusal:
        load(content, **options)
    return refusal.value.problems


def test_a_turnk8s_file_needs_nothing_added(load: Load) -> None:
    text = f"old:\n  versions: {{talos: v1.6.7, k8s: 1.29.3}}\n  controlplane: {{{SIZE}}}\n  worker_nodes: {{{SIZE}}}\n"
    cluster = load(text)["old"]
    assert cluster["versions"] == {"talos": "v1.6.7", "k8s": "v1.29.3", "config": None}
    assert [node["name"] for node in cluster["nodes"]] == ["old-cp-1", "old-worker-1"]


def test_defaults_never_change(load: Load) -> None:
    """Running clusters have these versions and addresses. A release that changes one breaks them."""
    cluster = load(PLAIN + f"  pools: {{gpu: {{{SIZE}}}}}\n")["attic"]
    assert (cluster["versions"]["talos"], cluster["versions"]["k8s"]) == ("v1.12.6", "v1.34.3")
    assert [cluster["network"]["cidr"], cluster["vip"], *(node["address"] for node in cluster["nodes"])] == [
        "10.181.208.0/20",
        "10.181.208.10",
        "10.181.208.11",
        "10.181.208.33",
        "10.181.208.34",
        "10.181.208.35",
        "10.181.218.193",
    ]
    first_release = ["v1.29.3", "v1.30.0", "v1.31.1", "v1.32.0", "v1.33.0", "v1.34.0", "v1.34.3", "v1.36.0"]
    assert list(versions.DEFAULT_KUBERNETES.values())[:8] == first_release


@pytest.mark.parametrize("series", versions.SUPPORT)
def test_each_talos_series_has_a_default_that_it_runs(load: Load, series: str) -> None:
    assert load(PLAIN + f"  versions: {{talos: {series}.0}}\n")["attic"]["versions"]["k8s"]


AS_SAVED = {
    "utf-8 with a mark": PLAIN.encode("utf-8-sig"),
    "utf-16 with a mark": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "utf-16 without one": PLAIN.encode("utf-16-le"),
    "utf-32": PLAIN.encode("utf-32"),
    "a comment in windows-1252": PLAIN.encode("cp1252"),
    "crlf and ctrl-z": PLAIN.replace("\n", "\r\n") + "\x1a",
    "cr": PLAIN.replace("\n", "\r"),
    "blank lines with tabs": PLAIN.replace("\n", "\n\t \n\n"),
    "document markers": f"---\n{PLAIN}...\n---\n",
    "quoted numbers": PLAIN.replace("6144", '"6144"').replace("count: 3", "count: '3'"),
    "units": PLAIN.replace("6144", "6Gi").replace("2048", "2048 MiB").replace("45", "45GB").replace("15", "15g"),
    "fractions": PLAIN.replace("6144", "6144.0").replace("2048", "2.0Gi"),
    "an empty optional key": PLAIN + "  versions:\n  pools:\n",
    "anchors": "x-a: &a {cpu_cores: 2, memory: 1}\n" + PLAIN.replace("cpu_cores: 2", "<<: *a"),
    "json": json.dumps(YAML(typ="safe").load(PLAIN)),
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_result(load: Load, content: str | bytes) -> None:
    assert load(content) == load(PLAIN)


def test_values_keep_the_type_that_their_place_gives_them(load: Load) -> None:
    cluster = load(EVERYTHING.read_bytes())["prod"]
    assert cluster["pools"]["storage"]["labels"]["example.com/tier"] == "1.10"
    machine = cluster["patches"][0]["machine"]
    assert (machine["sysctls"]["vm.max_map_count"], machine["files"][0]["permissions"]) == ("262144", 0o644)
    assert cluster["pools"]["storage"]["patches"][0]["machine"]["kubelet"]["extraConfig"] == {"maxPods": 200}


def test_a_cluster_whose_name_starts_like_a_template_is_not_dropped(load: Load) -> None:
    assert list(load(PLAIN.replace("attic", "x-wing"))) == ["x-wing"]


def pool(settings: str) -> str:
    return f"{PLAIN}  pools:\n    gpu: {{{SIZE}, {settings}}}\n"


REFUSED = {
    "empty": ("# nothing\n", 1, "describes no cluster"),
    "a list": ("- attic\n", 1, "expected clusters by name"),
    "duplicate cluster": (PLAIN + PLAIN, 13, "already on line 2"),
    "duplicate in a second document": (f"{PLAIN}---\n{PLAIN}", 14, "already on line 2"),
    "duplicate setting": (PLAIN + "    memory: 4096\n", 12, "already on line 10"),
    "misspelled section": (PLAIN.replace("controlplane", "control-plane"), 3, "Did you mean 'controlplane'?"),
    "misspelled setting": (PLAIN.replace("disk_size: 45", "Disksize: 45"), 11, "Did you mean 'disk_size'?"),
    "another word for it": (PLAIN.replace("memory: 2048", "ram: 2048"), 10, "Did you mean 'memory'?"),
    "misspelled in a pool": (pool("lables: {}"), 13, "Did you mean 'labels'?"),
    "indented too little": (PLAIN + "  count: 2\n", 12, "check its indentation"),
    "a setting at the top": (PLAIN + "versions: {talos: v1.9.0}\n", 12, "Indent it below"),
    "anchors under a plain name": (f"base: &base {{{SIZE}}}\n{PLAIN}", 1, "name it 'x-base'"),
    "missing setting": (PLAIN.replace("    memory: 6144\n", ""), 3, "Add 'memory:'"),
    "empty count": (PLAIN.replace("count: 3", "count:"), 8, "an empty value"),
    "memory meant as GiB": (PLAIN.replace("6144", "6"), 5, "did you mean 6Gi?"),
    "small disk": (PLAIN.replace("45", "9"), 11, "minimum of 10 GiB"),
    "one core for the control plane": (PLAIN.replace("cpu_cores: 2", "cpu_cores: 1"), 4, "minimum of 2"),
    "half a core": (PLAIN.replace("cpu_cores: 6", "cpu_cores: 1.5"), 9, "not a whole number"),
    "a boolean": (PLAIN.replace("count: 3", "count: true"), 8, "not a number"),
    "thousands with a comma": (PLAIN.replace("6144", "6,144"), 5, "no separators"),
    "thousands with a point": (PLAIN.replace("6144", "6.144"), 5, "could separate thousands"),
    "leading zero": (PLAIN.replace("45", "045"), 11, "octal"),
    "unknown unit": (PLAIN.replace("6144", "6Gigs"), 5, "unknown unit"),
    "even control plane": (PLAIN.replace("cpu_cores: 2", "cpu_cores: 2\n    count: 2"), 5, "not an odd number"),
    "no worker": (PLAIN.replace("count: 3", "count: 0"), 8, "no worker"),
    "too new a kubernetes": (PLAIN + "  versions: {talos: v1.8.0, k8s: v1.32.0}\n", 12, "v1.26 to v1.31"),
    "too old a kubernetes": (PLAIN + "  versions: {k8s: v1.29.0}\n", 12, "v1.30 to v1.35"),
    "unknown talos": (PLAIN + "  versions: {talos: v1.5.5}\n", 12, "not supported"),
    "floating version": (PLAIN + "  versions: {talos: 1.10}\n", 12, "'1.10' is not an exact version"),
    "newer configuration": (PLAIN + "  versions: {config: v1.13}\n", 12, "cannot read the configuration"),
    "bad name": (PLAIN.replace("attic", "My_Lab"), 2, "such as 'my-lab'"),
    "shell in a name": (PLAIN.replace("attic", "a$(id)"), 2, "cannot be a name"),
    "reserved name": (PLAIN.replace("attic", "pr-7"), 2, "reserved"),
    "reserved pool": (pool("").replace("gpu", "cp"), 13, "Rename the pool"),
    "label that a node may not set": (pool("labels: {node-role.kubernetes.io/gpu: ''}"), 13, "node.kubernetes.io/gpu"),
    "misspelled effect": (pool("taints: ['gpu:NoShedule']"), 13, "Did you mean 'NoSchedule'?"),
    "address outside the subnet": (pool("addresses: [192.0.2.9]"), 13, "not a host address"),
    "too few addresses": (pool("count: 31"), 13, "only 30 addresses"),
    "bridge with no subnet": (PLAIN + "  network: {bridge: br0, range: 192.0.2.0/24}\n", 12, "Add 'cidr:'"),
    "the pods' subnet": (PLAIN + "  network: {cidr: 10.244.1.0/24}\n", 12, "which Kubernetes uses"),
    "vip on a node": (PLAIN + "  network: {cidr: 10.1.0.0/24}\n  vip: 10.1.0.1\n", 13, "both the gateway and the VIP"),
    "three control planes, no vip": (
        f"a:\n{BRIDGED}  controlplane:\n    {{{SIZE}, count: 3, schedulable: true,\n"
        "     addresses: [192.0.2.5, 192.0.2.6, 192.0.2.7]}\n",
        4,
        "Add 'vip:'",
    ),
    "bridge with no addresses": (f"a:\n{BRIDGED}  controlplane: {{{SIZE}, schedulable: yes}}\n", 3, "network.range"),
    "two clusters on one NAT subnet": (
        (PLAIN + "  network: {cidr: 10.1.0.0/24}\n") + PLAIN.replace("attic", "b") + "  network: {cidr: 10.1.0.0/16}\n",
        24,
        "overlaps 10.1.0.0/24",
    ),
    "two nodes of one name": (
        pool("").replace("gpu", "b-cp") + PLAIN.replace("attic", "attic-b"),
        16,
        "also has a node named attic-b-cp-1",
    ),
    "mirror without a scheme": (PLAIN + "  registry_mirrors: {docker.io: mirror.lan}\n", 12, "not an HTTP URL"),
    "mirror with a bad port": (PLAIN + "  registry_mirrors: {a.io: 'http://b:99999'}\n", 12, "malformed host or port"),
    "loopback subnet": (PLAIN + "  network: {cidr: 127.0.0.0/24}\n", 12, "not a subnet that machines can be on"),
    "json patch": (PLAIN + "  patches: [{op: add, path: /debug, value: true}]\n", 12, "JSON patches"),
    "misspelled patch": (PLAIN + "  patches:\n    - machin: {a: 1}\n", 13, "Did you mean 'machine'?"),
    "unfinished patch": (PLAIN + "  patches:\n    - machine:\n", 13, "has no value"),
    "tab": (PLAIN.replace("    count", "\tcount"), 8, "tab"),
    "non-breaking indent": (PLAIN.replace("    count", "\u00a0\u00a0\u00a0\u00a0count"), 8, "U+00A0"),
    "non-breaking space after a colon": (PLAIN.replace("count: ", "count:\u00a0"), 8, "U+00A0"),
    "typographic quotes": (PLAIN.replace("6144", "\u201c6144\u201d"), 5, "typographic quotes"),
    "a value in windows-1252": (pool("patches: [{machine: {a: é}}]").encode("cp1252"), 13, "not UTF-8"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0IHDR", 2, "control character"),
    "code fence": (f"```yaml\n{PLAIN}```\n", 1, "Markdown code fence"),
    "merge conflict": (f"<<<<<<< HEAD\n{PLAIN}=======\n>>>>>>> main\n", 1, "merge conflict"),
    "unclosed bracket": (PLAIN + "  versions: {talos: v1.9.0\n", 13, "from line 12"),
    "alias to itself": ("a: &a [*a]\n", 1, "has no anchor"),
    "python object": ("a: !!python/object:os.system x\n", 1, "tag"),
    "too large": (PLAIN + "#" * document.MAX_BYTES, None, "larger than 256 KiB"),
    "too deep": ("a: " + "[" * 100_000, 1, "nested more than 32 deep"),
    "nested keys": ("{" * 2000, 1, "not text"),
    "half a character": (pool('patches: [{machine: {a: "\\ud800"}}]'), 13, "not UTF-8"),
    "too deep through aliases": (
        "x-0: &a0 1\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40)),
        32,
        "nested more than 32 deep",
    ),
    "a billion laughs": (
        "x-0: &a0 ha\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1},' * 10}]\n" for n in range(1, 10)),
        6,
        "more than 20000 keys and values",
    ),
}


@pytest.mark.parametrize(("content", "line", "words"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_line_and_the_cause(load: Load, content: str | bytes, line: int, words: str) -> None:
    [problem] = problems(load, content)
    assert words in str(problem)
    assert problem.line == line


def test_every_problem_is_reported_at_once(load: Load) -> None:
    first = PLAIN.replace("6144", "4").replace("45", "5") + "  versions: {talos: v1.7.1, k8s: v1.31.0}\n  vipp: 1\n"
    assert [p.line for p in problems(load, first + PLAIN.replace("attic", "B"))] == [5, 11, 12, 13, 15]


def test_a_password_in_a_mirror_is_not_repeated(load: Load) -> None:
    [problem] = problems(load, PLAIN + "  registry_mirrors: {ghcr.io: 'https://me:hunter2@mirror.example.com'}\n")
    assert "password" in str(problem)
    assert "hunter2" not in str(problem)


@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 1200), st.integers(0, 12), st.text("\n\t :-[]{}&*!|>'\"%@`#,?<09aé\\.", max_size=6))
def test_no_edit_gives_a_traceback(load: Load, start: int, length: int, typed: str) -> None:
    text = EVERYTHING.read_text(encoding="utf-8")
    try:
        load(text[:start] + typed + text[start + length :])
    except ClustersFileError as refusal:
        assert all(problem.line and problem.fix for problem in refusal.problems)


def test_adding_things_moves_no_node(load: Load) -> None:
    before = load(pool(""))["attic"]
    grown = pool("count: 4").replace("count: 3", "count: 9").replace("cpu_cores: 2\n", "cpu_cores: 2\n    count: 3\n")
    after = load(PLAIN.replace("attic", "annex") + grown.replace("pools:\n", f"pools:\n    a: {{{SIZE}}}\n"))["attic"]
    assert all(node in after["nodes"] for node in before["nodes"])
    assert (after["endpoint"], after["network"]) == (before["endpoint"], before["network"])
    assert len({node["address"] for node in after["nodes"]} | {after["vip"]}) == 3 + 9 + 4 + 1 + 1


def test_pools_that_would_share_addresses_are_refused_not_moved(load: Load) -> None:
    pools = "".join(f"    p{number}: {{{SIZE}}}\n" for number in range(6))  # a /24 has room for five
    found = problems(load, f"{PLAIN}  network: {{cidr: 10.1.0.0/24}}\n  pools:\n{pools}")
    assert all("get the same addresses" in problem.message for problem in found)


POLICY = """\
controlplane: {memory: [4096, 8Gi]}
worker_nodes:
  count: {min: 1, max: 3}
  disk_size: {max: 40}
  data_disk_size: {max: 1Ti}
"""


def test_caps_are_the_policy_of_a_site(load: Load, tmp_path: Path) -> None:
    text = pool("disks: {big: 2Ti}").replace("cpu_cores: 6", "cpu_cores: six")
    (tmp_path / "clusters.policy.yaml").write_text(POLICY)
    assert [(problem.line, problem.fix) for problem in problems(load, text)] == [
        (5, "Give one of 4096, 8192."),
        (8, "Give 1 to 3."),
        (9, "Write digits with no separators, such as 2."),
        (11, "Give 0 to 40."),
        (13, "Give 0 to 1024."),
    ]
    assert load(PLAIN.replace("6144", "8192").replace("45", "40"))


def test_a_broken_policy_is_not_ignored(load: Load, tmp_path: Path) -> None:
    (tmp_path / "clusters.policy.yaml").write_text("workers: {}\ncontrolplane: {memory: 4096}\n")
    with pytest.raises(ClustersFileError, match=r"(?s)policy.yaml:1: .*'worker_nodes'.*policy.yaml:2: .*not a cap"):
        load(PLAIN)


def test_the_policy_puts_a_turnk8s_file_on_a_bridge(load: Load, tmp_path: Path) -> None:
    (tmp_path / "clusters.policy.yaml").write_text("network: {bridge: vmbr1, cidr: 10.9.0.0/16, range: 10.9.128.0/17}")
    clusters = load(PLAIN + PLAIN.replace("attic", "annex")).values()
    addresses = {node["address"] for cluster in clusters for node in cluster["nodes"]}
    assert len(addresses) == 8
    assert all(int(address.split(".")[2]) >= 128 for address in addresses)


def test_a_pull_request_has_one_cluster_named_after_it(load: Load) -> None:
    assert load("", pull_request=7) == {}
    assert list(load(PLAIN.replace("attic", "turnk8s-7"), pull_request=7)) == ["turnk8s-7"]
    assert "Name it pr-7" in str(problems(load, PLAIN.replace("attic", "pr-70"), pull_request=7)[0])
    assert "only one" in str(problems(load, PLAIN.replace("attic", "pr-7") + PLAIN, pull_request=7)[0])


def test_the_shipped_schema_is_current() -> None:
    shipped = (resources.files("cdktf_homelab.clusters") / "clusters.schema.json").read_text()
    assert json.loads(shipped) == json_schema(), "write it again with `homelab clusters schema`"


def test_the_schema_accepts_good_files_and_refuses_bad_ones() -> None:
    jsonschema.Draft202012Validator.check_schema(json_schema())
    validator, yaml = jsonschema.Draft202012Validator(json_schema()), YAML(typ="safe")
    for text in (EVERYTHING, ROOT / "clusters.yaml", AS_SAVED["units"], AS_SAVED["quoted numbers"]):
        validator.validate(yaml.load(text))
    for name in ("misspelled setting", "memory meant as GiB", "even control plane", "bad name", "misspelled effect"):
        assert not validator.is_valid(yaml.load(REFUSED[name][0])), name
