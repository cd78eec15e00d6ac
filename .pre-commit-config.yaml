# These run the checkout's pinned tools, so they agree with CI. Turn them on with `pre-commit install`.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy, import-linter and actionlint
        entry: make lint
        language: system
        pass_filenames: false
        types_or: [python, toml, yaml]
      - id: check
        name: bindings and lock file are up to date
        entry: make check
        language: system
        pass_filenames: false
        files: ^(constructs/|imports/|stacks/|scripts/bindings|main\.py|clusters\.yaml|homelab\.lock)
