//! Rebuilds the binary when a folder that it embeds gains or loses a file.

fn main() {
    println!("cargo::rerun-if-changed=adapters");
    println!("cargo::rerun-if-changed=corpus");
    println!("cargo::rerun-if-changed=src/body");
    println!("cargo::rerun-if-changed=src/chrono_api/bodies");
}
