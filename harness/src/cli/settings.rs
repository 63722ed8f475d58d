//! `timeproof.toml`: a project's own values for flags, and what it knows of its functions' parameters.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use timeproof_engine::catalog::{Hint, Values};
use timeproof_engine::files::{self, Limit};
use timeproof_engine::run::{Profile, Sides};
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::suggest::unknown;
use timeproof_engine::years::YearRange;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const NAME: &str = "timeproof.toml";
/// Each is the flag of that name.
const SINGLE: [&str; 7] = ["subject", "against", "years", "profile", "cases", "seed", "timeout"];
const LISTS: [&str; 4] = ["known", "corpus", "op", "exclude"];
const TABLES: [&str; 2] = ["ranges", "samples"];

/// The default has none.
#[derive(Default)]
pub struct Settings {
    /// The file's folder, from the current one.
    folder: PathBuf,
    /// By key: each value as a flag would have it, and where it stands.
    values: BTreeMap<String, Vec<(String, String)>>,
    pub hints: Vec<Hint>,
}

impl Settings {
    /// Those of the nearest file, in the current folder or above it in the same repository.
    pub fn find() -> Result<Settings> {
        let mut folder = PathBuf::new();
        for above in std::env::current_dir()?.ancestors() {
            if above.join(NAME).exists() {
                let path = folder.join(NAME);
                return Settings::parse(folder, &path, &files::read_text(&path, Limit::SETTINGS)?);
            }
            if above.join(".git").exists() {
                break;
            }
            folder.push("..");
        }
        Ok(Settings::default())
    }

    fn parse(folder: PathBuf, path: &Path, text: &str) -> Result<Settings> {
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
        let place =
            |at: usize| format!("{}:{}", path.display(), breaks.partition_point(|it| *it < at) + 1);
        let table = DeTable::parse(text).map_err(|error| {
            anyhow!("{}: {}", place(error.span().map_or(0, |it| it.start)), error.message())
        })?;
        let mut settings = Settings { folder, ..Settings::default() };
        for (key, value) in table.get_ref() {
            let name = key.get_ref().to_lowercase();
            if TABLES.contains(&name.as_str()) && value.get_ref().is_table() {
                settings.read_hints(&name, "", value, &place)?;
                continue;
            }
            let items = match value.get_ref() {
                DeValue::Array(items) if LISTS.contains(&name.as_str()) => &items[..],
                _ => std::slice::from_ref(value),
            };
            let is_known = [&SINGLE[..], &LISTS, &TABLES].concat().contains(&name.as_str());
            let here = place(key.span().start);
            ensure!(
                is_known,
                "{here}: {}",
                unknown("key", &name, [&SINGLE[..], &LISTS, &TABLES].concat())
            );
            let read = items.iter().map(|item| {
                let here = place(item.span().start);
                Ok((settings.checked(&name, item.get_ref()).context(here.clone())?, here))
            });
            let read = read.collect::<Result<_>>()?;
            ensure!(
                settings.values.insert(name.clone(), read).is_none(),
                "{here}: `{name}` is given twice"
            );
        }
        Ok(settings)
    }

    /// A value as its flag would have it in the current folder.
    fn checked(&self, key: &str, value: &DeValue) -> Result<String> {
        let text = match value {
            _ if TABLES.contains(&key) => bail!("`{key}` is a table, as in [{key}]"),
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => {
                i128::from_str_radix(number.as_str(), number.radix())?.to_string()
            }
            other => {
                bail!("`{key}` cannot be of the type {}; put its value in quotes", other.type_str())
            }
        };
        let from_here = |path: &str| self.folder.join(path).display().to_string();
        match (key, text.split_once(':')) {
            ("years", _) => _ = text.parse::<YearRange>()?,
            ("seed", _) if !text.eq_ignore_ascii_case("random") => _ = text.parse::<Seed>()?,
            ("cases", _) => {
                ensure!(text.parse::<u64>().is_ok_and(|it| it > 0), "`cases` is a number from 1")
            }
            ("timeout", _) => _ = super::duration(&text)?,
            ("profile", _) => _ = profile(&text)?,
            ("known" | "corpus", _) => return Ok(from_here(&text)),
            ("subject" | "against", Some((kind @ ("path" | "git"), place)))
                if kind == "path" || !place.contains(':') =>
            {
                return Ok(format!("{kind}:{}", from_here(place)));
            }
            ("subject" | "against", Some(("exec", _))) => {
                ensure!(
                    self.folder.as_os_str().is_empty(),
                    "run timeproof in this file's folder, where the command's paths hold"
                );
            }
            _ => {}
        }
        Ok(text)
    }

