# Builds the double-click app for each system. A tag attaches them to a draft release.
name: App

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since the app needs a C library as new as its builder's.
          - { name: linux, os: ubuntu-24.04, program: Galoppo/galoppo }
          - { name: windows, os: windows-latest, program: Galoppo/galoppo-console.exe }
          - { name: mac, os: macos-latest, program: Galoppo.app/Contents/MacOS/galoppo }
          - { name: mac-intel, os: macos-15-intel, program: Galoppo.app/Contents/MacOS/galoppo }
    runs-on: ${{ matrix.os }}
    env:
      ARCHIVE: Galoppo-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python run.py test tests/install/test_package.py tests/server/test_windows_loop.py -n 0
      - run: python run.py package
      - run: dist/package/${{ matrix.program }} --version
      # Each in a form that keeps the system's links and permissions.
      - name: Pack
        working-directory: dist/package
        run: |
          case "$RUNNER_OS" in
            Linux) tar -czf "../$ARCHIVE.tar.gz" Galoppo ;;
            macOS) ditto -c -k --keepParent Galoppo.app "../$ARCHIVE.zip" ;;
            Windows) 7z a "../$ARCHIVE.zip" Galoppo ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/Galoppo-*

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Galoppo-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
