name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The compatibility tests run the released commit.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/openvino-assist/data
            ~/.cache/openvino-assist/random-*
          key: models-${{ hashFiles('sidecar/requirements.txt', 'sidecar/ovassist/models/*.py', 'sidecar/ovassist/families/*/__init__.py', 'tests/support/random_model.py') }}
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends ffmpeg
      - run: scripts/test
