//! The types and functions of chrono and of the standard library, read from two tables.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::ty::{Access, Name, Signature, Ty};

pub static CHRONO: LazyLock<Table> = LazyLock::new(|| Table::read(include_str!("chrono.txt")));
pub static STD: LazyLock<Table> = LazyLock::new(|| Table::read(include_str!("std.txt")));

/// The members of each type, by its name and theirs.
pub struct Table(pub BTreeMap<&'static str, HashMap<&'static str, Signature>>);

impl Table {
    fn read(text: &'static str) -> Table {
        let (mut types, mut owners) = (BTreeMap::<_, HashMap<_, _>>::new(), Vec::new());
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(mut heading) = line.strip_prefix('[') {
                owners = read_types(&mut heading, &Ty::Unknown);
                for name in owners.iter().filter_map(Ty::name) {
                    types.entry(name).or_default();
                }
                continue;
            }
            let (left, gives) = line.split_once(" -> ").expect("each member gives something");
            let (names, params) = left.split_once(" (").unwrap_or((left, ""));
            for owner in &owners {
                let members = types.entry(owner.name().expect("a heading has names")).or_default();
                for name in names.split(' ') {
                    let signature = Signature {
                        owner: owner.clone(),
                        takes_self: name.starts_with('.'),
                        generics: Vec::new(),
                        demands: Vec::new(),
                        params: read_types(&mut { params }, owner),
                        gives: read_types(&mut { gives }, owner).remove(0),
                    };
                    members.insert(name.trim_start_matches('.'), signature);
                }
            }
        }
        Table(types)
    }

    /// The name of a type that it has.
    pub fn name(&self, name: &str) -> Option<&'static str> {
        self.0.get_key_value(name).map(|(name, _)| *name)
    }

    pub fn has(&self, ty: &Ty) -> bool {
        ty.name().is_some_and(|name| self.0.contains_key(name))
    }

    pub fn member(&self, owner: &Ty, name: &str) -> Option<&Signature> {
        self.0.get(owner.name()?)?.get(name)
    }

    /// The methods of this name, whatever their type.
    pub fn methods(&self, name: &str) -> Vec<&Signature> {
        self.0.values().filter_map(|it| it.get(name)).filter(|it| it.takes_self).collect()
    }
}

/// Reads types with commas between them, and the bracket after the last.
fn read_types(text: &mut &'static str, owner: &Ty) -> Vec<Ty> {
    let mut types = Vec::new();
    while !text.is_empty() {
        let (name, rest) =
            text.split_at(text.find(['<', '>', ',', ')', ']']).unwrap_or(text.len()));
        *text = rest.strip_prefix('<').unwrap_or(rest);
        let args = if rest.starts_with('<') { read_types(text, owner) } else { Vec::new() };
        types.push(match (name, name.parse()) {
            (_, Ok(number)) => Ty::Number(number),
            ("_", _) => Ty::Unknown,
            ("never", _) => Ty::Never,
            ("plain", _) => Ty::Plain,
            ("str", _) => Ty::STRING,
            ("hidden", _) => Ty::HIDDEN,
            ("display", _) => Ty::Named(Name::Foreign(Access::Calls("to_string")), Vec::new()),
            ("Self", _) => owner.clone(),
            _ if name.len() == 1 => Ty::Param(name.into()),
            _ => Ty::known(name, args),
        });
        let Some(rest) = text.strip_prefix(", ") else {
            *text = text.get(1..).unwrap_or_default();
            break;
        };
        *text = rest;
    }
    types
}

/// Works out the two functions of types that the tables use. `Open<T>` is any value of `T`, and
/// `Each<T>` is what iterating over it gives.
pub fn evaluated(ty: Ty) -> Ty {
    match ty {
        _ if ty.is("Open") => evaluated(ty.arg(0)).opened(),
        _ if ty.is("Each") => item_of(&evaluated(ty.arg(0))),
        Ty::Named(name, args) => Ty::Named(name, args.into_iter().map(evaluated).collect()),
        other => other,
    }
}

/// Whether it is one of chrono's errors. A `Result`'s error is not followed, nor its message compared.
pub fn is_error(ty: &Ty) -> bool {
    CHRONO.has(ty) && ty.name().is_some_and(|it| it.contains("Error") || it == "OutOfRange")
}

/// What a `for` loop over a value gets.
pub fn item_of(ty: &Ty) -> Ty {
    match ty.name() {
        Some("List" | "Option") => ty.arg(0),
        Some("Map") => Ty::known("Tuple", [ty.arg(0), ty.arg(1)]),
        _ => Ty::Unknown,
    }
}

