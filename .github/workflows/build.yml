name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the Linux program runs on the most systems.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Test, build, and play the build
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          python tools/dev.py packages | xargs sudo apt-get install -y --no-install-recommends
          bash .ci/run
      - name: Test the rules, build, and start the build
        if: runner.os != 'Linux'
        shell: bash
        # These runners have no OpenGL 3.3.
        run: |
          python tools/dev.py test tests/rules tests/ai tests/play
          python tools/dev.py build
          python tools/dev.py check-build --no-gl
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/neon-parlor-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
