# Destroys the test clusters of closed pull requests. GitHub runs no workflow when it closes a pull request that has a
# merge conflict, so such a cluster would otherwise stay.
name: Sweep test clusters

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: read

concurrency:
  group: sweep-test-clusters
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  closed:
    name: List closed pull requests
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      numbers: ${{ steps.list.outputs.numbers }}
    steps:
      - id: list
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          numbers=$(gh pr list --state closed --search sort:updated-desc --limit 30 --json number --jq 'map(.number) | join(" ")')
          echo "numbers=$numbers" >> "$GITHUB_OUTPUT"

  find:
    name: Find their clusters
    needs: closed
    if: github.ref == 'refs/heads/main' && needs.closed.outputs.numbers != ''
    runs-on: self-hosted
    timeout-minutes: 30
    environment: clusters-plan
    env:
      AWS_ACCESS_KEY_ID: ${{ secrets.STATE_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.STATE_SECRET_ACCESS_KEY }}
      PG_CONN_STR: ${{ secrets.STATE_PG_CONN_STR }}
      SOPS_AGE_KEY: ${{ secrets.SOPS_AGE_KEY }}
    outputs:
      names: ${{ steps.plan.outputs.names }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/homelab
      - id: plan
        env:
          NUMBERS: ${{ needs.closed.outputs.numbers }}
        run: |
          read -ra numbers <<< "$NUMBERS"
          # A cluster that cannot be applied also gives the status 1, and is not this workflow's concern.
          homelab clusters plan --json "${numbers[@]/#/--closed=}" > "$RUNNER_TEMP/plan.json" || [ -s "$RUNNER_TEMP/plan.json" ]
          jq -r '"names=\(.remove | map(select(test("^(pr|turnk8s)-[0-9]+$"))) | join(" "))"' \
            "$RUNNER_TEMP/plan.json" >> "$GITHUB_OUTPUT"

  sweep:
    name: Destroy them
    needs: find
    if: needs.find.outputs.names != ''
    runs-on: self-hosted
    timeout-minutes: 120
    environment: test-clusters
    env:
      HOMELAB_LOCK: "off"
      AWS_ACCESS_KEY_ID: ${{ secrets.STATE_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.STATE_SECRET_ACCESS_KEY }}
      PG_CONN_STR: ${{ secrets.STATE_PG_CONN_STR }}
      SOPS_AGE_KEY: ${{ secrets.SOPS_AGE_KEY }}
      TF_VAR_proxmox_token: ${{ secrets.PROXMOX_TOKEN }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/homelab
      - env:
          NAMES: ${{ needs.find.outputs.names }}
        run: |
          read -ra names <<< "$NAMES"
          for name in "${names[@]}"; do homelab clusters destroy --yes "$name"; done
