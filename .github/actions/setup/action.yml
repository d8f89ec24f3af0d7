name: Set up
description: Rust with WebAssembly, and what `cargo xtask` needs to install the rest
inputs:
  rust:
    description: The version of Rust
    default: "1.95"
runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: ${{ inputs.rust }}
        targets: wasm32-unknown-unknown
        components: clippy, rustfmt
    - uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/tirada
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - uses: astral-sh/setup-uv@v6
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
