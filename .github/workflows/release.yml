# docs/publishing.md says what to set before a tag can publish.
name: Test, build and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # Firefox will not run as root in a home folder that another user owns, as the runner's is.
      - run: HOME=/root .ci/run

  build:
    name: build (${{ matrix.channel }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - { channel: html, os: ubuntu-24.04 }
          # A bundle needs the glibc that it was built on or a later one, hence the older system.
          - { channel: linux, os: ubuntu-24.04, container: "ubuntu:22.04", flags: --desktop }
          - { channel: windows, os: windows-2025, flags: --desktop }
          - { channel: osx, os: macos-15, flags: --desktop }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 15
    steps:
      # objdump is for PyInstaller, and the libraries are those that setup-python's builds link to.
      - if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -qq binutils ca-certificates libexpat1 libsqlite3-0
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        env:
          # The runner's cache holds a Python built for the runner's own, newer glibc.
          AGENT_TOOLSDIRECTORY: ${{ matrix.container && '/opt/container-tools' || '' }}
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: python run.py build ${{ matrix.flags }} --out build/${{ matrix.channel }}
      # An artifact would lose the links, the permission to run and the hidden .itch.toml.
      - if: matrix.flags
        run: tar -cf build/${{ matrix.channel }}.tar -C build ${{ matrix.channel }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.channel }}
          path: |
            build/*.zip
            build/*.tar
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: publish
    env:
      HAS_KEY: ${{ secrets.BUTLER_API_KEY != '' }}
    steps:
      - if: env.HAS_KEY != 'true'
        run: echo "::notice::BUTLER_API_KEY is not set, so nothing goes to itch.io."
      - if: env.HAS_KEY == 'true'
        uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - if: env.HAS_KEY == 'true'
        name: Push with butler
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          ITCH_PROJECT: ${{ vars.ITCH_PROJECT }}
        run: |
          : "${ITCH_PROJECT:?Set this repository variable to USER/GAME}"
          curl -fsSL -o butler.zip https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip -q butler.zip -d butler
          chmod +x butler/butler
          unzip -q html.zip -d html
          for bundle in *.tar; do tar -xf "$bundle"; done
          for channel in html linux windows osx; do
            butler/butler push "$channel" "$ITCH_PROJECT:$channel" --userversion "${GITHUB_REF_NAME#v}"
          done
