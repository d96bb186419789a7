# The archives are kept with the run. Nothing is published.
name: Archives

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
      - run: .ci/archives
      - name: Run the Linux archive in an empty container
        run: |
          mkdir unpacked
          tar -C unpacked --strip-components=1 -xzf target/archives/*.tar.gz
          tar -C unpacked -c . | docker import - bare
          docker run --rm bare /guess replay '/transcripts/*.yaml'
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/archives/

  run-on-windows:
    needs: build
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: |
          Expand-Archive *.zip unpacked
          Set-Location unpacked/*
          ./guess replay transcripts/*.yaml
