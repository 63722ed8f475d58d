//! Shorthand for code that every type repeats.

/// The `?` operator on an `Option`, which a `const fn` may not use.
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// `Option::expect`, but the panic has a constant message. It then allocates nothing, and unwinds
/// sooner.
macro_rules! some_or_panic {
    ($option:expr, $message:expr) => {
        match $option {
            Some(value) => value,
            None => panic!($message),
        }
    };
}

/// Implements operators that panic where the named checked method gives `None`.
macro_rules! checked_operators {
    ($(impl$(<$tz:ident>)? $op:ident<$rhs:ty> for $lhs:ty: $method:ident = $checked:ident;)+) => {$(
        /// Panics if there is no result: it is out of range, undefined, or not one local time.
        impl$(<$tz: $crate::TimeZone>)? core::ops::$op<$rhs> for $lhs {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $method(self, rhs: $rhs) -> Self {
                $crate::macros::some_or_panic!(self.$checked(rhs), concat!(
                    "no result for ", stringify!($lhs), "::", stringify!($method),
                    "(", stringify!($rhs), ")"
                ))
            }
        }
    )+};
}

/// Implements `+=` and `-=` through `+` and `-`.
macro_rules! assign_operators {
    ($(impl$(<$tz:ident>)? Assign<$rhs:ty> for $lhs:ty;)+) => {$(
        impl$(<$tz: $crate::TimeZone>)? core::ops::AddAssign<$rhs> for $lhs {
            #[inline]
            #[track_caller]
            fn add_assign(&mut self, rhs: $rhs) {
                *self = self.clone() + rhs;
            }
        }

        impl$(<$tz: $crate::TimeZone>)? core::ops::SubAssign<$rhs> for $lhs {
            #[inline]
            #[track_caller]
            fn sub_assign(&mut self, rhs: $rhs) {
                *self = self.clone() - rhs;
            }
        }
    )+};
}

/// The body of a `Datelike` impl for a type that holds a date.
///
/// `$get` names the method that gives the date, and `$edit` the one that changes it by a closure.
macro_rules! datelike_through {
    ($get:ident, $edit:ident) => {
        $crate::macros::fields_through! {
            $get: year -> i32, month -> u32, month0 -> u32, day -> u32, day0 -> u32,
                ordinal -> u32, ordinal0 -> u32, weekday -> $crate::Weekday,
                iso_week -> $crate::IsoWeek;
            $edit: with_month, with_month0, with_day, with_day0, with_ordinal, with_ordinal0
        }
    };
}

/// The body of a `Timelike` impl for a type that holds a time, as `datelike_through` for a date.
macro_rules! timelike_through {
    ($get:ident, $edit:ident) => {
        $crate::macros::fields_through! {
            $get: hour -> u32, minute -> u32, second -> u32, nanosecond -> u32,
                num_seconds_from_midnight -> u32;
            $edit: with_hour, with_minute, with_second, with_nanosecond
        }
    };
}

/// Forwards getters and setters to a part of `self`.
macro_rules! fields_through {
    ($get:ident: $($getter:ident -> $field:ty),+; $edit:ident: $($setter:ident),+) => {
        $(
            #[inline]
            fn $getter(&self) -> $field {
                self.$get().$getter()
            }
        )+
        $(
            #[inline]
            fn $setter(&self, value: u32) -> Option<Self> {
                self.$edit(|part| part.$setter(value))
            }
        )+
    };
}

pub(crate) use {
    assign_operators, checked_operators, datelike_through, fields_through, some, some_or_panic,
    timelike_through,
};
