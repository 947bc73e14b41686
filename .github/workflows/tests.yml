name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # With nvcc, the CUDA code is compiled and linted too, although nothing here can run it.
      - name: Install nvcc and actionlint
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/tools" --override-channels \
            --channel conda-forge cuda-nvcc=13.0 actionlint
          echo "$RUNNER_TEMP/tools/bin" >> "$GITHUB_PATH"
      - run: .ci/run
