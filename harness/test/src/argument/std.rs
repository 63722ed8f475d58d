//! The types of std.

use std::time::{Duration, SystemTime};

use timeproof_kit::shape::MAX_DELTA;

use super::{Argument, Kind, Parts, arguments, kinds_of};

macro_rules! integers {
    ($($type:ty),*) => { arguments! { $($type => Kind::Int(<$type>::MIN as i128, <$type>::MAX as i128),)* } };
}

integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);

arguments! {
    u128 => Kind::Int(0, i128::MAX),
    bool => Kind::Bool,
    String => Kind::Text,
    Duration => Kind::Duration(0, MAX_DELTA),
    SystemTime => Kind::Instant,
}

impl<T: Argument> Argument for Option<T> {
    fn kinds(kinds: &mut Vec<Kind>) {
        kinds.push(Kind::IsSome(kinds_of::<T>().len()));
        T::kinds(kinds);
    }

    fn read(parts: &mut Parts) -> Option<Self> {
        if bool::read(parts)? {
            return T::read(parts).map(Some);
        }
        parts.take(kinds_of::<T>().len()).for_each(drop);
        Some(None)
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Argument, $($rest: Argument),*> Argument for ($first, $($rest),*) {
            fn kinds(kinds: &mut Vec<Kind>) {
                $first::kinds(kinds);
                $($rest::kinds(kinds);)*
            }

            fn read(parts: &mut Parts) -> Option<Self> {
                Some(($first::read(parts)?, $($rest::read(parts)?),*))
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H);
