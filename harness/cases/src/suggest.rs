//! Errors for a name that is not known.

use anyhow::{Error, anyhow};

/// Says that `name` is no known `what`, and gives the nearest of the `valid` names.
pub fn unknown<'a>(what: &str, name: &str, valid: impl IntoIterator<Item = &'a str>) -> Error {
    let typed: String = name.to_lowercase().chars().take(200).collect();
    let distance = |valid: &&str| strsim::damerau_levenshtein(&typed, &valid.to_lowercase());
    // A name that lacks only its suite is nearer than its letters say.
    let rank =
        |valid: &&str| (valid.split_once('.').is_none_or(|(_, end)| end != typed), distance(valid));
    match valid.into_iter().min_by_key(rank) {
        Some(nearest) => anyhow!("unknown {what} `{name}`; the nearest is `{nearest}`"),
        None => anyhow!("unknown {what} `{name}`; there are none"),
    }
}
