"""The live tests that `make test` leaves to `make test-all`, so that CI stays under 25 minutes on two slow cores.

What stays in CI: every test on real pods, the promises to users, and at least one live test of each command.
"""

SLOW = (
    "tests/cli/test_graph.py::test_dot",
    "tests/cli/test_graph.py::test_mermaid",
    "tests/cli/test_sandbox.py",
    "tests/clusters/test_guards.py",
    "tests/clusters/test_life_cycle.py",
    "tests/deploy/test_cold_start.py",
    "tests/deploy/test_drift.py",
    "tests/deploy/test_own_output.py",
    "tests/deploy/test_state_file.py",
    "tests/deploy/test_unchanged.py::test_a_teammates",
    "tests/deploy/test_up.py",
    "tests/edits/",
    "tests/install/test_doctor.py::test_from_healthy",
    "tests/install/test_init.py::test_it_deploys",
    "tests/install/test_init.py::test_the_full_homelab",
    "tests/install/test_install.py",
    "tests/kubernetes/test_live_fields.py",
    "tests/kubernetes/test_live_gates.py",
    "tests/lock/test_live_losses.py",
    "tests/lock/test_live_moves.py",
    "tests/platform/test_live.py",
    "tests/platform/test_live_routes.py",
    "tests/platform/test_live_scripts.py",
    "tests/platform/test_live_store.py",
    "tests/secrets/",
    "tests/synth/test_provider_versions.py",
    "tests/talos/test_operations.py::test_an_upgrade_that_is_interrupted",
)
"""How their ids start. Tests that are not live always run."""
