"""Applies a plan as ``homelab up`` does."""

from ...errors import CommandError
from ..engine import Engine, Killed, Plan, Progress
from .follow import Follower
from .mend import record_cut_short


class StalePlan(CommandError):
    """Helm's provider failed after it had mended a release whose only fault was its status. Plan again."""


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
        if "inconsistent result" in str(error) and ".metadata.revision" in str(error):
            raise StalePlan(str(error)) from None
        raise
