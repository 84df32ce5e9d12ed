name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Python ${{ matrix.python }}, CircuitPython ${{ matrix.circuitpython }}
    runs-on: ubuntu-latest # It has the C compiler that the simulated chip needs.
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", circuitpython: "9.2.9" }
          - { python: "3.14", circuitpython: "10.2.1" }
          - { python: "3.15", circuitpython: "10.3.1" } # The first to load machine code.
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: mamba-org/setup-micromamba@v3
      - name: Download CircuitPython
        env:
          VERSION: ${{ matrix.circuitpython }}
        run: |
          curl --fail --location --output "$RUNNER_TEMP/pico.uf2" \
            "https://downloads.circuitpython.org/bin/raspberry_pi_pico/en_US/adafruit-circuitpython-raspberry_pi_pico-en_US-$VERSION.uf2"
          echo "MONOCADE_UF2=$RUNNER_TEMP/pico.uf2" >> "$GITHUB_ENV"
      - run: bash .ci/run
