"""Time `homelab audit` on 90,000 lines of generated HCL. Run `python benchmarks/audit.py`; the target is 30 s."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LINES = 90_000
TARGET_SECONDS = 30

APP = """\
resource "kubernetes_config_map" "NAME" {
  metadata {
    name      = "NAME"
    namespace = var.namespace
  }
  data = {
    "run.sh" = <<-EOT
      #!/bin/sh
      exec server --home "$${HOME}" --url https://${var.host}/NAME
    EOT
  }
}

resource "kubernetes_deployment" "NAME" {
  metadata {
    name      = "NAME"
    namespace = var.namespace
    labels    = merge(local.labels, { app = "NAME" })
  }
  spec {
    replicas = var.enabled ? 1 : 0
    selector {
      match_labels = { app = "NAME" }
    }
    template {
      metadata {
        labels = { app = "NAME" }
      }
      spec {
        container {
          name  = "app"
          image = "ghcr.io/example/NAME:${var.tag}"
          dynamic "env" {
            for_each = { for key, value in var.env : upper(key) => value if value != null }
            content {
              name  = env.key
              value = env.value
            }
          }
        }
      }
    }
  }
  lifecycle {
    ignore_changes = [IGNORED] # KYVERNO_LIFECYCLE_V1
  }
}

"""


def measure(files: int) -> float:
    """Audit the lines spread over so many files, check that every planted fault is found, and return the seconds."""
    apps = -(-LINES // APP.count("\n"))
    with tempfile.TemporaryDirectory() as folder:
        for number in range(apps):
            ignored = "spec[0].template[0].spec[0].dns_config" if number % 10 else ""
            with Path(folder, f"{number % files}.tf").open("a") as file:
                file.write(APP.replace("NAME", f"app-{number}").replace("IGNORED", ignored))
        start = time.perf_counter()
        command = [sys.executable, "-m", "cdktf_homelab.cli", "audit", "--json", folder]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        seconds = time.perf_counter() - start
    if (found := len(json.loads(output))) != (planted := len(range(0, apps, 10))):
        sys.exit(f"The audit found {found} of {planted} planted faults.")
    return seconds


if __name__ == "__main__":
    results = {files: measure(files) for files in (300, 1)}
    for files, seconds in results.items():
        print(f"{LINES:,} lines in {files} file(s): {seconds:.1f} s (target {TARGET_SECONDS} s)")
    sys.exit(max(results.values()) > TARGET_SECONDS)
