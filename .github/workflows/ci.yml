name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, for its Chromium. The tests make network and mount namespaces.
    container:
      image: rust:1.95-trixie
      options: --privileged
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: /var/cache/gridkit
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/gridkit
          key: linux-${{ hashFiles('Cargo.lock') }}
      - run: rustup component add rustfmt clippy
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo build --locked -p maze -p tower_attack -p card_rts
