# Gives a pull request one test cluster, described in test-cluster.yaml and named pr-<number>.
# The cluster is destroyed when that file is emptied or the pull request is closed.
# Make the job "Merge gate" a required check of the branch main.
name: Test cluster

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions:
  contents: read

concurrency:
  group: test-cluster-${{ github.event.number }}
  cancel-in-progress: false

defaults:
  run:
    shell: bash

env:
  HOMELAB_PULL_REQUEST: ${{ github.event.number }}

jobs:
  # Runs for forks too, so on GitHub's runners and with no secrets.
  check:
    name: Check the files
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    outputs:
      wanted: ${{ steps.test.outputs.wanted }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/homelab
      - run: homelab clusters check
      - name: Check the test cluster
        id: test
        run: |
          touch test-cluster.yaml
          homelab clusters check --pull-request "$HOMELAB_PULL_REQUEST" test-cluster.yaml
          homelab clusters check --pull-request "$HOMELAB_PULL_REQUEST" --json test-cluster.yaml |
            jq -r '"wanted=\(.clusters | length > 0)"' >> "$GITHUB_OUTPUT"

  cluster:
    name: Apply or destroy
    needs: check
    if: >-
      !cancelled()
      && github.event.pull_request.head.repo.full_name == github.repository
      && (needs.check.result == 'success' || github.event.action == 'closed')
    runs-on: self-hosted
    timeout-minutes: 120
    # This job runs the pull request's code. Give the environment reviewers, and credentials for test clusters only.
    environment: test-clusters
    env:
      HOMELAB_LOCK: "off"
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
          # A closed pull request is cleaned up with the code of its base, which is known to work.
          ref: ${{ github.event.action == 'closed' && github.base_ref || '' }}
      - uses: ./.github/actions/homelab
      - name: Let go of the test cluster
        if: github.event.action == 'closed'
        run: rm -f test-cluster.yaml
      - name: Plan
        run: |
          homelab clusters plan --durable-state --markdown | tee -a "$GITHUB_STEP_SUMMARY"
          homelab clusters plan --json > "$RUNNER_TEMP/plan.json"
      - name: Destroy
        run: |
          mapfile -t names < <(jq -r '.remove[]' "$RUNNER_TEMP/plan.json")
          for name in "${names[@]}"; do homelab clusters destroy --yes "$name"; done
      - name: Apply
        run: |
          mapfile -t names < <(jq -r '.update[], .unchanged[]' "$RUNNER_TEMP/plan.json")
          for name in "${names[@]}"; do homelab clusters kubeconfig "$name"; done
          mapfile -t stacks < <(jq -r '.clusters[].stacks[]' "$RUNNER_TEMP/plan.json")
          if [ "${#stacks[@]}" -gt 0 ]; then homelab up --yes "${stacks[@]}"; fi
      - name: Remove the credentials from the runner
        if: always()
        run: rm -rf state/clusters

  gate:
    name: Merge gate
    needs: [check, cluster]
    # GitHub counts a skipped check as passed, so this one always runs.
    if: always() && github.event.action != 'closed'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - name: The test cluster must be gone
        env:
          CHECK: ${{ needs.check.result }}
          WANTED: ${{ needs.check.outputs.wanted }}
          CLUSTER: ${{ needs.cluster.result }}
          FORK: ${{ github.event.pull_request.head.repo.full_name != github.repository }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          [ "$CHECK" = success ] || refuse "The clusters files have problems."
          [ "$WANTED" = false ] || refuse "Empty test-cluster.yaml before merging. That destroys the test cluster."
          [ "$CLUSTER" = success ] || [ "$FORK" = true ] || refuse "The test cluster may still exist."
