//! Small projects. A comment `//= ...` lists what its line must come to, and a line without one must
//! come to nothing: operations, each with its format after `:`, and `?` for being unchecked.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use tempfile::TempDir;

use super::{Scan, scan};

const MANIFEST: &str = "[package]\nname = \"p\"\n[dependencies]\nchrono = \"0.4\"\n";

fn scanned(files: &[(&str, &str)]) -> Scan {
    let folder = TempDir::new().unwrap();
    for (name, text) in [("Cargo.toml", MANIFEST)].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    scan(folder.path()).unwrap()
}

#[track_caller]
fn assert_marked(files: &[(&str, &str)]) {
    let scan = scanned(files);
    assert_eq!(scan.errors, [""; 0]);
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    for it in &scan.uses {
        let calls = it.calls.iter().map(|call| match &call.format {
            Some(format) => format!("{}:{format}", call.op),
            None => call.op.into(),
        });
        for word in calls.chain(it.unchecked.as_ref().map(|_| "?".into())) {
            found.entry((it.at.file.as_str(), it.at.line)).or_default().insert(word);
        }
    }
    let mut differences = Vec::new();
    for (name, text) in files {
        for (number, line) in (1..).zip(text.lines()) {
            let marks = line.split_once("//=").map_or("", |(_, marks)| marks);
            let wanted = BTreeSet::from_iter(marks.split_whitespace().map(String::from));
            let own = found.remove(&(name, number)).unwrap_or_default();
            differences
                .extend((own != wanted).then(|| format!("{name}:{number}: {line}: {own:?}")));
        }
    }
    assert!(differences.is_empty() && found.is_empty(), "{}\n{found:?}", differences.join("\n"));
}

#[track_caller]
fn assert_library(text: &str) {
    assert_marked(&[("src/lib.rs", text)]);
}

#[test]
fn a_format_is_followed_to_its_call() {
    assert_library(
        r#"
        use chrono::prelude::*;
        const DAY: &str = "%d";
        static ALL: [&str; 2] = ["%F", DAY];
        mod formats { pub const JOINED: &str = concat!("%Y", "/", "%j"); }
        struct Log;
        impl Log { const FORMAT: &'static str = "%e"; }
        macro_rules! show { ($it:expr, $format:expr) => {
            $it.format($format) //= date.format:%y
        } }
        fn f(date: NaiveDate, text: &str, short: bool) {
            date.format(DAY); //= date.format:%d
            date.format(formats::JOINED); //= date.format:%Y/%j
            date.format(Log::FORMAT); //= date.format:%e
            println!("{}", date.format("%b")); //= date.format:%b
            date.format(if short { "%a" } else { "%A" }); //= date.format:%a date.format:%A
            for format in ALL {
                NaiveDate::parse_from_str(text, format); //= date.parse_from_str:%F date.parse_from_str:%d
            }
            ALL.iter().find_map(|it| NaiveTime::parse_from_str(text, it).ok()); //= time.parse_from_str:%F time.parse_from_str:%d
            show!(date, "%y"); //= date.format:%y
        }
        "#,
    );
}

#[test]
fn what_is_not_known_until_run_time_is_unchecked() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        pub fn any(date: NaiveDate, format: &str) -> String {
            date.format(format).to_string() //= date.format:%F ?
        }
        struct Style { format: &'static str }
        const SHORT: Style = Style { format: "%D" };
        fn f(date: NaiveDate, extra: &str) {
            date.format(SHORT.format); //= date.format:%D ?
            date.format(&std::env::var("F").unwrap_or("%x".into())); //= date.format:%x ?
            any(date, "%F");
            date.format(&format!("%Y{extra}")); //= ?
            let mut built = String::from("%Y");
            built.push_str(extra);
            date.format(&built); //= date.format:%Y ?
            other::now().to_rfc3339(); //= format.to_rfc3339 ?
            let zone: chrono_tz::Tz = chrono_tz::Europe::Paris;
            extra.parse::<chrono_tz::Tz>(); //= ?
            chrono::Utc::now().with_timezone(&zone); //= offset.with_timezone ?
            date.format_localized("%c", other::locale()); //= ?
        }
        "#,
    );
}

