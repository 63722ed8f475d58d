#!/usr/bin/env python3
"""Time `migrate` on a made-up crate of 50,000 lines, every function of which uses chrono.

Exits 1 if it takes a minute or misses a function, and 2 if the run could not start.
"""

import argparse
import itertools
import sys
import tempfile
import time
from pathlib import Path

from migrate_accuracy import migrate
from rediscover import ROOT

FILES, FUNCTIONS, LINES_EACH, MOST_SECONDS = 250, 20, 10, 60
DATES = ["%F", "%d/%m/%y", "%v", "%Y%m%d", "%b %e, %Y", "%G-%V-%u", "%Y-%j", "%D", "%d.%m.%Y", "%x"]
TIMES = ["%T", "%r", "%T%.f", "%H%M%S", "%R", "%T.%f", "%l:%M %P", "%T%.3f", "%X", "%kh%M"]
FORMATS = [" ".join(it) for it in itertools.product(DATES, TIMES)]
FUNCTION = """pub fn f{n}(at: DateTime<Utc>, text: &str) -> Option<String> {{
    let read = NaiveDateTime::parse_from_str(text, "{format}").ok()?;
    let due = read.date().checked_add_days(Days::new({days}))?;
    let start = NaiveDate::from_ymd_opt({year}, 1, 1)?.and_hms_opt({hour}, 0, 0)?;
    let late = at + Duration::minutes({days}) - start.and_utc();
    if due.weekday() == Weekday::Sun || at.timestamp() < late.num_seconds() {{
        return Some(at.with_timezone(&Local).to_rfc3339());
    }}
    Some(format!("{{due}} {{}}", at.format("{format}")))
}}
"""


def write_crate(folder: Path) -> None:
    (folder / "src").mkdir()
    manifest = '[package]\nname = "large"\n[dependencies]\nchrono = "0.4"\n'
    (folder / "Cargo.toml").write_text(manifest, encoding="utf-8")
    modules = "".join(f"pub mod m{it};\n" for it in range(FILES))
    (folder / "src/lib.rs").write_text(modules, encoding="utf-8")
    for file in range(FILES):
        functions = (
            FUNCTION.format(
                n=n, format=FORMATS[n % len(FORMATS)], days=n % 90, year=1900 + n % 200, hour=n % 24
            )
            for n in range(file * FUNCTIONS, (file + 1) * FUNCTIONS)
        )
        text = "use chrono::*;\n" + "".join(functions)
        (folder / f"src/m{file}.rs").write_text(text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeproof", type=Path, default=ROOT / "target/release/timeproof")
    timeproof = parser.parse_args().timeproof.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        crate = Path(scratch) / "large"
        crate.mkdir()
        write_crate(crate)
        began = time.monotonic()
        report = migrate(timeproof, crate)
        seconds = time.monotonic() - began
    uses = report["project"]["uses"]
    parsers = sum(it["what"] == "NaiveDateTime::parse_from_str" for it in uses)
    print(
        f"{FILES * FUNCTIONS * LINES_EACH:,} lines, {len(uses):,} uses, {len(FORMATS)} formats, "
        f"{len(report['findings'])} findings: {seconds:.1f} s"
    )
    return 0 if seconds < MOST_SECONDS and parsers == FILES * FUNCTIONS else 1


if __name__ == "__main__":
    sys.exit(main())
