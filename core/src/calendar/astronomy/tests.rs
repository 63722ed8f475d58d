//! The series against JPL's ephemeris DE423, and the bounds that the fast path relies on.

use super::math::{cos_radians, round, sin_degrees};
use super::{Event, NewMoon, Precision, ROUGH_ERROR, SolarTerm, delta_t};
use crate::testing::date;

fn seconds_out(event: impl Event, expected: f64) -> f64 {
    (event.instant(Precision::Full) - expected).abs() * 86_400.0
}

/// The rough and full instants of every new moon and solar term from 1898 to 2102.
fn all_instants() -> impl Iterator<Item = [f64; 2]> {
    fn both(event: impl Event) -> [f64; 2] {
        [Precision::Rough, Precision::Full].map(|precision| event.instant(precision))
    }
    let terms = (0..205 * 24).map(|term| both(SolarTerm { year: 1898, degrees: 15 * term }));
    (-1262..1275).map(|lunation| both(NewMoon(lunation))).chain(terms)
}

#[test]
fn new_moons_are_the_ephemeris_ones() {
    for (lunation, expected) in [
        (-1237, -36523.922269),
        (-1159, -34220.828797),
        (-1053, -31090.831960),
        (-600, -17713.174675),
        (0, 5.260212),
        (233, 6885.168885),
        (714, 21090.167979),
        (1109, 32754.167063),
        (1207, 35648.168732),
        (1249, 36888.499834),
    ] {
        assert!(seconds_out(NewMoon(lunation), expected) < 18.0, "{lunation}");
    }
    // Meeus's example 49.a.
    assert!(seconds_out(NewMoon(-283), 2_443_192.651_18 - 2_451_545.0) < 1.0);
}

#[test]
fn solar_terms_are_the_ephemeris_ones() {
    for (year, degrees, expected) in [
        (1899, 270, -36534.461011),
        (1917, 180, -30049.874697),
        (1927, 0, -26583.875394),
        (1951, 270, -17541.832972),
        (1976, 15, -8671.842197),
        (2000, 0, 78.816881),
        (2021, -45, 7704.124964),
        (2074, 180, 27293.129090),
        (2100, 90, 36695.732852),
    ] {
        assert!(seconds_out(SolarTerm { year, degrees }, expected) < 8.0, "{year}");
    }
}

#[test]
fn rough_instants_are_within_their_bound() {
    assert!(all_instants().all(|[rough, full]| (rough - full).abs() < ROUGH_ERROR));
}

/// The digest is of this code's own results on x86-64. It shows sameness, not accuracy.
#[test]
fn instants_have_the_same_bits_on_every_platform() {
    let values = all_instants().flat_map(|[rough, full]| [rough, full, delta_t::in_days(full)]);
    let digest = values.fold(0_u64, |digest, value| digest.rotate_left(5) ^ value.to_bits());
    assert_eq!(digest, 17_923_117_343_593_984_006);
}

#[test]
fn delta_t_follows_observations_without_steps() {
    let seconds = |year: f64| delta_t::in_days((year - 2000.0) * 365.25) * 86_400.0;
    for (year, observed) in [
        (1910.0, 11.1),
        (1930.0, 24.4),
        (1960.0, 33.1),
        (1980.0, 50.5),
        (2000.0, 63.8),
        (2010.0, 66.1),
    ] {
        assert!((seconds(year) - observed).abs() < 1.0, "{year}");
    }
    for year in (1900..=2100).map(f64::from) {
        assert!((seconds(year + 0.001) - seconds(year - 0.001)).abs() < 0.1, "{year}");
    }
}

#[test]
fn trigonometry_and_rounding_are_the_standard_librarys() {
    for x in (-5_000..5_000).map(|step| f64::from(step) * 3.7001) {
        assert!((cos_radians(x) - x.cos()).abs() < 1e-10, "{x}");
        assert!((sin_degrees(x) - x.to_radians().sin()).abs() < 1e-10, "{x}");
        assert_eq!(f64::from(round(x)), x.round_ties_even());
    }
}

#[test]
fn the_full_series_is_summed_only_near_midnight() {
    /// Its two precisions disagree by ten days, to show which was used.
    #[derive(Clone, Copy)]
    struct Marked(f64);

    impl Event for Marked {
        fn instant(self, precision: Precision) -> f64 {
            self.0 + if matches!(precision, Precision::Full) { 10.0 } else { 0.0 }
        }
    }

    // Instants count from noon, and these clocks are nine hours ahead.
    for (local, day) in [(4.49, 15), (4.51, 16), (4.53, 6), (5.47, 6)] {
        assert_eq!(Marked(local - 0.375).date(|_| 0.375), date(2000, 1, day), "{local}");
    }
}

#[test]
fn a_new_moon_is_the_nearest_for_a_fortnight_each_way() {
    // The first of 2000 was on 6 January.
    let days = [date(1999, 12, 21), date(1999, 12, 24), date(2000, 1, 20), date(2000, 1, 22)];
    assert_eq!(days.map(|day| NewMoon::nearest(day).0), [-1, 0, 0, 1]);
}