#[test]
fn traits_and_operators_are_uses() {
    assert_library(
        r#"
        use chrono::{DateTime, Duration, NaiveDate, NaiveTime, Utc};
        use std::str::FromStr;
        trait Own { fn to_string(&self) -> String; }
        fn f(at: DateTime<Utc>, date: NaiveDate, text: &str) -> Option<NaiveTime> {
            println!("{at}"); //= offset.utc_to_string
            format!("{:?} {}", date, text); //= date.debug
            tracing::info!(%date, "seen"); //= date.to_string
            date.to_string(); //= date.to_string
            dbg!(date); //= date.debug
            let _: NaiveDate = text.parse().unwrap(); //= date.from_str
            DateTime::<Utc>::from_str(text); //= parse.utc_from_str
            let _ = date + Duration::days(1); //= date.add_delta delta.days
            let _ = at - at > Duration::zero(); //= offset.sub delta.cmp delta.zero
            text.parse().ok() //= time.from_str
        }
        "#,
    );
}

#[test]
fn a_value_that_goes_into_generic_code_is_followed() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        use std::fmt::Display;
        fn show(it: impl Display) -> String { it.to_string() }
        fn read<T>(text: &str) -> Option<T> where T: std::str::FromStr { text.parse().ok() }
        fn keep<T: Clone>(it: T) -> T { it }
        #[derive(Debug)]
        struct Due {
            date: NaiveDate, //= date.debug
        }
        #[derive(Debug)]
        struct NeverPrinted { date: NaiveDate }
        #[derive(clap::Parser)]
        struct Flags {
            since: Option<NaiveDate>, //= date.from_str
        }
        #[derive(thiserror::Error)]
        enum Late {
            #[error("since {0}")] Since(NaiveDate), //= date.to_string
            #[error("{day:?}")] On { day: NaiveDate }, //= date.debug
            #[error("late")] Quiet(NaiveDate),
        }
        #[derive(Clone, sqlx::FromRow)]
        struct Row { day: NaiveDate } //= ?
        fn all(text: &str) -> Result<Vec<NaiveDate>, Late> {
            text.lines().map(str::parse).collect() //= date.from_str
        }
        fn f(date: NaiveDate, due: Vec<Due>, dates: Vec<NaiveDate>) {
            show(date); //= date.to_string
            read::<NaiveDate>("x"); //= date.from_str
            keep(date);
            println!("{due:?}");
            dates.iter().map(ToString::to_string); //= date.to_string
            other::store(date); //= ?
        }
        "#,
    );
}

#[test]
fn a_value_that_is_known_only_by_a_trait_is_followed() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        use std::fmt::{Debug, Display};
        struct Label<'a> { text: &'a dyn Display }
        struct Padded<T>(T);
        #[derive(Debug)]
        struct Due { on: NaiveDate } //= date.debug
        fn boxed(due: Due) -> Box<dyn Debug> { Box::new(due) }
        struct Day(NaiveDate);
        impl std::ops::Deref for Day { type Target = NaiveDate; }
        trait Loud { fn loud(&self) -> String; }
        impl<T: Display> Loud for T { fn loud(&self) -> String { self.to_string() } }
        trait Quoted: Debug { fn quoted(&self) -> String { format!("{self:?}") } }
        impl Quoted for NaiveDate {}
        struct Message(String);
        impl<T: Display> From<T> for Message { fn from(it: T) -> Self { Self(it.to_string()) } }
        fn said(date: NaiveDate) -> Message { date.into() } //= date.to_string
        fn shout(it: impl Loud) {}
        fn save<T: other::Column>(it: T) {}
        fn shown(date: NaiveDate) -> impl Display + Send { date } //= date.to_string
        fn stored(date: NaiveDate) -> impl serde::Serialize { (1, date) } //= serde.date_serialize
        fn both(date: NaiveDate) -> impl Display + Debug { date } //= ?
        fn kept(date: NaiveDate) -> impl Copy { date }
        fn lazy(dates: Vec<NaiveDate>) -> impl Iterator<Item = impl Debug> {
            dates.into_iter() //= date.debug
        }
        fn f(date: NaiveDate, dates: Vec<NaiveDate>, found: Option<u8>) {
            let _: &dyn Display = &date; //= date.to_string
            let _: Vec<Box<dyn ToString>> = vec![Box::new(date)]; //= date.to_string
            let _ = &date as &dyn Debug; //= date.debug
            Label { text: &date }; //= date.to_string
            println!("{}", Padded(date)); //= date.to_string
            println!("{:?}", Padded(date)); //= date.debug
            Day(date).to_string(); //= date.to_string
            date.loud(); //= date.to_string
            date.quoted(); //= date.debug
            dates.iter().join(","); //= date.to_string
            found.context(date); //= date.to_string
            found.with_context(|| date); //= date.to_string
            shout(date); //= ?
            save(date); //= ?
        }
        "#,
    );
}

