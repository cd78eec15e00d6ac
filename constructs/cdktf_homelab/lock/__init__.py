"""``homelab.lock``: a record of what holds data, kept so that no edit deletes any of it by accident.

Nothing imported here needs Node. ``enforce`` is the part that synth calls.
"""

from .edits import forget_stacks
from .file import LockError
from .plans import Loss, guarded_changes, settle

__all__ = ["LockError", "Loss", "forget_stacks", "guarded_changes", "settle"]
