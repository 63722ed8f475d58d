//! Which operations of the catalog a use of chrono comes to.

use timeproof_engine::catalog::Op;
use timeproof_suites::catalog;

use super::Call;
use super::known::CHRONO;
use super::ty::Ty;

/// In bytes, as for `check --format`.
const LONGEST_FORMAT: usize = 1000;
const CHRONO_TZ: &str = "chrono-tz's zones are not compared here";

/// What is to be compared for a use, and why that does not cover it.
#[derive(Default)]
pub struct Behaviour {
    pub calls: Vec<Call>,
    pub unchecked: Option<String>,
}

impl Behaviour {
    pub fn unchecked(why: &str) -> Behaviour {
        Behaviour { calls: Vec::new(), unchecked: Some(why.into()) }
    }

    /// Just the operation of this name.
    pub fn of_op(name: &str) -> Behaviour {
        match catalog().get(name) {
            Some(op) => Behaviour { calls: vec![Call::of(op.name)], unchecked: None },
            None => Behaviour::unchecked("timeproof has no operation for it"),
        }
    }

    /// That of `owner`'s member `name`. An operator or a trait's method has its operation's name.
    pub fn of_member(owner: &Ty, name: &str, args: &[Ty]) -> Behaviour {
        if has_no_behaviour(owner, name) {
            return Behaviour::default();
        }
        if owner.is("Tz") && CHRONO.member(owner, name).is_none() {
            let is_a_zone = name.starts_with(char::is_uppercase);
            return if is_a_zone { Behaviour::default() } else { Behaviour::unchecked(CHRONO_TZ) };
        }
        if let Some(behaviour) = Behaviour::of_zoned_date(owner, name, args) {
            return behaviour;
        }
        let (name, args) = match args {
            [items] if name == "format_with_items" && items.is("StrftimeItems") => {
                ("format", items.args())
            }
            _ => (name, args),
        };
        let mut behaviour = Behaviour::default();
        for prefixes in prefixes(owner) {
            let name = name.to_lowercase();
            match prefixes.iter().find_map(|prefix| catalog().get(&format!("{prefix}{name}"))) {
                Some(op) => behaviour.add(op, args, zone_of(owner).is("Utc")),
                None if name == "now" || owner.is("LocalResult") => {}
                None => return Behaviour::unchecked("timeproof has no operation for it"),
            }
        }
        // These take the zone, and all others are members of a zone or of a time in one.
        let takes_zone = matches!(name, "with_timezone" | "and_local_timezone");
        let zone = args.first().filter(|_| takes_zone).cloned().unwrap_or(zone_of(owner));
        behaviour.add_changes_of_offset(owner, &zone, name, args);
        if zone.is("Tz") && (takes_zone || is_zone(owner)) {
            behaviour.unchecked = Some(CHRONO_TZ.into());
        }
        behaviour
    }

    /// Neither target has the deprecated `Date<Tz>`. It becomes a plain date, which gets its zone
    /// when it gets a time.
    fn of_zoned_date(owner: &Ty, name: &str, args: &[Ty]) -> Option<Behaviour> {
        let (date, zone) = (Ty::known("NaiveDate", []), zone_of(owner));
        let of_date = |name: &str| Behaviour::of_member(&date, name, args);
        let is_date = owner.is("Date") || owner.inside("LocalResult").is("Date");
        Some(match name.trim_end_matches("_opt") {
            "ymd" | "yo" | "isoywd" if is_zone(owner) => of_date(&format!("from_{name}")),
            "today" if is_zone(owner) => Behaviour::of_member(owner, "now", &[]),
            "date" if owner.is("DateTime") => Behaviour::of_member(owner, "date_naive", &[]),
            "naive_local" | "naive_utc" if is_date => Behaviour::default(),
            _ if is_date && name.starts_with("and_") => {
                let mut behaviour = of_date(name);
                let mut in_zone = Behaviour::of_member(
                    &Ty::known("NaiveDateTime", []),
                    "and_local_timezone",
                    &[zone],
                );
                behaviour.calls.append(&mut in_zone.calls);
                Behaviour { unchecked: behaviour.unchecked.or(in_zone.unchecked), ..behaviour }
            }
            _ if owner.is("Date") && is_of_the_date_alone(name) => of_date(name),
            _ => return None,
        })
    }