#[test]
fn a_value_that_goes_to_or_comes_from_another_crate_is_unchecked() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        use other::*;
        #[other::stored]
        struct Record { day: NaiveDate } //= ?
        fn handler(day: other::Path<NaiveDate>) {} //= ?
        fn out(date: NaiveDate, table: other::Table, queue: std::sync::mpsc::Sender<NaiveDate>) {
            table.execute("insert", (1, date)); //= ?
            other::connect().insert("day", date); //= ?
            other::row![1, date]; //= ?
            other::query!("select '{}'", 1, date); //= ?
            other::Row { value: date }; //= ?
            from_a_glob(date); //= ?
            table.column("day", || date); //= ?
            other::columns![("day", || date)]; //= ?
            table.serialize(date); //= serde.date_serialize
            table.execute("insert", date.format("%F")); //= date.format:%F
            queue.send(date);
            vec![date].binary_search(&date);
            drop(date);
        }
        fn back(row: other::Row) -> NaiveDate {
            row.get_one::<NaiveDate>("day"); //= ?
            let _: Vec<NaiveDate> = other::load(); //= ?
            row.get(0).unwrap() //= ?
        }
        "#,
    );
}

#[test]
fn a_value_whose_type_is_lost_is_unchecked() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        use std::ops::Bound;
        use std::sync::mpsc::Receiver;
        struct User { born: NaiveDate, name: String }
        impl User { fn due(&self) -> NaiveDate { self.born } }
        thread_local!(static LAST: std::cell::Cell<NaiveDate> = todo!());
        #[tracing::instrument]
        fn traced(date: NaiveDate) {} //= ?
        /// Plain.
        #[inline]
        fn f(date: NaiveDate, queue: Receiver<NaiveDate>, mut dates: Vec<NaiveDate>, end: Bound<NaiveDate>) {
            let next = queue.recv(); //= ?
            let typed: NaiveDate = queue.recv().unwrap();
            for it in queue {} //= ?
            if let Bound::Included(it) = end {} //= ?
            dates.sort_by_cached_key(|it| it.to_string()); //= ?
            LAST.with(|it| it.get().to_string()); //= ?
            dates.sort();
            let mut seen = std::collections::BTreeSet::new();
            seen.insert(date); //= ?
            other::load().born; //= ?
            other::load().due(); //= ?
            other::load().name;
            let task = std::thread::spawn(move || date); //= ?
            let show = |it| format!("{it}");
            show(date); //= ?
            let found = loop { break date }; //= ?
            let failed = Err(date); //= ?
            let value: other::Value = date.into(); //= ?
        }
        "#,
    );
}

