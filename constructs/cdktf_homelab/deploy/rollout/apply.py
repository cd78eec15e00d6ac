"""Applies a plan as ``homelab up`` does."""

import re

from ...errors import CommandError
from ..engine import Engine, Killed, Plan, Progress
from .follow import Follower
from .mend import record_cut_short

_UNPLANNED = re.compile(r"\.metadata\.revision|\.object\.\S+\s+was\s+null")


class StalePlan(CommandError):
    """A provider did its work, and failed on a result that it had not planned. Plan again.

    Helm's does so for a release whose only fault was its status, and Kubernetes' for a block with defaults that
    someone had deleted from a custom resource.
    """


def apply_and_follow(engine: Engine, plan: Plan, progress: Progress) -> None:
    """Apply a plan, and end early if a rollout fails. The state is then whole, unless the engine was killed."""
    follower = Follower(plan, progress)
    try:
        with follower.watching():
            engine.apply(plan, progress, follower)
    except Killed:
        raise
    except CommandError as error:
        record_cut_short(engine, plan, follower.cut_short)
        if "inconsistent result" in str(error) and _UNPLANNED.search(str(error)):
            raise StalePlan(str(error)) from None
        raise
