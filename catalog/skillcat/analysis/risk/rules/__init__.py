"""Every risk rule. A module holds the rules of one capability."""

from skillcat.analysis.risk.rules import (
    destroys_data,
    elevates,
    exposes_machine,
    hides_content,
    installs_software,
    opaque_files,
    overrides_instructions,
    paid_service,
    persists,
    reads_secrets,
    runs_commands,
    runs_remote_code,
    sends_data,
    uses_network,
    writes_outside,
)

# Raise this with any change that could alter a finding or a score.
RULES_VERSION = 4

RULES = {
    rule.id: rule
    for module in (
        runs_commands,
        installs_software,
        uses_network,
        runs_remote_code,
        reads_secrets,
        sends_data,
        writes_outside,
        elevates,
        exposes_machine,
        persists,
        destroys_data,
        hides_content,
        overrides_instructions,
        opaque_files,
        paid_service,
    )
    for rule in module.RULES
}