    fn add(&mut self, op: Op, args: &[Ty], is_in_utc: bool) {
        let mut call = Call { numbers: numbers(op, args), ..Call::of(op.name) };
        // As in `and_local_timezone(Utc)`.
        if args.last().is_some_and(|it| it.is("Utc"))
            && op.params.last().is_some_and(|it| it.name == "offset")
        {
            call.numbers.push((op.params.len() - 1, 0));
        }
        match op.params.iter().find(|param| !param.ty.is_format()).map(|param| param.name) {
            Some("offset") if is_in_utc => call
                .numbers
                .extend(op.params.iter().position(|it| it.name == "offset").map(|at| (at, 0))),
            Some("stamp") => call.is_in_utc = is_in_utc,
            _ => {}
        }
        if !op.takes(|ty| ty.is_format()) {
            return self.calls.push(call);
        }
        let Some(Ty::Text { formats, is_open }) = args.last() else {
            self.unchecked = Some("its format is not known until run time".into());
            return;
        };
        let (fit, long): (Vec<_>, Vec<_>) =
            formats.iter().partition(|it| it.len() <= LONGEST_FORMAT);
        let with = |format: &&String| Call { format: Some((*format).clone()), ..call.clone() };
        self.calls.extend(fit.iter().map(with));
        self.unchecked = match (*is_open, formats.is_empty()) {
            (true, true) => Some("its format is not known until run time".into()),
            (true, false) => {
                Some("it may get other formats at run time than those that were run".into())
            }
            _ if !long.is_empty() => {
                Some(format!("its format is over {LONGEST_FORMAT} bytes long"))
            }
            _ => None,
        };
    }

    /// The `offset` operations are at a fixed offset. A zone that has gaps and folds needs more.
    fn add_changes_of_offset(&mut self, owner: &Ty, zone: &Ty, name: &str, args: &[Ty]) {
        let is_zoned = !matches!(owner.name(), Some("NaiveDate" | "NaiveTime" | "NaiveDateTime"))
            && (is_zone(owner) || matches!(owner.name(), Some("DateTime" | "LocalResult")));
        if !(is_zoned || name == "and_local_timezone") || zone.is("Utc") || zone.is("FixedOffset") {
            return;
        }
        let (from_local, from_utc) = match zone.is("Local") {
            true => ("local.from_local_datetime", Some("local.from_utc_datetime")),
            false => ("offset.shift_from_local_datetime", None),
        };
        let shifted = |name: &str| catalog().get(&format!("offset.shift_{name}"));
        let op = match name {
            "from_local_datetime"
            | "with_ymd_and_hms"
            | "and_local_timezone"
            | "datetime_from_str" => {
                return self.calls.push(Call::of(from_local));
            }
            "now" | "with_timezone" | "from_utc_datetime" => {
                return self.calls.extend(from_utc.map(Call::of));
            }
            _ if is_zone(owner) && name.starts_with("timestamp") => {
                return self.calls.extend(from_utc.map(Call::of));
            }
            "add_days" | "sub_days" | "add_months" | "sub_months" => {
                shifted(&format!("checked_{name}"))
            }
            _ => shifted(name),
        };
        let sets_a_field = name.starts_with("with_") || name.starts_with("duration_");
        let mut formats = self.calls.iter().filter_map(|call| call.format.as_ref());
        if let Some(op) = op {
            self.add(op, args, false);
        } else if sets_a_field {
            self.unchecked =
                Some("it was compared at a fixed offset, and not across a change of offset".into());
        } else if !zone.is("Local") && formats.any(|format| format.contains("%Z")) {
            self.unchecked = Some("`%Z` was compared at a fixed offset, which has no name".into());
        }
    }
}

/// The literal arguments. The last argument is the operation's last parameter, and so on back.
fn numbers(op: Op, args: &[Ty]) -> Vec<(usize, i128)> {
    let literals =
        (0..op.params.len()).rev().zip(args.iter().rev()).filter_map(|(position, arg)| {
            // A duration, `Days` and `SecondsFormat` hold their number.
            let Ty::Number(number) = arg.args().first().unwrap_or(arg) else { return None };
            let (least, most) = op.params[position].ty.shape.limits()?;
            (least..=most).contains(number).then_some((position, *number))
        });
    literals.collect()
}

/// The starts of the names that `owner`'s operations may have. Of each list, the first that fits counts.
fn prefixes(owner: &Ty) -> Vec<&'static [&'static str]> {
    const FIXED: &[&str] = &["offset.", "format.", "parse.", "round.", "serde.stamp_"];
    const UTC: &[&str] = &[
        "offset.utc_",
        "format.utc_",
        "parse.utc_",
        "serde.instant_",
        "offset.",
        "format.",
        "parse.",
        "round.",
    ];
    const LOCAL: &[&str] = &["local.", "offset.", "format.", "parse.", "round.", "serde.stamp_"];
    vec![match (owner.name().unwrap_or_default(), zone_of(owner).name()) {
        ("DateTime", Some("Utc")) => UTC,
        ("DateTime", Some("Local")) => LOCAL,
        ("DateTime", Some("FixedOffset" | "Tz")) => FIXED,
        ("DateTime", _) => return vec![UTC, FIXED],
        ("NaiveDate", _) => &["date.", "serde.date_"],
        ("NaiveTime", _) => &["time.", "round.time_", "serde.time_"],
        ("NaiveDateTime" | "Datelike" | "Timelike", _) => {
            &["datetime.", "round.datetime_", "serde.datetime_"]
        }
        ("TimeDelta", _) => &["delta.", "serde.delta_"],
        ("Weekday", _) => &["weekday.", "serde.weekday_"],
        ("Month", _) => &["month.", "serde.month_"],
        ("Date", _) => &["offset.day_"],
        ("FixedOffset" | "Offset", _) => &["offset.fixed_", "offset.zone_", "offset.", "parse."],
        ("Utc" | "Local" | "Tz" | "TimeZone", _) => &["offset.zone_", "offset.", "parse."],
        ("LocalResult", _) => &["offset.mapped_"],
        ("IsoWeek", _) => &["date.iso_week_"],
        ("NaiveWeek", _) => &["date.week_"],
        ("WeekdaySet", _) => &["weekday.set_"],
        ("StrftimeItems", _) => &["format.items_"],
        ("DelayedFormat", _) => &["format."],
        _ => &[],
    }]
}

