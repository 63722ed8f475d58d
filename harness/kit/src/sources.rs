//! This package's own source, so that an installed timeproof can build a project around it.

macro_rules! files {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

/// A manifest that needs no workspace, and none of the optional libraries.
pub const MANIFEST: &str = r#"[workspace]

[package]
name = "timeproof-kit"
edition = "2024"

[dependencies]
itoa = "1"
serde = { version = "1", features = ["derive"] }
serde_json = { version = "1", features = ["raw_value"] }
"#;

/// Each file of `src` that such a build reads, or that a project copies, with its text.
pub const FILES: &[(&str, &str)] = files![
    "args.rs",
    "convert/jiff.rs",
    "convert/mod.rs",
    "convert/std.rs",
    "convert/time.rs",
    "lib.rs",
    "outcome.rs",
    "packed.rs",
    "protocol.rs",
    "serve.rs",
    "shape.rs",
    "sources.rs",
    "trace.rs",
    "value/civil.rs",
    "value/mod.rs",
    "value/read.rs",
    "value/text.rs",
];
