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
    # The limit on its size was set with this Python, and with the numpy that uv.lock has for it.
    container: python:3.11-bookworm
    timeout-minutes: 60
    env:
      NEON_PARLOR_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      NEON_PARLOR_FILES: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}
      NEON_PARLOR_MAINTAINER: ${{ vars.NEON_PARLOR_MAINTAINER }}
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
          path: dist/neon-parlor[-_]*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120 # Apple can take most of an hour to notarize.
    defaults:
      run:
        shell: bash
    env:
      # Only a release is signed. Without the secrets it is built all the same.
      SIGNS_WINDOWS: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE != '' }}
      SIGNS_MACOS: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Test the rules
        run: python tools/dev.py test tests/rules tests/ai tests/release/test_left_out.py
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Take the Windows certificate
        if: runner.os == 'Windows' && env.SIGNS_WINDOWS == 'true'
        shell: pwsh
        run: packaging/windows/take-certificate.ps1
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - name: Take the macOS certificate
        if: runner.os == 'macOS' && env.SIGNS_MACOS == 'true'
        run: packaging/macos/take-certificate.sh
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Build, and start the build
        # These runners have no OpenGL 3.3.
        run: |
          python tools/dev.py build
          python tools/dev.py check-build --no-gl
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/neon-parlor[-_]*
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
          path: installers
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" installers/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
