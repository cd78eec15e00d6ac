"""What every Kubernetes construct shares: a name, a namespace, metadata and one main resource."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypedDict, runtime_checkable

from cdktf import TerraformResource
from constructs import Construct

from ..core.component import Component, declare, depend, model_of, report
from ..core.location import Located
from ..errors import SynthError
from ..model.capabilities import Capability, Need
from ..model.drift import DriftRule
from ..model.site import SiteModel
from ..model.stack import Block
from ..syntax.names import DNS_LABEL
from ..terraform.documents import Json, compact
from ..terraform.providers import KUBERNETES, Provider
from ..terraform.templates import BYTE_ORDER_MARK, has_token, literal, literal_tree, object_mark
from .patch import patched
from .ports import Port

_DEEPEST = 100


@runtime_checkable
class NamespaceLike(Protocol):
    """A ``Namespace`` or an ``AppStack``."""

    def _as_namespace(self) -> tuple[str, Construct | None]:
        """The namespace's name, and the construct that creates it."""


def namespace_of(given: str | NamespaceLike) -> tuple[str, Construct | None]:
    """The name of a namespace given in any form, and the construct that creates it, if that is known."""
    return (given, None) if isinstance(given, str) else given._as_namespace()


def check_namespace_name(owner: Located, name: str) -> None:
    """Report a bad name for a namespace that ``owner`` uses and does not create."""
    if (fault := DNS_LABEL.fault(name)) and not has_token(name):
        report(owner, f"the namespace {fault.message}", fault.fix)


class ObjectOptions(TypedDict, total=False):
    """The options of every Kubernetes construct."""

    labels: Mapping[str, str] | None
    """The object's labels."""
    annotations: Mapping[str, str] | None
    """The object's annotations."""
    namespace: str | NamespaceLike | None
    """Its namespace, as a name, a ``Namespace`` or an ``AppStack``. Defaults to its stack's."""
    logical_id: str | None
    """The second half of its Terraform address. Defaults to its name."""
    depends_on: Sequence[Construct]
    """What must exist first, in this stack or another, beyond what it already refers to."""
    drift: Sequence[DriftRule]
    """Drift rules for this object alone."""
    needs: Sequence[Capability]
    """What must be on the cluster first, beyond what its fields show."""
    provides: Sequence[Capability]
    """What it gives the cluster, beyond what its fields show."""
    patch: Mapping[str, Any] | None
    """Any other field, by its Kubernetes name. It is merged in as ``kubectl patch`` would merge it."""


