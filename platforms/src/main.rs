//! The core, answering the line protocol on a target that the whole harness is not built for.

#[cfg(target_family = "wasm")]
mod host;

#[cfg(not(target_family = "wasm"))]
use std::io::{stdin, stdout};

#[cfg(target_family = "wasm")]
use host::{stdin, stdout};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::serve::serve_bodies;
use timeproof_kit::shape::Named;
use timeproof_suites::{catalog, chrono_api, core_operation, cron, tzdata};

fn main() -> std::io::Result<()> {
    let name = format!("timeproof-core-{}", std::env::consts::ARCH);
    let greeting = chrono_api::greeting(&name, env!("CARGO_PKG_VERSION"));
    // Bare WebAssembly has no environment to hold a `TZ`.
    let ops = catalog()
        .ops()
        .iter()
        .filter(|op| !cfg!(target_family = "wasm") || op.tz_position().is_none());
    let bodies = ops.filter_map(|op| {
        let params = op.params.iter();
        let params =
            params.map(|it| Named { name: it.name, shape: it.ty.shape, default: it.ty.default });
        Some((op.name, params.collect(), core_operation(op)?.body))
    });
    let greeting = Greeting { tzdb: tzdata::version(), choices: cron::choices(), ..greeting };
    serve_bodies(greeting, bodies.collect(), &mut stdin(), &mut stdout())
}
