"""Sorts objects into namespaces, leaves out those that are someone else's, and notes what the user must know."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence

from ..errors import CommandError
from ..objects.conversion import to_typed
from ..objects.fields import shape_of
from ..objects.kinds import KINDS, custom_group, is_cluster_wide
from ..objects.namespaces import BUILT_IN
from ..syntax.names import DNS_LABEL
from ..terraform.documents import Json, dig, many
from ..terraform.templates import OBJECT_MARK, SECRET_MARK, has_token
from .calls import RULES
from .cleaning import clean, containers_of, keel_updates, pod_of
from .drafts import Draft, Module, Note
from .narrow_calls import CUSTOM_VERSIONS
from .source import Call
from .workloads import WORKLOADS

SECRET_NAME = re.compile(r"pass(word|wd|phrase)?($|[^a-z])|secret|token|credential|(api|private|access).?key", re.I)
SECRET_TEXT = re.compile(r"://[^/\s:@]*:[^/\s@$]+@|PRIVATE KEY-----")
_NOT_SECRET = re.compile(r"|true|false|/.*|\$\(\w+\)", re.I)
_SETTING = re.compile(r"(?:password|secret|token|api.?key)[\"']?[ \t]{0,9}[:=][ \t]{0,9}[\"']?[^\s\"'$/{<]", re.I)
_ARGO_MARKS = {"argocd.argoproj.io/tracking-id", "argocd.argoproj.io/instance"}
_EVERY_NAMESPACE_HAS = (("ConfigMap", "kube-root-ca.crt"), ("ServiceAccount", "default"))


def looks_secret(name: str, value: str) -> bool:
    """Whether a named value is likely to be a password."""
    return bool(SECRET_TEXT.search(value) or (SECRET_NAME.search(name) and not _NOT_SECRET.fullmatch(value)))


def choose(objects: Sequence[Json], fallback: str) -> list[Module]:
    """A module for each namespace. An object that should have one, and names none, goes to ``fallback``."""
    homes = _homes(objects, fallback)
    modules = {name: Module(name) for name in sorted(set(homes))}
    seen: dict[tuple[str, str, str, str], Json] = {}
    for live, home in zip(objects, homes, strict=True):
        key = home, custom_group(live["apiVersion"]), live["kind"], live["metadata"]["name"]
        if seen.setdefault(key, live) != live:
            raise CommandError(f"The {key[2]} {key[3]!r} of {home!r} is given twice, in two forms. Remove one.")
    for (home, _, kind, name), live in seen.items():
        if reason := _someone_elses(live, home, seen):
            modules[home].notes.append(Note("left out", f"{kind} {name}", reason))
        else:
            _start(modules[home], live)
    for module in modules.values():
        _finish(module)
    return list(modules.values())


def _homes(objects: Sequence[Json], fallback: str) -> list[str]:
    """The namespace of each object. A cluster-wide one joins the namespace that uses it, or else the first."""
    own = [_namespace_of(live, fallback) for live in objects]
    names = sorted({name for name in own if name}) or [fallback]
    for name in names:
        if fault := DNS_LABEL.fault(name):
            raise CommandError(f"The namespace {fault.message}. {fault.fix}")
    users: dict[tuple[str, str], str] = {}
    for live, home in zip(objects, own, strict=True):
        if home and live["kind"] == "PersistentVolumeClaim":
            users["PersistentVolume", dig(live, "spec").get("volumeName", "")] = home
        elif live["kind"] == "ClusterRoleBinding":
            for subject in many(live.get("subjects")):
                if subject.get("namespace") in names:
                    users.setdefault(("ClusterRoleBinding", live["metadata"]["name"]), subject["namespace"])
                    users.setdefault(("ClusterRole", dig(live, "roleRef").get("name", "")), subject["namespace"])
    return [
        home or users.get((live["kind"], live["metadata"]["name"]), names[0])
        for live, home in zip(objects, own, strict=True)
    ]


def _namespace_of(live: Json, fallback: str) -> str | None:
    if (live["apiVersion"], live["kind"]) == ("v1", "Namespace"):
        return str(live["metadata"]["name"])
    given: str | None = live["metadata"].get("namespace")
    if is_cluster_wide(live["apiVersion"], live["kind"]) and not (given and custom_group(live["apiVersion"])):
        return None
    return given or fallback


def _someone_elses(live: Json, home: str, all_objects: dict[tuple[str, str, str, str], Json]) -> str | None:
    metadata, group = live["metadata"], custom_group(live["apiVersion"])
    kind, name, annotations = "" if group else live["kind"], metadata["name"], dig(metadata, "annotations")
    if kind == "Namespace":
        return None
    for owner in many(metadata.get("ownerReferences")):
        return f"the {owner.get('kind')} {owner.get('name')} owns it"
    if release := annotations.get("meta.helm.sh/release-name"):
        return f"the Helm release {release} owns it"
    if kind == "Secret":
        return "no secret's value is written. The code refers to it as Existing, so a new cluster needs it first"
    if "helm.sh/hook" in annotations and "uid" in metadata:
        return "it is a hook of a Helm release"
    if (kind, name) in _EVERY_NAMESPACE_HAS or (home, kind, name) == ("default", "Service", "kubernetes"):
        return "Kubernetes makes it"
    if metadata.get("deletionTimestamp"):
        return "it is being deleted"
    if kind == "Pod":
        return "a bare pod cannot be updated. Make it a Deployment or a Job"
    if kind in KINDS and "beta" in live["apiVersion"]:
        return f"Kubernetes no longer serves {live['apiVersion']}"
    if kind == "Endpoints":
        service = all_objects.get((home, "", "Service", name), {})
        if dig(service, "spec", "selector") or name == "kubernetes":
            return "Kubernetes makes it from its Service"
    if kind == "PersistentVolumeClaim" and (match := re.fullmatch(r"(.+)-\d+", name)):
        for place, letter in enumerate(match[1]):
            owner = all_objects.get((home, "", "StatefulSet", match[1][place + 1 :]), {}) if letter == "-" else {}
            for template in many(dig(owner, "spec").get("volumeClaimTemplates")):
                if dig(template, "metadata").get("name") == match[1][:place]:
                    return f"the StatefulSet {owner['metadata']['name']} makes it from a claim template"
    return None


def _start(module: Module, live: Json) -> None:
    home = None if live["kind"] == "Namespace" else _namespace_of(live, module.namespace)
    manifest, stamps = clean(live | {"metadata": live["metadata"] | {"namespace": home}})
    draft = module.add(manifest)
    if live["kind"] != "Namespace" and (reason := _why_not_text(manifest)):
        module.leave_out(draft, reason)
        return
    draft.as_manifest = _why_manifest(draft, live)
    if not custom_group(live["apiVersion"]):  # A manifest's labels and annotations are ignored already.
        _ignore(draft, "STAMPS_V1", "a controller or a policy adds it", [f'metadata[0].{p}["{k}"]' for p, k in stamps])
    # The provider would write the operator out, and take no empty one. To Kubernetes the two mean the same.
    tolerations = enumerate(many(pod_of(live).get("tolerations")))
    bare = [f"{{pod}}.toleration[{place}].operator" for place, found in tolerations if not found.get("operator")]
    if not draft.as_manifest:
        _ignore(draft, "UNSET_OPERATOR_V1", "stating it would restart the pods", bare)
    if draft.kind in WORKLOADS and keel_updates(live):
        draft.drift.append(Call("DriftRule.keel"))
        draft.note("drift", "Keel updates its images")
    for warning in _other_managers(live):
        draft.note("warning", warning)
    for place in _passwords(manifest):
        draft.note(
            "secret", f"{place} looks like a password, and is in the code. Move it to a Secret before you commit"
        )


def _why_not_text(manifest: Json) -> str:
    """Why some text in an object would not reach the cluster as it is."""
    text = json.dumps(manifest, ensure_ascii=False)
    if has_token(text) or SECRET_MARK.search(text) or OBJECT_MARK.search(text):
        return "it holds text that synth would take for a cdktf token, or for a secret or an object of this library"
    if not unicodedata.is_normalized("NFC", text):
        return "it holds text that is not in Unicode's composed form (NFC), which Terraform would change"
    return ""


def _why_manifest(draft: Draft, live: Json) -> str:
    manifest = draft.manifest
    if draft.kind == "Namespace" or CUSTOM_VERSIONS.get(draft.kind) == manifest["apiVersion"]:
        return ""
    typed = to_typed(manifest) if shape_of(manifest["apiVersion"], draft.kind) else None
    if typed is None or draft.kind not in RULES:
        return "the importer has no construct for its kind"
    if typed.uncarried or typed.missing:
        return (
            f"the provider's own resource cannot carry {', '.join(typed.uncarried) or 'it without ' + typed.missing[0]}"
        )
    job = dig(live, "spec", "jobTemplate", "spec") or dig(live, "spec")
    if job.get("parallelism", 1) > 1 and "completions" not in job:
        return "the provider's own resource cannot carry parallelism without completions"
    specs = [dig(claim, "spec") for claim in (manifest, *many(dig(manifest, "spec").get("volumeClaimTemplates")))]
    if draft.kind != "PersistentVolume" and any(spec.get("storageClassName") == "" for spec in specs):
        return "the provider's own resource cannot carry an empty storageClassName"
    return ""


def _ignore(draft: Draft, marker: str, reason: str, paths: list[str]) -> None:
    if paths:
        draft.drift.append(Call("DriftRule", marker=marker, reason=reason, kinds=[draft.kind], paths=paths))
        draft.note("drift", f"{', '.join(paths)} is ignored, since {reason}")


def _other_managers(live: Json) -> Iterator[str]:
    marks = dig(live, "metadata", "labels") | dig(live, "metadata", "annotations")
    managers = {entry.get("manager") for entry in many(live["metadata"].get("managedFields"))}
    if "kustomize.toolkit.fluxcd.io/name" in marks or "kustomize-controller" in managers:
        yield (
            "Flux still manages it. Set prune: false on its Kustomization, let Flux apply that, "
            "and only then remove the object from Git"
        )
    if marks.keys() & _ARGO_MARKS or "argocd-controller" in managers:
        yield "Argo CD still manages it. Let go of it with: argocd app delete APP --cascade=false"
    if managers & {"HashiCorp", "Terraform"} or any(str(name).startswith("terraform-provider") for name in managers):
        yield "Terraform made it. In the old project, run `terraform state rm ADDRESS` and delete its block"


def _passwords(manifest: Json) -> Iterator[str]:
    for container in containers_of(manifest):
        for variable in many(container.get("env")):
            if looks_secret(variable.get("name", ""), variable.get("value", "")):
                yield f"the env value {variable.get('name')}"
        words = [*container.get("command", ()), *container.get("args", ())]
        if any(SECRET_TEXT.search(word) or _SETTING.search(word) for word in words):
            yield f"an argument of the container {container.get('name')}"
    if manifest["kind"] == "ConfigMap" and not custom_group(manifest["apiVersion"]):
        for key, text in dig(manifest, "data").items():
            if looks_secret(key, text) or _SETTING.search(text):
                yield f"something under the key {key}"


def _finish(module: Module) -> None:
    if ("", "Namespace", module.namespace) not in module.drafts:
        home = module.add({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": module.namespace}})
        if module.namespace not in BUILT_IN:
            home.note("warning", "it is not in the input. If the live one has labels, give them to the AppStack")
    if module.namespace in BUILT_IN:  # No stack creates or labels one of those.
        home = module.drafts["", "Namespace", module.namespace]
        home.manifest["metadata"], home.drift = {"name": module.namespace}, []
    for draft in module.drafts.values():
        target = dig(draft.manifest, "spec", "scaleTargetRef")
        scaled = module.drafts.get(("", str(target.get("kind", "Deployment")), str(target.get("name"))))
        if scaled and draft.kind in ("HorizontalPodAutoscaler", "ScaledObject"):
            dig(scaled.manifest, "spec").pop("replicas", None)
            if not any(rule.function == "DriftRule.autoscaled" for rule in scaled.drift):
                scaled.drift.append(Call("DriftRule.autoscaled"))
            scaled.note("drift", f"the {draft.title} sets its replicas")
