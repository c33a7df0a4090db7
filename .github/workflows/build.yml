name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # A program needs the glibc that it was built with, so it is built on an older system.
    container: python:3.12-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Test, build, and play the build
        run: |
          python3 tools/dev.py test
          python3 tools/dev.py build
          python3 tools/dev.py check-build
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/neon-parlor-*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Test the rules, build, and start the build
        shell: bash
        # These runners have no OpenGL 3.3.
        run: |
          python tools/dev.py test tests/rules tests/ai tests/release/test_left_out.py
          python tools/dev.py build
          python tools/dev.py check-build --no-gl
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/neon-parlor-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
