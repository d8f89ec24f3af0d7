name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      # The tests would install these themselves, if they ran as root.
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: cargo xtask test
      - run: cargo xtask package

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: cargo xtask test library app cli python

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
        with:
          # The `rust-version` of Cargo.toml.
          rust: "1.89"
      - run: cargo test --locked
