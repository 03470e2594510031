name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, for its Chromium: Ubuntu's is a snap.
    container: python:3.11-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # PyPI's torch brings gigabytes of CUDA libraries. `make install` finds this build in place, and keeps it.
      - run: |
          python3 -m venv .venv
          .venv/bin/pip install torch --no-deps -c constraints.txt --index-url https://download.pytorch.org/whl/cpu
      - run: .ci/run
