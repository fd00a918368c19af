name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TARGET_DIR: target
  CARGO_TERM_COLOR: always
  # Each new Clippy brings new warnings, so this follows `rust-version` in Cargo.toml.
  RUSTUP_TOOLCHAIN: "1.100"

defaults:
  run:
    shell: bash

jobs:
  test:
    name: test ${{ matrix.platform }}
    runs-on: ${{ matrix.platform }}-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: ubuntu, check: CHROMIUM=$(command -v google-chrome) .ci/run }
          - { platform: macos, check: scripts/test --locked }
          - { platform: windows, check: scripts/test --locked }
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --no-self-update
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-node@v7
        if: matrix.platform == 'ubuntu'
        with:
          node-version: 26
      - run: ${{ matrix.check }}

  core:
    name: test without the game
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo test-core --locked

  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: scripts/web --build dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  pages:
    needs: [test, core, site]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  package:
    name: package ${{ matrix.platform }}
    if: github.ref_type == 'tag'
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      matrix:
        include:
          - { platform: linux, runner: ubuntu-latest }
          - { platform: windows, runner: ubuntu-latest }
          - { platform: macos, runner: macos-latest }
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/package ${{ matrix.platform }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.platform }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    needs: [test, core, package]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/*.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
