name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Linux, Python ${{ matrix.python }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", command: .ci/run }
          - { python: "3.12", command: scripts/test }
          - { python: "3.13", command: scripts/test }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.command }}

  windows:
    name: Windows, ${{ matrix.compiler }}
    runs-on: windows-2025
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        compiler: [MSVC, Zig]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Mesa, since the runner has no OpenGL 3.3
        uses: ssciwr/setup-mesa-dist-win@v3
      - name: Install with MSVC
        if: matrix.compiler == 'MSVC'
        run: pip install -e ".[test]"
      - name: Install as a user with no compiler
        if: matrix.compiler == 'Zig'
        run: pip install -e ".[test]"
        env:
          DISTUTILS_USE_SDK: "1" # setuptools then looks for MSVC on the PATH, where it isn't
      - name: Check that ${{ matrix.compiler }} compiled the kernels
        run: |
          python -c "import pathing; assert pathing.COMPILED"
          grep -q ${{ matrix.compiler == 'Zig' && '^zig_compiler' || '^system_compiler' }} build/kernels/settings
      # The tests that work the window with xdotool need X11. pytest lists them as skipped.
      - run: python -m pytest
        env:
          GALLIUM_DRIVER: llvmpipe

  macos:
    # GitHub's Macs have no accelerated OpenGL, so the tests that open a window are left out.
    name: macOS, ${{ matrix.compiler }}, without the window
    runs-on: macos-15
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        compiler: [Clang, Zig]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install with Clang
        if: matrix.compiler == 'Clang'
        run: pip install -e ".[test]"
      - name: Install as a user with no compiler
        if: matrix.compiler == 'Zig'
        run: pip install -e ".[test]"
        env:
          CC: no-such-compiler
      - name: Check that ${{ matrix.compiler }} compiled the kernels
        run: |
          python -c "import pathing; assert pathing.COMPILED"
          grep -q ${{ matrix.compiler == 'Zig' && '^zig_compiler' || '^system_compiler' }} build/kernels/settings
      - run: >-
          python -m pytest pathing tests/pathing tests/levels tests/entities
          tests/test_bundled_levels.py tests/test_packaging.py

  wheels:
    name: Wheels of ${{ matrix.distribution.name }}, ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
        distribution:
          - { name: tilewalk, folder: . }
          - { name: tilewalk-pathing, folder: pathing }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "cibuildwheel>=4,<5"
      - run: cibuildwheel ${{ matrix.distribution.folder }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.distribution.name }}-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error
