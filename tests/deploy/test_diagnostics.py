"""What is shown of the engine's output."""

import json

from cdktf_homelab.deploy.diagnostics import errors_in, hints_for


def test_an_unknown_field_of_a_manifest_is_named_and_other_warnings_are_not():
    diagnostics = [
        ("warning", "Check block assertion known after apply", "The condition could not be evaluated at this time."),
        ("error", "Manifest configuration incompatible with resource schema", "Details will follow below."),
        ("warning", "Attribute not found in schema", "Unable to find schema type for attribute:\nobject.spec.note"),
    ]
    events = [{"diagnostic": dict(zip(("severity", "summary", "detail"), row, strict=True))} for row in diagnostics]
    errors = errors_in("\n".join(map(json.dumps, events)))
    assert "object.spec.note" in errors
    assert "Check block" not in errors
    assert "kubectl explain" in hints_for(errors, "tofu")[0]
