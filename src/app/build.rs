//! A release for the web is split into several files, for which `scripts/split-routes` needs the linker's relocations.

fn main() {
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|it| it == value);
    if is("CARGO_CFG_TARGET_FAMILY", "wasm") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        println!("cargo::rustc-cfg=is_split");
    }
    println!("cargo::rustc-check-cfg=cfg(is_split)");
    println!("cargo::rerun-if-changed=build.rs");
}
