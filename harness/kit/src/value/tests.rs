use super::*;

fn written(write: impl FnOnce(&mut Text) -> &mut Text) -> String {
    write(&mut Text::default()).as_str().into_owned()
}

#[test]
fn day_numbers_follow_the_calendar() {
    let mut date = Date { year: -801, month: 1, day: 1 };
    let mut days = date.days();
    while date.year < 2401 {
        assert_eq!((date.days(), Date::from_days(days)), (days, date));
        date = match date {
            Date { year, month: 12, day: 31 } => Date { year: year + 1, month: 1, day: 1 },
            Date { year, month, day } if day == civil::days_in_month(year, month) => {
                Date { year, month: month + 1, day: 1 }
            }
            _ => Date { day: date.day + 1, ..date },
        };
        days += 1;
    }
    assert_eq!(Date::EPOCH.days(), 0);
    assert_eq!(Date::MAX.days() - Date::MIN.days() + 1, 191_491_529);
    assert_eq!(Date::from_days(i64::MIN), Date { year: i32::MIN, month: 1, day: 1 });
    assert_eq!(Date::from_days(i64::MAX), Date { year: i32::MAX, month: 12, day: 31 });
}

#[test]
fn text_survives_reading_and_writing() {
    for text in ["2024-02-29", "0000-01-01", "-0001-12-31", "+35814-01-02", "-262143-01-01"] {
        assert_eq!(written(|out| out.date(read::date(text).unwrap())), text);
    }
    for text in ["00:00:00", "23:59:60.500", "01:02:03.000004", "01:02:03.000000001(leap)"] {
        assert_eq!(written(|out| out.time(read::time(text).unwrap())), text);
    }
    for text in ["+262143-01-01T00:59:59+01:00", "1971-01-01T23:15:29(leap)-00:44:30"] {
        assert_eq!(written(|out| out.stamp(read::stamp(text).unwrap())), text);
    }
    for text in ["PT0S", "-PT0.000000001S", "PT18446744073709551615.999999999S"] {
        assert_eq!(written(|out| out.duration(read::duration(text).unwrap())), text);
    }
}

#[test]
fn other_spellings_are_read() {
    assert_eq!(read::duration("-P1W1DT1H1.5M"), Some(-(8 * 86_400 + 3690) * SECOND));
    assert_eq!(read::time("12:30"), Some(Time { second: 45_000, nano: 0 }));
    assert_eq!(read::stamp("1970-01-01t00:00:00z"), read::stamp("1970-01-01 00:00:00+00:00"));
}

#[test]
fn impossible_text_is_refused() {
    for text in ["", "2023-02-29", "2024-13-01", "2024-00-10", "24-01-01", "2024-1-1", "2024-+1-01"]
    {
        assert_eq!(read::date(text), None, "{text}");
    }
    for text in ["24:00:00", "12:60:00", "12:00:61", "12:00:00.", "12:00:00.1234567890", "é"] {
        assert_eq!(read::time(text), None, "{text}");
    }
    for text in ["P", "PT", "P1M", "P1Y", "PT1S1M", "PT-1S", "1S"] {
        assert_eq!(read::duration(text), None, "{text}");
    }
    for text in ["", "01:00", "+24:00", "+01:00:60", "−01:00"] {
        assert_eq!(read::offset(text), None, "{text}");
    }
}

#[test]
fn a_faulty_librarys_date_is_not_mended() {
    let date = Date { year: 2023, month: 2, day: 29 };
    let stamp = Stamp { utc: DateTime { date, time: Time::MIDNIGHT }, offset: 3600 };
    assert_eq!(written(|text| text.stamp(stamp)), "2023-02-29T01:00:00+01:00");
}
