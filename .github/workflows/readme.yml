# The README's two commands, on each system with the oldest and the newest Python.
name: README

on: [push, pull_request]

permissions:
  contents: read

jobs:
  readme:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Make .venv with that Python, and not with the one that `py` prefers on Windows
        run: python invoke --version
      - name: Allow the sandbox's user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./invoke doctor
        continue-on-error: true # It reports the runtimes that `check` will install.
      - run: ./invoke check
      - run: ./invoke test