/// Whether a member only names or wraps a value, or reads the clock.
fn has_no_behaviour(owner: &Ty, name: &str) -> bool {
    let is_of_a_trait = matches!(name, "eq" | "cmp" | "debug" | "to_string" | "padded" | "default");
    let is_variant = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    match owner.name().unwrap_or_default() {
        "Weekday" | "Month" | "SecondsFormat" => is_variant,
        "LocalResult" => is_variant || name == "map",
        "Days" | "Months" => matches!(name, "new" | "as_u32" | "eq" | "cmp"),
        "NaiveDate" => name == "week",
        "DelayedFormat" => matches!(name, "to_string" | "write_to"),
        "Utc" | "Local" | "TimeZone" | "FixedOffset" | "Offset" if name == "fix" => true,
        "Utc" | "Local" | "TimeZone" => is_of_a_trait,
        _ => false,
    }
}

/// Whether a `Date<Tz>` does this as a `NaiveDate` does.
fn is_of_the_date_alone(name: &str) -> bool {
    const ARITHMETIC: &str = "add_delta sub_delta sub eq cmp succ pred succ_opt pred_opt \
        signed_duration_since checked_add_signed checked_sub_signed";
    ARITHMETIC.split_whitespace().any(|it| it == name)
        || CHRONO.member(&Ty::known("Datelike", []), name).is_some()
}

/// The likeliest type for a receiver of which only this method is known.
pub fn likeliest_owner(method: &str) -> Option<Ty> {
    let owners = ["DateTime", "TimeZone", "TimeDelta", "NaiveDate", "NaiveDateTime"];
    let mut owners = owners.into_iter().map(|name| Ty::known(name, []));
    owners.find(|owner| CHRONO.member(owner, method).is_some_and(|it| it.takes_self))
}

fn is_zone(ty: &Ty) -> bool {
    matches!(ty.name(), Some("Utc" | "Local" | "FixedOffset" | "Tz" | "TimeZone"))
}

/// The zone that a value is, or is in.
fn zone_of(ty: &Ty) -> Ty {
    match ty.name() {
        Some("DateTime" | "Date" | "LocalResult") => zone_of(&ty.arg(0)),
        _ if is_zone(ty) => ty.clone(),
        _ => Ty::Unknown,
    }
}

/// Whether a method of this name is chrono's, whatever it is called on.
pub fn is_distinctive(name: &str) -> bool {
    const SHARED: [&str; 14] = [
        "checked_add",
        "checked_sub",
        "checked_mul",
        "checked_div",
        "checked_add_signed",
        "checked_sub_signed",
        "abs_diff",
        "is_zero",
        "subsec_millis",
        "subsec_micros",
        "subsec_nanos",
        "as_u32",
        "write_to",
        "overflowing_add_signed",
    ];
    name.contains('_') && !SHARED.contains(&name) && !CHRONO.methods(name).is_empty()
}

/// That of `from.into()`, where it gives a `to`. `None` if chrono has no part in it.
pub fn conversion(from: &Ty, to: &Ty) -> Option<Behaviour> {
    let op = match (from.name(), to.name()?, zone_of(to).name()) {
        (Some("NaiveDateTime"), "NaiveDate", _) => "date.from_datetime",
        (Some("NaiveDate"), "NaiveDateTime", _) => "datetime.from_date",
        (Some("DateTime"), "SystemTime", _) => "offset.to_system_time",
        (Some("SystemTime"), "DateTime", _) => "offset.from_system_time",
        (Some("DateTime"), "DateTime", _) if zone_of(from) == zone_of(to) => return None,
        (Some("DateTime"), "DateTime", Some("Local")) => "local.from_utc_datetime",
        (Some("DateTime"), "DateTime", Some("FixedOffset")) => "offset.fixed_from_utc",
        (Some("DateTime"), "DateTime", _) => "offset.utc_from_fixed",
        (None, "Weekday", _) if !matches!(from, Ty::Named(..)) => "weekday.try_from",
        (None, "Month", _) if !matches!(from, Ty::Named(..)) => "month.try_from",
        _ if *from == Ty::Unknown && CHRONO.has(to) => {
            return Some(Behaviour::unchecked("the type that it converts from is not known"));
        }
        _ => return None,
    };
    Some(Behaviour::of_op(op))
}
