"""Checks a CronJob's schedule and time zone."""

from __future__ import annotations

import re
from datetime import datetime

from ..errors import did_you_mean
from ..passes.views import View
from ..terraform.templates import is_known

_MACROS = re.compile(r"@(yearly|annually|monthly|weekly|daily|midnight|hourly|every (\d+[hms])+)")
# cronsim knows these extensions, and a day 7. Kubernetes does not.
_NOT_KUBERNETES = re.compile(r"#|(?<![A-Z])L|(?<![A-Z])W(?!ED)", re.IGNORECASE)
_FIVE_FIELDS = "Write minute, hour, day of month, month and day of week (0 to 6), such as '0 3 * * *'."


def schedule_fault(schedule: str) -> str | None:
    """Why Kubernetes would reject a schedule or never run it, or None."""
    import cronsim

    if _MACROS.fullmatch(schedule):
        return None
    fields = schedule.replace("?", "*").split()
    if "TZ=" in schedule:
        return "it holds a time zone, which belongs in time_zone="
    if len(fields) != 5:
        return f"it has {len(fields)} fields"
    if _NOT_KUBERNETES.search(schedule) or re.search(r"(?<![/\d])0*7(?!\d)", fields[4]):
        return "it uses a form that Kubernetes lacks"
    try:
        next(cronsim.CronSim(" ".join(fields), datetime(2000, 1, 1)))
    except (cronsim.CronSimError, StopIteration) as error:
        return str(error).lower() or "it never comes round"
    return None


def check_schedule(view: View) -> None:
    """Report a bad schedule or time zone."""
    schedule, zone = view.spec.get("schedule"), view.spec.get("timezone")
    if is_known(schedule) and (fault := schedule_fault(str(schedule))):
        view.report(f"the schedule {schedule!r} is not valid: {fault}", _FIVE_FIELDS)
    if is_known(zone):
        import zoneinfo

        try:
            zoneinfo.ZoneInfo(str(zone))
        except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
            fix = did_you_mean(str(zone), sorted(zoneinfo.available_timezones()))
            fix = fix if fix.endswith("?") else "Use an IANA name, such as 'Europe/Berlin'."
            view.report(f"the time zone {zone!r} is unknown", fix)
