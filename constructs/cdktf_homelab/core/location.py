"""Where a library construct, or a plain one that groups them, stands in the tree."""

from __future__ import annotations

from cdktf import App
from constructs import Construct

from ..bridge import stock
from ..bridge.lazy import GROUP_TWIN, LazyConstruct, Twin, twin_of
from ..bridge.render import Bridge
from ..errors import Problem, SynthError
from ..model.site import SiteModel
from ..model.stack import StackModel
from .app import bridge_of


class Location:
    """A construct's path, and the program, site and stack that it writes to."""

    def __init__(self, construct: Located, scope: Construct, id_: str) -> None:
        self.parent, scope_path, self.bridge = locate(scope, id_)
        self.construct, self.scope, self.program = construct, scope, self.bridge.program
        prefix = f"{scope_path}/" if scope_path else ""
        self.id = id_ = id_.replace("/", "--") or "unnamed"
        copies = 1
        while prefix + self.id in self.program.paths:  # The duplicate is reported by whoever owns the name.
            copies += 1
            self.id = f"{id_}-{copies}"
        self.path = prefix + self.id
        self.program.paths.add(self.path)
        self.site: SiteModel | None = self.parent.site if self.parent else None
        self.stack: StackModel | None = self.parent.stack if self.parent else None

    def report(self, message: str, fix: str, *, warning: bool = False) -> None:
        """Record a problem with this construct."""
        self.program.report(message, fix, stack=self.stack.name if self.stack else "", path=self.path, warning=warning)

    def construct_of(self, stack: StackModel) -> Construct:
        """The construct of any stack of the app."""
        return self.bridge.stacks[stack.name].construct

    def constructs_in(self, stack: StackModel) -> list[Construct]:
        """The library constructs in any stack of the app."""
        return self.bridge.stacks[stack.name].constructs


class Group(Twin):
    """The twin of a plain ``Construct`` below a library construct, which knows its place without asking Node."""

    def __init__(self, construct: Construct, scope: Construct, id_: str, holder: Location, path: str) -> None:
        super().__init__(construct, scope, id_, twin_of(scope))
        self.holder, self.path = holder, path


def group_of(thing: object) -> Group | None:
    """The twin of a plain ``Construct`` that was kept in Python. It may have moved since."""
    twin = twin_of(thing)
    return twin if isinstance(twin, Group) else None


def _keep_group(construct: Construct, scope: Construct, id_: str) -> bool:
    """Keep a plain construct in Python, unless Node must judge its id or its stack is there already."""
    parent = twin_of(scope)
    if parent is None or (parent.stack and parent.stack.in_node):
        return False
    if type(id_) is not str or not id_ or "/" in id_ or "\n" in id_:
        return False
    holder, scope_path, bridge = locate(scope, id_)
    assert holder
    path = f"{scope_path}/{id_}"
    if _show_clash(bridge, path) or path in bridge.program.paths:
        return False
    bridge.groups[path] = vars(construct)[GROUP_TWIN] = group = Group(construct, scope, id_, holder, path)
    if group.stack is None:
        bridge.roots[path] = group
    return True


def _show_clash(bridge: Bridge, path: str) -> bool:
    """If a group has the path of a new construct, move it to Node, which refuses two children with one id."""
    if group := bridge.groups.get(path):
        group.move_to_node()
    return group is not None


stock.offer_groups(_keep_group)


def locate(scope: object, id_: str) -> tuple[Location | None, str, Bridge]:
    """The nearest library construct at or above ``scope``, the path of ``scope``, and its app's bridge."""
    if isinstance(scope, Located):
        return scope._location, scope._location.path, scope._location.bridge
    if group := group_of(scope):
        return group.holder, group.path, group.holder.bridge
    if isinstance(scope, App):
        return None, "", bridge_of(scope)
    scopes = scope.node.scopes if isinstance(scope, Construct) else []
    if not scopes or not isinstance(scopes[0], App):
        message = f"the first argument is {scope!r}, which is not part of a cdktf App"
        raise SynthError([Problem("", id_, message, "Pass the app, site or stack first, then the name.")])
    nearest = next((above._location for above in reversed(scopes) if isinstance(above, Located)), None)
    return nearest, scopes[-1].node.path, bridge_of(scopes[0])


class Located(LazyConstruct):
    """The base of every library construct. List it after the jsii class."""

    _location: Location

    def _enter(self, scope: Construct, id_: str) -> None:
        """Take a place in the tree, which the constructor of a stock construct does in Node."""
        self._location = location = Location(self, scope, id_)
        assert isinstance(self, Construct)
        _show_clash(location.bridge, location.path)
        parent = twin_of(scope) or (location.parent.construct._twin if location.parent else None)
        self._twin = Twin(self, scope, location.id, parent)
        if self._twin.stack in (None, self._twin):
            location.bridge.roots[location.path] = self._twin

    def waive(self, check: str, *, reason: str) -> None:
        """Switch off one of the outage checks for this construct and everything inside it.

        Args:
            check: The check's id, as its message gives it.
            reason: Why the risk is acceptable here.
        """
        if not (isinstance(reason, str) and reason.strip()):
            self._location.report(f"the waiver of {check!r} has no reason", "Say why the risk is acceptable.")
        self._location.program.waivers.setdefault(str(check), {})[self._location.path] = reason
