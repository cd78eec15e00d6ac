"""Messages name the real fault, and come all at once."""

import dataclasses
import json

import pytest

from cdktf_homelab import (
    ClaimTemplate,
    ConfigMap,
    Container,
    CronJob,
    Deployment,
    EmptyDir,
    Grant,
    HostPath,
    Mount,
    Port,
    Probe,
    Role,
    Service,
    StatefulSet,
    SynthError,
    Toleration,
    VolumeClaim,
)
from cdktf_homelab.core.value_types import wrong_call
from cdktf_homelab.terraform.templates import is_known, literal, unescape
from tests.helpers import IMAGE, refusal, resource, synth, warnings
from tests.support import ROOT, require, run


@pytest.mark.parametrize(("size", "better"), [("1.1Gi", "1126Mi"), ("100.1Mi", "100Mi"), ("2.0001Gi", "2048Mi")])
def test_a_size_with_a_fraction_of_a_byte_is_offered_a_near_one(size, better):
    message = refusal(lambda stack: Deployment(stack, "web", image=IMAGE, memory=size))
    assert f"{size!r} is not a whole number of bytes" in message
    assert repr(better) in message


def test_a_port_with_the_wrong_protocol_is_called_that():
    def build(*offered):
        def declare(stack):
            dns = Deployment(stack, "dns", image=IMAGE, ports=offered)
            Service(stack, "dns", target=dns, ports=[53, Port(53, protocol="UDP")])

        return declare

    said = "port 53 is UDP, but its workload has 53 as TCP"
    assert said in refusal(build(Port(53), Port(67, protocol="UDP")))
    assert said in warnings(build(Port(53)))
    assert warnings(build(Port(53), Port(53, protocol="UDP"))) == ""


def test_only_a_container_with_data_needs_a_startup_probe():
    def build(mounts, kind=Deployment):
        def declare(stack):
            data = ClaimTemplate("data", size="1Gi") if kind is StatefulSet else VolumeClaim(stack, "data", size="1Gi")
            side = Container("side", image=IMAGE, liveness=Probe.tcp(port=90), mounts={"/d": data} if mounts else {})
            kind(stack, "db", image=IMAGE, port=80, mounts={"/d": data}, sidecars=[side])

        return declare

    for kind in (Deployment, StatefulSet):
        synth(build(False, kind))
        assert "liveness probe of 'side'" in refusal(build(True, kind))


def test_bad_arguments_do_not_hide_the_problems_after_them():
    def build(stack):
        Deployment(stack, "one")
        Deployment(stack, "two", IMAGE, image=IMAGE, memory="1GB")
        data = VolumeClaim(stack, "data", size=["1Gi"])
        config = ConfigMap(stack, "config", data={"port": 80})
        CronJob(stack, "Nightly", image=IMAGE, schedule="0 3 * *", mounts={"/d": data, "/c": config})

    message = refusal(build)
    said = ["'image' is missing", "by position", "'1GB'", "size is ['1Gi']", "data['port'] is 80", "Nightly", "0 3 * *"]
    assert [part for part in said if part not in message] == []
    assert f"found {len(said)} problems" in message


def test_a_program_that_cannot_go_on_says_so():
    assert "stopped here" in refusal(lambda stack: stack.add_dependency("other"))


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: Port(53, "UDP"), "Port(): 'UDP' is passed by position"),
        (lambda: Grant(["get"], ["pods"]), "verbs="),
        (lambda: Toleration("gpu", "yes"), "Only key may go by position"),
        (lambda: HostPath("/dev/dri", "Directory"), "type="),
        (lambda: EmptyDir("tmp", True), "in_memory="),
        (lambda: Port(53, protocl="UDP"), "Did you mean 'protocol'?"),
        (lambda: Probe.http("/", 80), "Probe.http(): 80 is passed by position"),
    ],
)
def test_a_wrong_call_of_a_small_class_is_explained(call, says):
    fault = wrong_call(call())
    assert says in f"{fault.message}. {fault.fix}"
    assert "test_messages.py, line" in fault.message


def test_a_small_class_that_lacks_an_argument_stops_the_program():
    with pytest.raises(SynthError, match="'size' is missing"):
        ClaimTemplate("data")


def test_wrong_calls_of_small_classes_come_with_the_other_problems():
    def build(stack):
        Deployment(stack, "dns", image=IMAGE, ports=[Port(53, "UDP")], tolerations=[Toleration("gpu", "yes")])
        side = Container("side", image=IMAGE, mounts={"/dri": Mount(HostPath("/dev/dri", "Directory"))})
        Deployment(stack, "web", image=IMAGE, sidecars=[side], mounts={"/tmp": EmptyDir("tmp", True)}, memory="1GB")
        Service(stack, "dns", target={"a": "b"}, ports=[Port(53, "UDP")])
        Role(stack, "reader", grants=[Grant(["get"], ["pods"])])

    message = refusal(build)
    said = ["Port():", "Toleration():", "HostPath():", "EmptyDir():", "Grant():", "'1GB'"]
    assert [part for part in said if part not in message] == []
    assert (message.count("Port():"), "stopped here" in message) == (2, False)


def test_the_reference_marks_where_keywords_begin():
    page = (ROOT / "docs/reference/api.md").read_text()
    for class_ in (Port, Grant, Toleration, HostPath, EmptyDir):
        first = next(field.name for field in dataclasses.fields(class_) if field.kw_only)
        assert f"by keyword only. |\n| `{first}`" in page.partition(f"### {class_.__name__}\n")[2].partition("###")[0]


def test_a_shared_selector_is_a_warning_given_once():
    def build(*selectors):
        return lambda stack: [Deployment(stack, f"w{n}", image=IMAGE, selector=s) for n, s in enumerate(selectors)]

    assert warnings(build({"app": "a"}, {"app": "a"})).count("[shared-selector]") == 1
    assert "pods of the Deployment w1" in warnings(build({"app": "a"}, {"app": "a", "role": "worker"}))
    assert warnings(build({"app": "a", "role": "web"}, {"app": "a", "role": "worker"})) == ""


def test_bytes_cannot_be_an_env_value():
    def build(key):
        def declare(stack):
            config = ConfigMap(stack, "config", data={"text": "a", "blob": b"\xff"})
            Deployment(stack, "web", image=IMAGE, env={"A": config[key]})

        return declare

    assert "the key 'blob' of 'config', which holds bytes" in warnings(build("blob"))
    assert warnings(build("text")) == ""


@pytest.mark.live
def test_a_leading_byte_order_mark_stays_in_text_but_is_no_part_of_a_file(tmp_path):
    texts = ["\ufeffa", "\ufeff\ufeff${b}", "\ufeff"]
    assert [unescape(literal(text)) for text in texts if is_known(literal(text))] == texts
    (tmp_path / "main.tf.json").write_text(json.dumps({"output": {"all": {"value": list(map(literal, texts))}}}))
    run(require("tofu"), "apply", "-auto-approve", cwd=tmp_path)
    assert json.loads(run("tofu", "output", "-json", "all", cwd=tmp_path).stdout) == texts

    (tmp_path / "run.sh").write_text("#!/bin/sh", encoding="utf-8-sig")
    document = synth(lambda stack: ConfigMap(stack, "c", data={"run.sh": tmp_path / "run.sh"}))
    assert resource(document, "config_map_v1", "c")["data"] == {"run.sh": "#!/bin/sh"}
