//! The bands of an argument's range, in which mismatches are counted for a picture.

use timeproof_kit::value::Value;

/// The most bands that an axis has.
pub const BANDS: usize = 16;

/// What a case is placed by: the first of these that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    /// The year of a date.
    Year,
    /// The hour of a time.
    Hour,
    /// A number.
    Number,
    /// The bytes of a text.
    Length,
}

const MILLION: i128 = 1_000_000;

impl Axis {
    /// A case's axis, the position of the argument that it goes by, and the band in which that lies.
    pub fn place(args: &[Value]) -> Option<(Axis, usize, usize)> {
        let measure = |value: &Value| match value {
            Value::Time(time) => (Axis::Hour, time.hms().0.into()),
            Value::Int(number) => (Axis::Number, *number),
            Value::Text(text) => (Axis::Length, text.len() as i128),
            point => (Axis::Year, point.wall_clock().map_or(0, |at| at.date.year).into()),
        };
        let (position, (axis, number)) =
            args.iter().map(measure).enumerate().min_by_key(|(_, (axis, _))| *axis)?;
        Some((axis, position, axis.edges().partition_point(|&edge| edge <= number)))
    }

    /// Where each band but the first begins.
    pub fn edges(self) -> &'static [i128] {
        match self {
            Axis::Year => &[-9999, 0, 1, 1000, 1583, 1900, 1970, 2000, 2038, 2100, 3000, 10_000],
            Axis::Hour => &[1, 3, 6, 9, 12, 13, 15, 18, 21, 23],
            Axis::Number => &[
                -MILLION * MILLION * MILLION,
                -MILLION * MILLION,
                -MILLION,
                -1000,
                0,
                1,
                100,
                1000,
                10_000,
                MILLION,
                1000 * MILLION,
                MILLION * MILLION,
                MILLION * MILLION * MILLION,
            ],
            Axis::Length => &[1, 4, 8, 12, 16, 20, 24, 32, 48, 64],
        }
    }
}
