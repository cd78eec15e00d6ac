"""``adopt()`` and ``move()``, which ask synth to take over objects that already run."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cdktf import App
from constructs import Construct

from ..errors import Problem, SynthError
from ..model.program import Adoption, Program
from .app import program_of
from .location import Located, group_of
from .stack import Stack

_ADDRESS = re.compile(r"[A-Za-z_][\w-]*\.[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*\.[A-Za-z_][\w-]*)*")


def adopt(*constructs: Construct, replaces: Sequence[str] = (), keep_unset: bool = False) -> None:
    """Take over the live objects of these constructs where they exist, and create them where they do not.

    Give each construct the name and namespace of its object, and a workload its ``selector`` too.

    Args:
        constructs: Library constructs, raw resources, or whole stacks. Everything inside them is adopted, and with a
            workload the Service and Ingress of its name.
        replaces: Addresses under which the stack's own state still lists the objects, such as
            ``kubernetes_deployment.web`` or ``module.wiki``. They leave the state, and nothing is deleted.
        keep_unset: Keep the provider from adding its own defaults to a workload that equals the program's, which would
            restart its pods. They are added with the first edit. ``homelab import`` writes this.
    """
    _request("adopt", constructs, None, replaces, keep_unset)


def move(*constructs: Construct, from_stack: Stack | str, replaces: Sequence[str] = ()) -> None:
    """Keep the live objects of constructs that come from another stack of the same site.

    Their new stack adopts them and the old one lets go of them. The two can be deployed in either order.

    Args:
        constructs: Library constructs, raw resources, or whole stacks, at their new place.
        from_stack: The old stack, or its name. It need not be in the program any more.
        replaces: Their addresses in the old stack, where those differ from the new ones.
    """
    _request("move", constructs, from_stack, replaces)


def _request(
    verb: str, constructs: Sequence[object], source: object, replaces: object, keep_unset: bool = False
) -> None:
    located = [_locate(verb, construct) for construct in constructs or [None]]
    program, first = located[0]

    def refuse(message: str, fix: str) -> None:
        program.report(f"{verb}(): {message}", fix, path=first)

    name = source.name if isinstance(source, Stack) else source
    if verb == "move" and not (isinstance(name, str) and name):
        refuse(f"from_stack is {source!r}", "Pass the old stack, or its name.")
        return
    if isinstance(replaces, str) or not isinstance(replaces, Sequence):
        refuse(f"replaces is {replaces!r}", "Pass a list of addresses.")
        return
    for address in replaces:
        if not isinstance(address, str) or not _ADDRESS.fullmatch(address) or address.startswith("data."):
            fix = "Write it as `tofu state list` does, less any [key]: 'kubernetes_deployment.web' or 'module.wiki'."
            refuse(f"{address!r} is not the address of a resource or module", fix)
    old_stack = name if isinstance(name, str) else None
    for _, path in located:
        program.adoptions.append(Adoption(path, old_stack, tuple(map(str, replaces)), keep_unset))


def _locate(verb: str, construct: object) -> tuple[Program, str]:
    if isinstance(construct, Located):
        return construct._location.program, construct._location.path
    if group := group_of(construct):
        return group.holder.program, group.path
    if isinstance(construct, Construct) and isinstance(app := construct.node.root, App):
        return program_of(app), construct.node.path
    message = f"{verb}() was given {construct!r}, which is not a construct of a cdktf App"
    raise SynthError([Problem("", "", message, "Pass constructs or stacks, each as an argument of its own.")])