#[test]
fn a_type_that_shows_only_later_is_followed_or_unchecked() {
    assert_library(
        r#"
        use chrono::{NaiveDate, ParseError, Weekday};
        use std::cell::{OnceCell, RefCell};
        use std::collections::{BTreeSet, HashMap};
        struct Pair<T> { first: T, second: T }
        enum Failure { Parse(ParseError) }
        fn take(date: NaiveDate) {}
        fn same<T>(first: T, second: T) {}
        fn parsed(text: &str, date: NaiveDate, seen: BTreeSet<NaiveDate>, by_day: HashMap<NaiveDate, u8>) {
            let _ = text.parse().unwrap_or(date); //= ?
            text.parse().ok().map(take); //= ?
            text.lines().map(|it| it.parse().unwrap()).for_each(|it| take(it)); //= ?
            text.lines().map(|it| it.parse().unwrap()).for_each(|it: NaiveDate| {}); //= ?
            let _: Vec<NaiveDate> = text.lines().map(str::parse).filter_map(Result::ok).collect(); //= ?
            let _ = if text.is_empty() { text.parse().unwrap() } else { date }; //= ?
            let _ = [text.parse().unwrap(), date]; //= ?
            let _ = [date, text.parse().unwrap()]; //= date.from_str
            let (first, _) = (text.parse().unwrap(), 1); //= ?
            take(first);
            same(text.parse().unwrap(), date); //= ?
            Pair { first: text.parse().unwrap(), second: date }; //= ?
            take(loop { break text.parse().unwrap() }); //= ?
            text.lines().map(|it| it.parse().unwrap()).fold(date, std::cmp::max); //= date.cmp ?
            let named = take; //= ?
            seen.get(&text.parse().unwrap()); //= ?
            by_day[&text.parse().unwrap()]; //= date.from_str
            Vec::<NaiveDate>::new().push(text.parse().unwrap()); //= date.from_str
            Weekday::Mon.days_since(text.parse().unwrap()); //= weekday.days_since weekday.from_str
            matches!(text.parse(), Ok(Weekday::Mon | Weekday::Tue)); //= ?
            other::each(|it: NaiveDate| {}); //= ?
            // Each of these takes a pass.
            let a = text.parse().unwrap();
            let b = a; let c = b; let d = c; let e = d; let f = e; let g = f; //= ?
            take(g);
        }
        fn kept(date: NaiveDate) {
            let (cell, mut list, mut slots) = (OnceCell::new(), Vec::new(), vec![None]); //= ?
            cell.get_or_init(|| date);
            list.extend(Some(date));
            println!("{cell:?}"); //= date.debug
            println!("{list:?}"); //= date.debug
            slots[0] = Some(date); //= ?
            RefCell::new(Vec::new()).borrow_mut().push(date); //= ?
            std::iter::repeat_with(|| date); //= ?
            "ab".chars().zip([date]); //= ?
            Some(1).ok_or_else(|| date); //= ?
            let show = |it| format!("{it}"); //= date.to_string
            Some(date).map(show);
        }
        fn known_throughout(dates: Vec<NaiveDate>, failed: Result<u8, ParseError>) -> NaiveDate {
            let mut latest = None;
            let mut all = Vec::new();
            let _: RefCell<Option<NaiveDate>> = RefCell::new(None);
            let first = match dates.first() { None => std::process::exit(1), Some(it) => *it };
            latest = Some(first);
            all.push(first);
            _ = first;
            all.sort_by_key(|it| *it);
            if let Err(why) = failed { Failure::Parse(why); }
            loop { return first }
        }
        "#,
    );
}

#[test]
fn the_projects_own_operators_and_extensions_give_their_types() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        use std::ops::{Add, Neg, Rem, Sub};
        struct Day(NaiveDate);
        impl Add<u8> for Day { type Output = u8; fn add(self, _: u8) {} }
        impl Sub<u8> for Day { type Output = NaiveDate; fn sub(self, _: u8) {} }
        impl Sub<Day> for u8 { type Output = NaiveDate; fn sub(self, _: Day) {} }
        impl Rem<NaiveDate> for Day { type Output = NaiveDate; fn rem(self, _: NaiveDate) {} }
        impl Neg for Day { type Output = NaiveDate; fn neg(self) {} }
        trait Due { fn due(&self) -> NaiveDate; }
        impl Due for u8 { fn due(&self) -> NaiveDate { todo!() } }
        impl Due for str { fn due(&self) -> NaiveDate { todo!() } }
        fn f(day: Day, date: NaiveDate, text: &str, last: std::cmp::Reverse<NaiveDate>) {
            (day + 1).to_string();
            (day - 1).to_string(); //= date.to_string
            (1 - day).to_string(); //= date.to_string
            (day % date).to_string(); //= date.to_string
            (-day).to_string(); //= date.to_string
            day % text.parse().unwrap(); //= date.from_str
            3.due().to_string(); //= date.to_string
            text.due().to_string(); //= date.to_string
            (*(&date as *const NaiveDate)).to_string(); //= date.to_string
            last.0; //= ?
        }
        fn nearest(found: Result<usize, NaiveDate>) {} //= ?
        fn missed(text: &str) -> Result<usize, NaiveDate> { Err(text.parse().unwrap()) } //= ?
        "#,
    );
}

