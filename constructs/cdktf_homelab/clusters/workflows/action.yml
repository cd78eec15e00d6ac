name: Set up homelab
description: Puts Python, Node, OpenTofu, kubectl and the project's packages on PATH. Change it to fit your project.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
    - uses: actions/setup-node@v4
      with:
        node-version: "22"
    - uses: opentofu/setup-opentofu@v1
      with:
        tofu_version: 1.11.5
        tofu_wrapper: false
    - uses: azure/setup-kubectl@v4
      with:
        version: v1.34.3
    - shell: bash
      run: if [ -e requirements.txt ]; then pip install -r requirements.txt; else pip install .; fi