/// The type that the tables have for one of another crate than chrono, by the end of its path.
pub fn standard_type(path: &[String]) -> Option<Ty> {
    let (first, last) = (path.first()?.as_str(), path.last()?.as_str());
    let is_standard = matches!(first, "std" | "core" | "alloc");
    let name = match last {
        "String" | "str" => return Some(Ty::STRING),
        "bool" | "char" | "f32" | "f64" | "usize" | "isize" => return Some(Ty::Plain),
        _ if last.strip_prefix(['i', 'u']).is_some_and(|bits| bits.parse::<u8>().is_ok()) => {
            return Some(Ty::Plain);
        }
        "Option" | "Result" => "Option",
        "Vec" | "VecDeque" | "LinkedList" | "BinaryHeap" | "HashSet" | "BTreeSet" | "IndexSet"
        | "Range" | "RangeInclusive" | "RangeFrom" | "IntoIter" | "iter" => "List",
        "HashMap" | "BTreeMap" | "IndexMap" | "FxHashMap" | "DashMap" => "Map",
        "Cell" | "RefCell" | "Mutex" | "RwLock" | "OnceCell" | "OnceLock" => "Cell",
        "Box" | "Rc" | "Arc" | "Cow" | "Pin" | "MutexGuard" | "Peekable" => "Pointer",
        "Lazy" | "LazyLock" | "LazyCell" => "Lazy",
        "SystemTime" if is_standard => "SystemTime",
        "Duration" if is_standard || first == "tokio" => "StdDuration",
        "Instant" | "Path" | "PathBuf" | "Formatter" | "Metadata" if is_standard => {
            return Some(Ty::Plain);
        }
        // A project that is halfway through its move has their `year()` beside chrono's.
        _ if path.len() > 1 && matches!(first, "jiff" | "time") => return Some(Ty::Plain),
        _ => return None,
    };
    Some(Ty::known(name, []))
}

/// The type that a path into chrono or chrono-tz names, and the segments after it.
pub fn chrono_type(path: &[String]) -> Option<(Ty, &[String])> {
    let inside = within_chrono(path)?;
    if path[0] == "chrono_tz" {
        let after = inside.strip_prefix(&["Tz".to_owned()]).unwrap_or(inside);
        return Some((Ty::known("Tz", []), after));
    }
    inside.iter().enumerate().find_map(|(position, segment)| {
        let ty = match segment.as_str() {
            "Duration" => Ty::known("TimeDelta", []),
            "MappedLocalTime" => Ty::known("LocalResult", []),
            "ParseResult" => Ty::known("Option", []),
            "Tz" => return None,
            name => Ty::known(CHRONO.name(name)?, []),
        };
        Some((ty, &inside[position + 1..]))
    })
}

/// The segments after the crate's name. Some crates export chrono, as `sqlx::types::chrono`.
pub fn within_chrono(path: &[String]) -> Option<&[String]> {
    let position = path.iter().position(|it| it == "chrono" || it == "chrono_tz")?;
    Some(&path[position + 1..])
}

/// Whether `use module::*` brings `name` in from chrono.
pub fn is_in_glob(module: &[String], name: &str) -> bool {
    const PRELUDE: &str = "Date DateTime Datelike FixedOffset Local Locale Month NaiveDate \
        NaiveDateTime NaiveTime Offset SecondsFormat SubsecRound TimeZone Timelike Utc Weekday";
    const FORMAT: &str = "Colons Fixed Item Numeric OffsetFormat OffsetPrecision Pad Parsed \
        StrftimeItems DelayedFormat ParseErrorKind parse parse_and_remainder strftime";
    let is_among = |names: &str| names.split_whitespace().any(|it| it == name);
    let Some(inside) = within_chrono(module) else { return false };
    if module[0] == "chrono_tz" {
        return name == "Tz";
    }
    if let Some((owner, _)) = chrono_type(module) {
        return CHRONO.member(&owner, name).is_some_and(|it| !it.takes_self)
            && name.starts_with(char::is_uppercase);
    }
    match inside.last().map(String::as_str) {
        Some("prelude") => is_among(PRELUDE),
        Some("format" | "strftime") => is_among(FORMAT) || is_among("ParseError ParseResult"),
        Some("serde") => name.starts_with("ts_"),
        Some("naive") => name.starts_with("Naive") || is_among("Days IsoWeek"),
        Some("offset") => {
            is_among("FixedOffset Local LocalResult MappedLocalTime Offset TimeZone Utc")
        }
        _ => {
            let is_type = chrono_type(&["chrono".into(), name.into()]).is_some();
            is_type && !is_among(FORMAT) || is_among("format naive offset prelude")
        }
    }
}
