# Applies clusters.yaml after a push to main, once a reviewer of the environment "clusters" has approved the plan.
# It needs a self-hosted runner that reaches the hosts and the nodes, and state that outlives the checkout.
name: Apply clusters

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: clusters
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  plan:
    if: github.ref == 'refs/heads/main'
    runs-on: self-hosted
    timeout-minutes: 20
    # Holds the credentials for reading state. Limit it to the branch main; it needs no reviewer.
    environment: clusters-plan
    env:
      AWS_ACCESS_KEY_ID: ${{ secrets.STATE_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.STATE_SECRET_ACCESS_KEY }}
      PG_CONN_STR: ${{ secrets.STATE_PG_CONN_STR }}
      SOPS_AGE_KEY: ${{ secrets.SOPS_AGE_KEY }}
    outputs:
      remove: ${{ steps.plan.outputs.remove }}
      running: ${{ steps.plan.outputs.running }}
      stacks: ${{ steps.plan.outputs.stacks }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/homelab
      - name: Check the file
        run: homelab clusters check
      - name: Plan
        id: plan
        run: |
          homelab clusters plan --durable-state --markdown | tee -a "$GITHUB_STEP_SUMMARY"
          homelab clusters plan --json > "$RUNNER_TEMP/plan.json"
          jq -r '
            "remove=\(.remove | join(" "))",
            "running=\(.update + .unchanged | join(" "))",
            "stacks=\([.clusters[].stacks[]] | unique | join(" "))"
          ' "$RUNNER_TEMP/plan.json" >> "$GITHUB_OUTPUT"

  apply:
    needs: plan
    runs-on: self-hosted
    timeout-minutes: 180
    # The gate: give this environment required reviewers, and keep the secrets below in it.
    environment: clusters
    env:
      AWS_ACCESS_KEY_ID: ${{ secrets.STATE_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.STATE_SECRET_ACCESS_KEY }}
      PG_CONN_STR: ${{ secrets.STATE_PG_CONN_STR }}
      SOPS_AGE_KEY: ${{ secrets.SOPS_AGE_KEY }}
      # One line for each SensitiveVariable of your program.
      TF_VAR_proxmox_token: ${{ secrets.PROXMOX_TOKEN }}
      TF_VAR_github_token: ${{ secrets.GITOPS_TOKEN }}
      TF_VAR_argocd_admin_password_hash: ${{ secrets.ARGOCD_ADMIN_PASSWORD_HASH }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/homelab
      - name: Destroy the clusters that the approved plan removes
        env:
          NAMES: ${{ needs.plan.outputs.remove }}
        run: |
          read -ra names <<< "$NAMES"
          for name in "${names[@]}"; do homelab clusters destroy --yes "$name"; done
      - name: Fetch the credentials of running clusters
        env:
          NAMES: ${{ needs.plan.outputs.running }}
        run: |
          read -ra names <<< "$NAMES"
          for name in "${names[@]}"; do homelab clusters kubeconfig "$name"; done
      - name: Apply
        if: needs.plan.outputs.stacks != ''
        env:
          STACKS: ${{ needs.plan.outputs.stacks }}
        run: |
          read -ra stacks <<< "$STACKS"
          homelab up --yes "${stacks[@]}"
      - name: Summary
        if: ${{ !cancelled() }}
        run: homelab clusters plan --markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Remove the credentials from the runner
        if: always()
        run: rm -rf state/clusters
