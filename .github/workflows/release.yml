# Builds a binary for each system when a version is tagged, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Try it in an empty folder
        run: |
          program="$PWD/target/$TARGET/release/massicot$SUFFIX"
          cd "$(mktemp -d)"
          "$program" build
      - name: Pack it with its licences
        run: |
          mkdir massicot
          cp -r "target/$TARGET/release/massicot$SUFFIX" README.md LICENSE-* docs fonts/licenses massicot
          7z a "massicot-$TARGET.zip" massicot
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: massicot-*.zip

  release:
    needs: binary
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" massicot-*.zip
        env:
          GH_TOKEN: ${{ github.token }}