#[test]
fn the_projects_own_types_carry_a_value() {
    assert_library(
        r#"
        use chrono::NaiveDate;
        struct Page<T = NaiveDate> { data: T }
        struct Dates;
        impl std::ops::Index<usize> for Dates { type Output = NaiveDate; fn index(&self, _: usize) {} }
        struct Term { end: NaiveDate }
        impl std::ops::Add<Term> for NaiveDate { type Output = NaiveDate; fn add(self, _: Term) {} }
        trait Clock { type Now: std::fmt::Display; }
        impl Clock for Term { type Now = NaiveDate; } //= ?
        fn f(date: NaiveDate, page: Page, dates: Dates, state: other::State<Term>) {
            state.end.to_string(); //= date.to_string
            let (first, second);
            (first, second) = (1, date);
            second.to_string(); //= date.to_string
            serde_json::to_string(&Page { data: date }); //= serde.date_serialize
            serde_json::to_string(&Page { data: 1 });
            page.data.to_string(); //= date.to_string
            dates[0].to_string(); //= date.to_string
            (date + Term { end: date }).to_string(); //= date.to_string
        }
        "#,
    );
}

#[test]
fn each_configurations_definition_is_followed() {
    assert_library(
        r#"
        mod unix { pub const DAY: &str = "%d"; pub const YEAR: &str = "%y"; }
        mod windows { pub const DAY: &str = "%e"; pub const YEAR: &str = "%Y"; }
        #[cfg(unix)] use unix::{DAY, *};
        #[cfg(windows)] use windows::{DAY, *};
        #[cfg(test)] struct NaiveTime;
        #[cfg(not(test))] use chrono::NaiveTime;
        #[cfg(a)] type Stamp = u64;
        #[cfg(b)] type Stamp = chrono::NaiveDate;
        #[cfg(c)] type Stamp = String;
        struct Row { #[cfg(a)] at: u64, #[cfg(b)] at: chrono::NaiveDate }
        impl Row {
            #[cfg(a)] fn made(&self) -> u64 { 0 }
            #[cfg(b)] fn made(&self) -> chrono::NaiveDate { todo!() }
        }
        fn f(date: chrono::NaiveDate, time: NaiveTime, stamp: Stamp, row: Row) {
            row.made().to_string(); //= date.to_string
            date.format(DAY); //= date.format:%d date.format:%e
            date.format(YEAR); //= date.format:%y date.format:%Y
            time.to_string(); //= time.to_string
            stamp.to_string(); //= date.to_string
            row.at.to_string(); //= date.to_string
            #[cfg(a)] let month = "%b";
            #[cfg(b)] let month = "%m";
            date.format(month); //= date.format:%b date.format:%m
        }
        "#,
    );
}

#[test]
fn stored_fields_are_uses() {
    assert_library(
        r#"
        use chrono::serde::ts_seconds;
        use chrono::{DateTime, NaiveDate, Utc};
        #[derive(serde::Serialize, serde::Deserialize)]
        struct Event {
            at: DateTime<Utc>, //= serde.instant_serialize serde.instant_deserialize
            #[serde(with = "ts_seconds")] seen: DateTime<Utc>, //= serde.ts_seconds_serialize serde.ts_seconds_deserialize
            #[serde(skip_deserializing)] days: Vec<NaiveDate>, //= serde.date_serialize
            #[serde(with = "other::helper")] due: NaiveDate, //= ?
        }
        #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
        enum Change {
            On(Option<NaiveDate>), //= serde.date_deserialize
        }
        struct NotStored { at: DateTime<Utc> }
        "#,
    );
}

#[test]
fn what_only_looks_like_chrono_is_no_use() {
    assert_library(
        r#"
        //! `date.format("%Y")`, in a comment.
        use std::time::Duration;
        struct NaiveDate;
        impl NaiveDate { fn format(&self, _: &str) {} fn year(&self) -> i32 { 1 } }
        fn f(date: NaiveDate, moved: jiff::civil::Date) {
            date.format("%Y");
            date.year();
            moved.year();
            let _ = Duration::from_secs(1) + Duration::ZERO;
            let _ = "chrono::Utc::now().format(\"%Y\")";
        }
        "#,
    );
}

#[test]
fn a_workspace_is_read_through_renames_and_exports() {
    assert_marked(&[
        (
            "Cargo.toml",
            "[workspace]\nmembers = [\"crates/*\"]\n[workspace.dependencies]\nclock = { package = \"chrono\", version = \"0.4\" }\n",
        ),
        (
            "crates/a/Cargo.toml",
            "[package]\nname = \"a\"\n[dependencies]\nclock.workspace = true\n",
        ),
        ("crates/a/src/lib.rs", "pub type Day = clock::NaiveDate;\npub const F: &str = \"%D\";"),
        (
            "crates/b/Cargo.toml",
            "[package]\nname = \"b\"\n[dependencies]\na = { path = \"../a\" }\n",
        ),
        ("crates/b/src/main.rs", "mod inner;"),
        ("crates/b/src/inner/mod.rs", "fn f(day: a::Day) { day.format(a::F); } //= date.format:%D"),
        ("crates/b/src/orphan.rs", "use chrono::Utc; //= ?"),
    ]);
}

#[test]
fn a_crate_that_the_workspace_leaves_out_is_unchecked() {
    assert_marked(&[
        ("src/lib.rs", ""),
        ("tools/x/Cargo.toml", "[package]\nname = \"x\"\n[dependencies]\nchrono = \"0.4\"\n"),
        ("tools/x/src/main.rs", "use chrono::Utc; //= ?"),
    ]);
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let text = "use chrono::*;\nfn f(it: NaiveDate) {\n    it.format(\"%Y\n%m\");\n}\n";
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let manifest = format!("\u{feff}{}", MANIFEST.replace('\n', "\r\n"));
    let uses = scanned(&[("src/lib.rs", text)]).uses;
    assert!(uses.iter().any(|it| it.calls.iter().any(|it| it.format.as_deref() == Some("%Y\n%m"))));
    assert_eq!(scanned(&[("Cargo.toml", &manifest), ("src/lib.rs", &saved)]).uses, uses);
}

#[test]
fn bad_files_are_named_and_endless_ones_end() {
    let errors = |text: &str| scanned(&[("src/lib.rs", text)]).errors.join("\n");
    assert!(errors("\nfn f() { let = ; }").starts_with("src/lib.rs:2:14 does not parse"));
    assert!(errors("fn f() {").starts_with("src/lib.rs:1:8 does not parse"));
    assert!(errors("mod gone;").ends_with("`mod gone` has no file"));
    let deep = format!("fn f() {{ {}1{} }}", "(".repeat(5000), ")".repeat(5000));
    assert!(errors(&deep).contains("nested too deeply"));
    assert!(
        errors(&format!("const A: i32 = {}1;", "-".repeat(20_000))).contains("nested too deeply")
    );
    assert!(
        errors("#[path = \"lib.rs\"] mod a; #[path = \"lib.rs\"] mod b;").contains("64 modules")
    );
    assert_library(
        "macro_rules! again { () => { again!(); again!(); chrono::Utc } } //= ?\nfn f() { again!(); }",
    );
}

#[test]
fn a_zone_whose_offset_changes_is_also_compared_across_a_change() {
    assert_library(
        r#"
        use chrono::prelude::*;
        fn f(local: DateTime<Local>, utc: DateTime<Utc>) {
            utc.with_hour(2); //= offset.with_hour
            local.with_hour(2); //= offset.with_hour offset.shift_with_hour
            local.with_minute(2); //= offset.with_minute ?
            Utc.ymd(2020, 1, 2) //= date.from_ymd
                .and_hms(3, 4, 5); //= date.and_hms datetime.and_local_timezone
        }
        "#,
    );
}

#[test]
fn a_bare_name_is_a_use_with_nothing_to_compare() {
    let text =
        "extern crate chrono;\nuse chrono::*;\nfn f<Z: TimeZone>()\nwhere Z::Offset: Copy {}";
    let uses = scanned(&[("src/lib.rs", text)]).uses;
    assert!(uses.iter().all(|it| it.calls.is_empty() && it.unchecked.is_none()));
    assert_eq!(Vec::from_iter(uses.iter().map(|it| it.at.line)), [1, 2, 3, 4]);
}