class KubernetesObject(Component):
    """A construct that stands for one Kubernetes object."""

    name: str
    """The object's name."""
    namespace: str
    """The object's namespace. For a cluster-wide object, its stack's."""

    _kind: ClassVar[str]
    _block: Block
    _namespace_maker: Construct | None

    def __init__(self, scope: Construct, name: str, options: ObjectOptions, kind: str | None = None) -> None:
        super().__init__(scope, f"{(self._kind if kind is None else kind).lower()}-{name}")
        self.name, self._options = name, options
        model = model_of(self)
        stack: Any = self._location.construct_of(model)
        if model.site is None or not hasattr(stack, "_as_namespace"):
            report(self, f"its stack {model.name!r} is on no cluster", "Put it in an AppStack.")
            raise SynthError(model.problems)
        self._site: SiteModel = model.site
        home, maker = stack._as_namespace()
        given = options.get("namespace")
        self.namespace, self._namespace_maker = namespace_of(given) if given and given != home else (home, maker)
        if isinstance(given, str) and self.namespace != home:
            check_namespace_name(self, self.namespace)
        self._address_prefix = "" if self.namespace == home else f"{self.namespace}__"
        self._after: list[Construct | Block] = list(options.get("depends_on", ()))
        before_patch = len(self._after)
        self._patch: Json = self._with_names(options.get("patch") or {}, "patch")
        self._named_in_patch = self._after[before_patch:]

    @property
    def resource(self) -> TerraformResource:
        """The underlying provider object, such as a ``DeploymentV1``. Reading it moves the stack to Node."""
        return self._twin.resource(self._block)

    def __repr__(self) -> str:
        return object_mark(f"{type(self).__name__} {vars(self).get('name')}")

    def _home(self) -> str | NamespaceLike | None:
        """The ``namespace`` option that puts a companion object beside this one."""
        return self._options.get("namespace")

    def _metadata(
        self,
        *,
        labels: Mapping[str, str] | None = None,
        annotations: Mapping[str, str] | None = None,
        namespaced: bool = True,
    ) -> Json:
        """The object's metadata. The user's labels and annotations win over the ones given here."""
        metadata = {
            "name": self.name,
            "namespace": self.namespace if namespaced else None,
            "labels": {**(labels or {}), **(self._options.get("labels") or {})},
            "annotations": {**(annotations or {}), **(self._options.get("annotations") or {})},
        }
        return dict(literal_tree(compact(metadata)))

    def _declare(
        self, type_: str, body: Json, *, prefix: str = "", namespaced: bool = True, provider: Provider = KUBERNETES
    ) -> None:
        """Declare the main resource, after its namespace and all that it refers to."""
        if namespaced:
            prefix += self._address_prefix
        name = self._options.get("logical_id") or prefix + self.name
        if self._patch:
            body = self._patched(type_, body)
        self._block = declare(self, type_, name, body, provider=provider)
        self._block.drift += self._options.get("drift", ())
        self._block.needs += map(Need, self._options.get("needs", ()))
        self._block.provides += self._options.get("provides", ())
        maker = [self._namespace_maker] if namespaced and self._namespace_maker else []
        depend(self._block, [*maker, *self._after])

    def _patched(self, type_: str, body: Json) -> Json:
        """The body with the ``patch`` option applied. A subclass also updates what it tells other constructs."""
        return patched(self, type_, body, self._patch)

    def _at_least(self, least: int, **numbers: int | None) -> None:
        """Report each number below ``least``. A cdktf number token, which is a float, passes."""
        for argument, number in numbers.items():
            if isinstance(number, int) and number < least:
                report(self, f"{argument} is {number}", f"Use {least} or more.")

    def _refer(self, other: KubernetesObject, *, anywhere: bool = False) -> str:
        """The name of another object, as a template. This one is then created after it."""
        what = f"the {type(other).__name__} {other.name!r}"
        if other._site is not self._site:
            report(self, f"it refers to {what} of the site {other._site.name!r}", "Create one in this site.")
        elif not anywhere and other.namespace != self.namespace:
            report(
                self,
                f"it is in the namespace {self.namespace!r} but refers to {what} in {other.namespace!r}",
                f"Kubernetes has no references across namespaces. Create one in {self.namespace!r} too.",
            )
        else:
            self._after.append(other)
        return literal(other.name)

    def _with_names(self, value: Any, path: str, depth: int = 0) -> Any:
        """Free-form data as plain JSON, in which each construct becomes its name and a dependency."""
        if depth > _DEEPEST:
            argument = path.partition(".")[0]
            report(self, f"{argument} is nested more than {_DEEPEST} deep", "Check for a dict that holds itself.")
            raise SynthError(model_of(self).problems)
        if isinstance(value, KubernetesObject):
            self._refer(value, anywhere=True)
            return value.name
        if isinstance(value, Mapping):
            for key in (key for key in value if type(key) not in (str, int) and key != str(key)):
                report(self, f"a key of {path} is {key!r}", "Write it as a string.")
            return {str(key): self._with_names(item, f"{path}.{key}", depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._with_names(item, f"{path}[{index}]", depth + 1) for index, item in enumerate(value)]
        if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
            return value
        text = str(value)
        if "<<homelab-secret" not in text and "TfToken[" not in text:  # The secret check reports those.
            report(self, f"{path} is {value!r}, which has no JSON form", "Use strings, numbers, lists and dicts.")
        return text


class PodOwner(KubernetesObject):
    """A construct that runs pods, as Services and policies see it."""

    selector: Mapping[str, str]
    """The labels that pick out its pods."""
    _ports: list[Port]
    """The ports of its containers."""

    def _selector_for(self, user: Located) -> Mapping[str, str]:
        """Its selector, for another construct. An empty one would pick every pod, or none."""
        if not self.selector:
            report(user, f"it picks the pods of {self.name!r}, which has no selector", "Remove selector=False there.")
        return self.selector


def read_file(owner: Located, path: Path) -> bytes:
    """The content of a file that a construct embeds. A relative path starts at the working folder."""
    try:
        return path.read_bytes()
    except OSError as error:
        fix = "Check the path. Path(__file__).parent finds files beside the program."
        report(owner, f"cannot read {str(path)!r}: {error.strerror}", fix)
        return b""


def as_text(content: bytes) -> str | None:
    """``content`` as text, or None if it is not UTF-8."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        return None


def read_text(owner: Located, path: Path) -> str:
    """The content of a text file that a construct embeds."""
    text = as_text(read_file(owner, path))
    if text is None:
        report(owner, f"{str(path)!r} is not UTF-8 text", "Save it as UTF-8.")
    return (text or "").removeprefix(BYTE_ORDER_MARK)
