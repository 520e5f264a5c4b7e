"""Mirrors the sidecar's problems as repair issues, which so clear themselves."""

from collections.abc import Sequence

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .client.status import Problem
from .const import DOMAIN

TROUBLESHOOTING = "https://github.com/OWNER/openvino-assist/blob/main/docs/troubleshooting.md"

# The kinds of problem that have a title of their own; a later sidecar may add others.
SEVERITIES = {
    "failed": ir.IssueSeverity.ERROR,
    "unreachable": ir.IssueSeverity.ERROR,
    "sidecar_too_old": ir.IssueSeverity.ERROR,
    "sidecar_too_new": ir.IssueSeverity.ERROR,
    "no_parser": ir.IssueSeverity.WARNING,
    "fallback": ir.IssueSeverity.WARNING,
    "change_failed": ir.IssueSeverity.WARNING,
    "missing_voice": ir.IssueSeverity.WARNING,
    "slowdown": ir.IssueSeverity.WARNING,
    "stray_gpu": ir.IssueSeverity.WARNING,
    "no_kernel_driver": ir.IssueSeverity.WARNING,
    "not_passed_in": ir.IssueSeverity.WARNING,
    "no_permission": ir.IssueSeverity.WARNING,
    "no_driver": ir.IssueSeverity.WARNING,
    "old_driver": ir.IssueSeverity.WARNING,
    "no_resizable_bar": ir.IssueSeverity.WARNING,
    "discovery_failed": ir.IssueSeverity.WARNING,
    "mixed_versions": ir.IssueSeverity.ERROR,
    "no_avx2": ir.IssueSeverity.WARNING,
    "little_memory": ir.IssueSeverity.WARNING,
    "problem": ir.IssueSeverity.WARNING,
}


@callback
def async_sync_issues(
    hass: HomeAssistant, entry: ConfigEntry, problems: Sequence[Problem], *, are_all: bool
) -> None:
    """Give the entry one issue for each of these problems and, if they are all, no other."""
    prefix = f"{entry.entry_id}_"
    wanted = {prefix + problem.id: problem for problem in problems}
    for domain, issue_id in list(ir.async_get(hass).issues) if are_all else ():
        if domain == DOMAIN and issue_id.startswith(prefix) and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, problem in wanted.items():
        key = problem.kind if problem.kind in SEVERITIES else "problem"
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            learn_more_url=TROUBLESHOOTING,
            severity=SEVERITIES[key],
            translation_key=key,
            translation_placeholders={
                "sidecar": entry.title,
                "message": problem.message,
                "remedy": problem.remedy or "",
                **problem.details,
            },
        )
