//! serde, in chrono's forms. A date or a time may also be in an `Option`.

use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::clock::{Civil, Kind, SECOND, unix_time};
use super::length::{Length, duration, parts};
use super::parse::from_str;
use super::print::{debug, rfc3339};

const OUT_OF_RANGE: &str = "not a valid date, time or duration";

/// A value that is stored as a `Form`.
pub trait Stored: Sized {
    type Form: Serialize + DeserializeOwned;
    fn to_form(&self) -> Option<Self::Form>;
    fn from_form(form: Self::Form) -> Option<Self>;
}

/// A value that is stored as Unix time.
pub trait Unix {
    /// Its count of units of so many nanoseconds, if that fits in 64 bits.
    fn unix(&self, unit: i128) -> Option<impl Serialize>;
}

impl<T: Civil> Stored for T {
    type Form = String;

    fn to_form(&self) -> Option<String> {
        if T::KIND == Kind::AtOffset { rfc3339(self, 4, true) } else { debug(self) }
    }

    fn from_form(text: String) -> Option<T> {
        from_str(&text)
    }
}

impl<T: Stored> Stored for Option<T> {
    type Form = Option<T::Form>;

    fn to_form(&self) -> Option<Self::Form> {
        self.as_ref().map_or(Some(None), |it| it.to_form().map(Some))
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        form.map_or(Some(None), |it| T::from_form(it).map(Some))
    }
}

impl<T: Civil> Unix for T {
    fn unix(&self, unit: i128) -> Option<impl Serialize> {
        i64::try_from(unix_time(self, unit)).ok()
    }
}

impl<T: Civil> Unix for Option<T> {
    fn unix(&self, unit: i128) -> Option<impl Serialize> {
        self.as_ref().map_or(Some(None), |it| it.unix(unit).map(Some))
    }
}

pub fn serialize<T: Stored, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    write(value.to_form(), to)
}

pub fn deserialize<'a, T: Stored, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
    T::from_form(T::Form::deserialize(from)?).ok_or_else(|| D::Error::custom(OUT_OF_RANGE))
}

pub fn serialize_duration<S: Serializer>(value: &impl Length, to: S) -> Result<S::Ok, S::Error> {
    parts(*value).serialize(to)
}

pub fn deserialize_duration<'a, T: Length, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
    let (seconds, nanos) = <(i64, i32)>::deserialize(from)?;
    let length = duration(i128::from(seconds) * SECOND + i128::from(nanos));
    let is_valid = (0..SECOND).contains(&nanos.into());
    length.filter(|_| is_valid).ok_or_else(|| D::Error::custom(OUT_OF_RANGE))
}

pub fn ts_seconds<S: Serializer>(value: &impl Unix, to: S) -> Result<S::Ok, S::Error> {
    write(value.unix(SECOND), to)
}

pub fn ts_milliseconds<S: Serializer>(value: &impl Unix, to: S) -> Result<S::Ok, S::Error> {
    write(value.unix(1_000_000), to)
}

pub fn ts_microseconds<S: Serializer>(value: &impl Unix, to: S) -> Result<S::Ok, S::Error> {
    write(value.unix(1000), to)
}

pub fn ts_nanoseconds<S: Serializer>(value: &impl Unix, to: S) -> Result<S::Ok, S::Error> {
    write(value.unix(1), to)
}

fn write<S: Serializer>(form: Option<impl Serialize>, to: S) -> Result<S::Ok, S::Error> {
    form.ok_or_else(|| S::Error::custom(OUT_OF_RANGE))?.serialize(to)
}
