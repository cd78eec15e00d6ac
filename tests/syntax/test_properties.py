"""Seeded property tests for escaping, names and quantities, with the real tools as judges."""

import json
import random
import re
from fractions import Fraction

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from cdktf_homelab.syntax import quantities
from cdktf_homelab.syntax.names import DNS_LABEL, DNS_SUBDOMAIN, address_name, dns_label, label_key_fault
from cdktf_homelab.syntax.schedules import schedule_fault
from cdktf_homelab.terraform.templates import is_known, literal, unescape
from cdktf_homelab.testing import SandboxError
from tests.helpers import program
from tests.support import require, run

PIECES = [
    "$",
    "%",
    "{",
    "}",
    "${",
    "%{",
    "$${",
    '"',
    "\\",
    "\n",
    "~",
    "a",
    " ",
    "é",
    "\U0001f600",
    "${a}",
    "\r\n",
    "\t",
]
seeded = lambda test: seed(1)(settings(max_examples=300, deadline=None, database=None)(test))  # noqa: E731
amounts = st.builds(
    "{}{}".format,
    st.one_of(st.integers(0, 5000), st.decimals(0, 100, places=3).map(lambda number: f"{number:f}")),
    st.sampled_from(["", "k", "M", "G", "Ki", "Mi", "Gi", "e3"]),
)


def samples(pieces, count, longest):
    generator = random.Random(1)
    return sorted({"".join(generator.choices(pieces, k=generator.randint(1, longest))) for _ in range(count)})


@seeded
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_escaped_text_holds_no_expression_and_reads_back(text):
    assert is_known(literal(text))
    assert unescape(literal(text)) == text


@pytest.mark.parametrize("engine", ["tofu", "terraform"])
def test_the_engine_evaluates_escaped_text_to_itself(tmp_path, engine):
    texts = samples(PIECES, 600, 8)
    value = [{literal(text): literal(text)} for text in texts]
    (tmp_path / "main.tf.json").write_text(json.dumps({"output": {"texts": {"value": value}}}))
    run(require(engine), "apply", "-auto-approve", cwd=tmp_path)
    assert json.loads(run(engine, "output", "-json", "texts", cwd=tmp_path).stdout) == [{text: text} for text in texts]


def test_references_resolve_inside_any_text(project):
    texts = samples([*PIECES, "@", "@"], 300, 8)
    site = project(
        program(f"""
            from cdktf import TerraformVariable
            from cdktf_homelab.core.component import declare
            from cdktf_homelab.core.stack import Stack
            from cdktf_homelab.terraform.templates import literal

            stack = Stack(app, "texts")
            token = TerraformVariable(stack, "word", default="WORD").string_value
            texts = [literal(text.replace("@", token)) for text in {texts!r}]
            declare(stack, "terraform_data", "texts", {{"input": texts}}, provider=None)
        """)
    )
    site.synth()
    [change] = site.plan_json("texts")["resource_changes"]
    assert change["change"]["after"]["input"] == [text.replace("@", "WORD") for text in texts]


@seeded
@given(st.text(max_size=300), st.integers(10, 63))
def test_a_derived_label_is_valid_and_fits(text, limit):
    label = dns_label(text, limit)
    assert DNS_LABEL.fault(label) is None
    assert len(label) <= limit
    assert dns_label(label, limit) == label


@seeded
@given(st.sets(st.text("a1.-", min_size=1, max_size=4).filter(lambda name: not DNS_SUBDOMAIN.fault(name)), max_size=8))
def test_valid_names_get_valid_and_distinct_addresses(names):
    addresses = {address_name(name) for name in names}
    assert len(addresses) == len(names)
    assert all(re.fullmatch(r"[A-Za-z_][\w-]*", address) for address in addresses)


@seeded
@given(amounts)
def test_the_canonical_form_keeps_the_value_and_is_stable(text):
    canonical = quantities.canonical(text)
    assert isinstance(quantities.parse(text), Fraction)
    assert quantities.parse(canonical) == quantities.parse(text)
    assert quantities.canonical(canonical) == canonical


def accepts(sandbox, manifest):
    try:
        return sandbox.apply(manifest)
    except SandboxError:
        return None


@pytest.mark.live
def test_the_api_server_agrees_on_quantities_label_keys_and_schedules(sandbox):
    def manifest(api_version, kind, **fields):
        metadata = {"name": "judge", "namespace": "judge", "labels": fields.pop("labels", {})}
        return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}

    sandbox.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "judge"}})
    numbers = ["1", "1.5", "0.25", "1000", "1024", "1536", "2048000"]
    texts = [number + unit for number in numbers for unit in ("", "k", "M", "Ki", "Mi", "Gi")]
    hard = {f"requests.hugepages-{index}": quantities.canonical(text) for index, text in enumerate(texts)}
    assert sandbox.apply(manifest("v1", "ResourceQuota", spec={"hard": hard}))["spec"]["hard"] == hard

    for key in samples(["a", "B", "1", "-", "_", ".", "/", "a" * 32], 80, 4):
        assert bool(accepts(sandbox, manifest("v1", "ConfigMap", labels={key: ""}))) == (not label_key_fault(key)), key

    template = {"spec": {"template": {"spec": {"restartPolicy": "Never", "containers": [{"name": "a", "image": "a"}]}}}}
    for field in ["*", "?", "0", "7", "12", "24", "*/7", "1-5", "5-1", "1,2", "1/2", "MON", "jul", "L", "1#2", "*/0"]:
        for position in range(5):
            schedule = " ".join(field if index == position else "*" for index in range(5))
            cron = manifest("batch/v1", "CronJob", spec={"schedule": schedule, "jobTemplate": template})
            assert bool(accepts(sandbox, cron)) == (schedule_fault(schedule) is None), schedule
