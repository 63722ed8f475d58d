//! Reads the `TZ` variable and the system's own choice of zone.

use std::path::Path;
use std::string::String;
use std::time::SystemTime;
use std::{env, fs};

use crate::zone::files::{self, SYSTEM_FOLDERS};
use crate::zone::posix::{Dialect, Rule};
use crate::zone::timeline::Timeline;

const SYSTEM_ZONE: &str = "/etc/localtime";
const SYSTEM_ZONE_NAME: &str = "/etc/timezone";

/// What selects the local zone. While this stays equal, the zone need not be loaded again.
#[derive(PartialEq, Eq)]
pub(super) enum Setting {
    Variable(String),
    System { modified: Option<SystemTime> },
}

impl Setting {
    pub fn current() -> Setting {
        let variable = env::var("TZ").ok().filter(|value| value != "localtime");
        variable.map(Setting::Variable).unwrap_or_else(|| {
            let modified = fs::symlink_metadata(SYSTEM_ZONE).and_then(|link| link.modified());
            Setting::System { modified: modified.ok() }
        })
    }

    pub fn load(&self) -> Timeline {
        let selected = match self {
            Setting::Variable(value) => from_variable(value),
            Setting::System { .. } => from_file(SYSTEM_ZONE),
        };
        let named = || from_system_name(SYSTEM_ZONE, SYSTEM_ZONE_NAME);
        selected.or_else(named).unwrap_or_else(Timeline::utc)
    }
}

pub(super) fn from_variable(value: &str) -> Option<Timeline> {
    match value {
        "" => Some(Timeline::utc()),
        _ if value.starts_with(':') => from_file(&value[1..]),
        _ if files::find(&SYSTEM_FOLDERS, value).is_some() => from_file(value),
        _ => Rule::parse(value.as_bytes().trim_ascii(), Dialect::Plain).ok().map(Timeline::from),
    }
}

/// Reads an absolute path, or one relative to the system's folders.
fn from_file(name: &str) -> Option<Timeline> {
    files::read(&files::find(&SYSTEM_FOLDERS, name)?).ok()
}

pub(super) fn from_system_name(link: &str, name_file: &str) -> Option<Timeline> {
    if Path::new(link).is_symlink() {
        return from_file(link);
    }
    from_file(fs::read_to_string(name_file).ok()?.trim_end())
}
