"""Checks a CronJob's schedule and time zone."""

from __future__ import annotations

import re
from datetime import datetime

from ..errors import Fault, did_you_mean

_MACROS = re.compile(r"@(yearly|annually|monthly|weekly|daily|midnight|hourly|every (\d+[hms])+)")
# cronsim knows these extensions, and a day 7. Kubernetes does not.
_NOT_KUBERNETES = re.compile(r"#|(?<![A-Z])L|(?<![A-Z])W(?!ED)", re.IGNORECASE)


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


def time_zone_fault(zone: str) -> Fault | None:
    """What is wrong with the name of a time zone, or None."""
    import zoneinfo

    try:
        zoneinfo.ZoneInfo(zone)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        fix = did_you_mean(zone, sorted(zoneinfo.available_timezones()))
        fix = fix if fix.endswith("?") else "Use an IANA name, such as 'Europe/Berlin'."
        return Fault(f"the time zone {zone!r} is unknown", fix)
    return None
