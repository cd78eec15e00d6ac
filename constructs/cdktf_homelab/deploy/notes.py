"""What a plan has to say beside its steps: the ``check`` blocks that do not hold."""

from .diagnostics import event_in


def notes_in(output: str) -> list[str]:
    """The message of each failed check in the output of ``plan -json``."""
    diagnostics = (event_in(line).get("diagnostic", {}) for line in output.split("\n") if "Check block" in line)
    return sorted({found["detail"] for found in diagnostics if found.get("summary") == "Check block assertion failed"})
