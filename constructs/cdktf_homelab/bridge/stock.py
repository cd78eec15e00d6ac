"""Makes the members of stock CDKTF that cannot see what stayed in Python behave as they do without this library.

They are wrapped on the stock classes. jsii takes a subclass's member for an override, which Node would then call
during synth, and that would move stacks to Node for nothing. In an app without this library they work as before.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from cdktf import App, TerraformStack
from constructs import Construct, ConstructOrder, IConstruct, Node

from .lazy import LazyConstruct, birth_order, twin_of
from .render import Bridge, find_bridge

_stock_init = Construct.__init__
_stock_synth = App.synth
_stock_find_all = Node.find_all
_stock_children = vars(Node)["children"]
_stock_default_child = vars(Node)["default_child"]
_stock_dependencies = vars(TerraformStack)["dependencies"]
_stock_depends_on = TerraformStack.depends_on


def _move_below(node: Node, wanted: Callable[[str], bool]) -> bool:
    """Move to Node what is below ``node`` and has a wanted relative path. Returns whether the library is in its app."""
    bridge = find_bridge(node.root)
    if bridge is None:
        return False
    path = node.path
    prefix = f"{path}/" if path else ""
    for twin_path, twin in list(bridge.roots.items()):
        if not twin.in_node and twin_path.startswith(prefix) and wanted(twin_path.removeprefix(prefix)):
            twin.move_to_node()
    return True


def _children(node: Node) -> list[IConstruct]:
    ours = _move_below(node, lambda path: "/" not in path)
    children: list[IConstruct] = _stock_children.fget(node)
    # Node lists them in the order they moved. In a stack, that is the order they were made.
    return sorted(children, key=birth_order) if ours and not _in_stack(node) else children


def _in_stack(node: Node) -> bool:
    return any(isinstance(scope, TerraformStack) for scope in node.scopes)


def _find_all(node: Node, order: ConstructOrder | None = None) -> list[IConstruct]:
    if not _move_below(node, lambda _: True) or _in_stack(node):
        return _stock_find_all(node, order)
    below = [found for child in node.children for found in child.node.find_all(order)]
    itself = node.scopes[-1]
    return [*below, itself] if order is ConstructOrder.POSTORDER else [itself, *below]


def _child_finder(stock: Callable[[Node, str], Any]) -> Callable[..., Any]:
    @wraps(stock)
    def find(node: Node, id: str) -> Any:
        _move_below(node, lambda path: path == str(id).replace("/", "--"))
        return stock(node, id)

    return find


def _default_child(node: Node) -> Any:
    _move_below(node, lambda path: path in ("Resource", "Default"))
    return _stock_default_child.fget(node)


def _dependencies(stack: TerraformStack) -> list[TerraformStack]:
    if isinstance(stack, LazyConstruct):
        return list(stack._twin.dependencies)
    return list(_stock_dependencies.fget(stack))


def _set_dependencies(stack: Any, dependencies: list[TerraformStack]) -> None:
    if hasattr(stack, "_replace_dependencies"):
        stack._replace_dependencies(dependencies)
    else:
        _stock_dependencies.fset(stack, dependencies)


def _depends_on(self: TerraformStack, stack: TerraformStack) -> bool:
    reached = self.dependencies
    for earlier in reached:  # The library reports a circle at synth, so there may be one here.
        reached += [other for other in earlier.dependencies if other not in reached]
    return stack in reached


def _is_new_group(construct: Any) -> bool:
    """Whether a construct is a plain one, or of the user's subclass, and this is not its move to Node."""
    plain = construct.__jsii_type__ == "constructs.Construct" and not isinstance(construct, LazyConstruct)
    return plain and twin_of(construct) is None


def offer_groups(keep: Callable[[Construct, Construct, str], bool]) -> None:
    """Offer each new plain construct to ``keep``, with its scope and id. If that agrees, it is not made in Node."""

    def init(self: Construct, scope: Construct, id: str) -> None:
        if not (_is_new_group(self) and keep(self, scope, id)):
            _stock_init(self, scope, id)

    stock: Any = Construct
    stock.__init__ = wraps(_stock_init)(init)


def install(synthesize: Callable[[Bridge], None]) -> None:
    """Wrap the members. ``synthesize`` is what ``App.synth`` does for an app with this library's constructs."""

    def synth(app: App) -> None:
        if bridge := find_bridge(app):
            synthesize(bridge)
        else:
            _stock_synth(app)

    dependencies = property(wraps(_stock_dependencies.fget)(_dependencies), _set_dependencies)
    members: list[tuple[type[Construct | Node], str, Any]] = [
        (App, "synth", wraps(_stock_synth)(synth)),
        (TerraformStack, "dependencies", dependencies),
        (TerraformStack, "depends_on", wraps(_stock_depends_on)(_depends_on)),
        (Node, "children", property(wraps(_stock_children.fget)(_children))),
        (Node, "default_child", _stock_default_child.getter(wraps(_stock_default_child.fget)(_default_child))),
        (Node, "find_all", wraps(_stock_find_all)(_find_all)),
        (Node, "find_child", _child_finder(Node.find_child)),
        (Node, "try_find_child", _child_finder(Node.try_find_child)),
    ]
    for class_, name, member in members:
        setattr(class_, name, member)
