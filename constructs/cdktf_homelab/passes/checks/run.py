"""Runs the checks of Kubernetes objects over each site."""

from __future__ import annotations

from collections import defaultdict

from ...model.program import Program
from ...model.site import SitePlan
from ...terraform.templates import is_known
from ..drift import check_kinds
from ..views import View, views
from .objects import check_object
from .outages import check_outages, check_waivers
from .pods import check_pod


def check_sites(program: Program) -> None:
    """Check each object alone, then each site's objects against each other."""
    by_site: dict[SitePlan, list[View]] = defaultdict(list)
    for draft in program.drafts.values():
        if draft.site:
            by_site[draft.site] += views(draft)
    for site, objects in by_site.items():
        check_kinds(site.place, site.drift)
        for view in objects:
            check_object(view)
            if view.pod:
                check_pod(view)
        _check_owners(objects)
        check_outages(site, objects)
    check_waivers(program)


def _check_owners(objects: list[View]) -> None:
    """Two resources for one object would undo each other on every apply."""
    owners: dict[tuple[str, str, str, str], View] = {}
    for view in objects:
        group = str(view.manifest.get("apiVersion", "")).rpartition("/")[0]
        first = owners.setdefault((group if "." in group else "", view.kind, view.namespace, view.name), view)
        if first is not view and view.name and is_known(view.name) and not view.resource.duplicate:
            view.report(
                f"the {view.kind} {view.name!r} is also declared by {first.resource.path}",
                "Give one of them another name, or declare it once and pass it to both.",
            )
