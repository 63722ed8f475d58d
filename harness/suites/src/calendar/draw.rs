//! The arguments of suite `calendar`.

use timeproof_cases::types::Draw;
use timeproof_kit::value::{Date, Value};

/// Days on which a range or an era begins, or that are hard to get right.
const LANDMARKS: [(i32, u8, u8); 17] = [
    // The Hebrew and Hijri epochs, and the ends of the ranges.
    (-3760, 9, 7),
    (622, 7, 19),
    (1873, 1, 1),
    (1900, 1, 1),
    (2101, 1, 1),
    // Japanese eras.
    (1912, 7, 30),
    (1926, 12, 25),
    (1989, 1, 8),
    (2019, 5, 1),
    // Chinese months that begin close to midnight, and the leap eleventh month.
    (1906, 4, 24),
    (1914, 11, 17),
    (1916, 2, 3),
    (1920, 11, 10),
    (2057, 9, 28),
    (2089, 9, 4),
    (2097, 8, 7),
    (2033, 12, 22),
];

/// The first and last years of the eras, and Meiji's first Gregorian year.
const ERA_EDGES: [i128; 6] = [1, 6, 15, 31, 45, 64];

/// Any value of a choice.
pub fn any(draw: &mut Draw) -> Value {
    let (first, last) = draw.limits();
    draw.between(first, last).into()
}

pub fn era_year(draw: &mut Draw) -> Value {
    if draw.chance(40) {
        (draw.pick(&ERA_EDGES) + draw.nudge()).into()
    } else {
        year(draw, 70, 1, 64)
    }
}

pub fn date(draw: &mut Draw) -> Date {
    let year = match draw.below(100) {
        0..10 => {
            let (year, month, day) = draw.pick(&LANDMARKS);
            let away = draw.sign() * draw.magnitude(6);
            return Date { year, month, day }.plus_days(away as i64);
        }
        10..20 => draw.between(1873, 2100),
        20..75 => draw.between(1, 9999),
        75..95 => draw.between(-9999, 0),
        _ => return draw.date(),
    };
    draw.day_of(year as i32)
}

/// A year that is from `first` to `last` in `percent` of draws, and else at an end or anywhere.
pub fn year(draw: &mut Draw, percent: usize, first: i128, last: i128) -> Value {
    if draw.chance(percent) {
        return draw.between(first, last).into();
    }
    Value::Int(match draw.below(10) {
        0 => draw.pick(&[first, last]) + draw.nudge(),
        1..7 => draw.between(-9999, 9999),
        7 => draw.between(-300_000, 300_000),
        _ => draw.wild(i32::MIN.into(), i32::MAX.into()),
    })
}