    /// A name may be one quoted key, or dotted keys, which TOML reads as tables within tables.
    fn read_hints(
        &mut self,
        table: &str,
        name: &str,
        value: &Spanned<DeValue>,
        place: &dyn Fn(usize) -> String,
    ) -> Result<()> {
        if let DeValue::Table(inner) = value.get_ref() {
            return inner.iter().try_for_each(|(key, value)| {
                let name = format!("{name}.{}", key.get_ref());
                self.read_hints(table, name.trim_start_matches('.'), value, place)
            });
        }
        let (place, items) =
            (place(value.span().start), value.get_ref().as_array().map_or(&[][..], |it| it));
        let number = |at: usize| {
            let number = items.get(at)?.get_ref().as_integer()?;
            i64::from_str_radix(number.as_str(), number.radix()).ok()
        };
        let texts: Option<Vec<_>> =
            items.iter().map(|it| it.get_ref().as_str().map(String::from)).collect();
        let values = match (table, number(0).zip(number(1)), texts) {
            ("ranges", Some((first, last)), _) if items.len() == 2 && first <= last => {
                Values::Range(first, last)
            }
            ("ranges", ..) => bail!("{place}: a range is two integers in order, like [0, 400]"),
            (_, _, Some(texts)) if !texts.is_empty() => Values::Samples(texts),
            _ => bail!("{place}: samples are a list of strings, like [\"3 days\"]"),
        };
        self.hints.push(Hint { name: name.into(), place, values });
        Ok(())
    }

    pub fn all(&self, key: &str) -> Vec<String> {
        self.values.get(key).into_iter().flatten().map(|(text, _)| text.clone()).collect()
    }

    pub fn one(&self, key: &str) -> Option<String> {
        self.all(key).pop()
    }

    /// The values of a repeatable flag, or else the file's.
    pub fn unless<T: From<String>>(&self, flags: Vec<T>, key: &str) -> Vec<T> {
        if flags.is_empty() { self.all(key).into_iter().map(T::from).collect() } else { flags }
    }

    pub fn profile(&self) -> Option<Profile> {
        profile(&self.one("profile")?).ok()
    }

    pub fn timeout(&self) -> Option<Duration> {
        super::duration(&self.one("timeout")?).ok()
    }

    /// The sides of a command that opens `subject` alone. The file speaks only of its own subjects.
    pub fn alone(&self, subject: &str, timeout: Duration) -> Sides {
        let sides = Sides { timeout, ..Sides::of(subject) };
        match ["subject", "against"].iter().any(|key| self.one(key).as_deref() == Some(subject)) {
            true => Sides { exclude: self.all("exclude"), hints: self.hints.clone(), ..sides },
            false => sides,
        }
    }

    /// Adds the line to an error about one of its values, such as a pattern that matches nothing.
    pub fn explain(&self, error: Error) -> Error {
        let message = format!("{error:#}");
        let first = message
            .lines()
            .next()
            .unwrap_or_default()
            .split("; the nearest")
            .next()
            .unwrap_or_default();
        let is_named = |text: &str| {
            first.contains(&format!("`{text}`")) || first.contains(&format!(" {text}:"))
        };
        match self.values.values().flatten().find(|(text, _)| is_named(text)) {
            Some((_, place)) => error.context(place.clone()),
            None => error,
        }
    }
}

fn profile(name: &str) -> Result<Profile> {
    let found = Profile::ALL.into_iter().find(|(_, each, _)| each.eq_ignore_ascii_case(name));
    found
        .map(|(profile, ..)| profile)
        .ok_or_else(|| unknown("profile", name, Profile::ALL.map(|it| it.1)))
}
