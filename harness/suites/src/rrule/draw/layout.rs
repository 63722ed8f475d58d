//! An event's lines as text: bare, as people type them, or as calendars export them.

use timeproof_cases::types::Draw;

/// It has a `DTSTART` and an `RRULE` of its own, which are not the event's.
const ZONE: &str = "BEGIN:VTIMEZONE\nTZID:Unused\nBEGIN:STANDARD\nDTSTART:19701025T030000\n\
    RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU\nTZOFFSETFROM:+0200\nTZOFFSETTO:+0100\n\
    END:STANDARD\nEND:VTIMEZONE";
const OTHER_LINES: [&str; 5] = [
    "UID:1@example.org",
    "SUMMARY;LANGUAGE=fr:Réunion\\; RRULE:FREQ=DAILY",
    "DURATION:PT1H",
    "X-COLOUR:blue",
    "BEGIN:VALARM\nTRIGGER:-PT5M\nEND:VALARM",
];
const OVERRIDE: &str = "BEGIN:VEVENT\nRECURRENCE-ID:20240108T090000Z\nEND:VEVENT";
const STRAYS: [&str; 10] = ["", "", "0", "9", ";", ",", "-", "=", "Z", "T"];

pub(super) fn laid_out(draw: &mut Draw, mut lines: Vec<String>) -> String {
    let text = match draw.below(100) {
        0..72 => lines.join("\n"),
        72..76 => lines.join("\n").to_ascii_lowercase(),
        76..81 => lines.join("\n").replace(";BY", "\n ;BY"),
        81..84 => lines.join("\n").replace("\nRRULE:", "\n"),
        _ => {
            let first = draw.below(lines.len().max(1));
            lines.rotate_left(first);
            exported(draw, lines.join("\n"))
        }
    };
    let text = text + draw.pick(&["", "", "", "\n"]);
    if draw.chance(20) { text.replace('\n', "\r\n") } else { text }
}

fn exported(draw: &mut Draw, mut properties: String) -> String {
    if draw.chance(25) {
        let at = draw.below(properties.len() + 1);
        let end = (at + draw.below(2)).min(properties.len());
        properties.replace_range(at..end, draw.pick(&STRAYS));
    }
    let (kind, other) = (draw.pick(&["VEVENT", "VEVENT", "VTODO"]), draw.pick(&OTHER_LINES));
    let mut text = format!("BEGIN:{kind}\n{other}\n{properties}\nEND:{kind}");
    if draw.chance(50) {
        let before = draw.pick(&["VERSION:2.0", "VERSION:2.0", "VERSION:2.0", ZONE]);
        let after = if draw.chance(95) { "METHOD:PUBLISH" } else { OVERRIDE };
        text = format!("BEGIN:VCALENDAR\n{before}\n{text}\n{after}\nEND:VCALENDAR");
    }
    if draw.chance(25) {
        let at = text.floor_char_boundary(draw.below(text.len()));
        text[at..].make_ascii_lowercase();
    }
    let (width, fold) = (draw.pick(&[75, 75, 40, 7]), draw.pick(&["\n ", "\n ", "\n\t"]));
    let mut folded = String::from(draw.pick(&["", "", "", "\u{feff}"]));
    folded.reserve(2 * text.len());
    let mut column = 0;
    for character in text.chars() {
        column = if character == '\n' { 0 } else { column + 1 };
        if column > width {
            folded.push_str(fold);
            column = 1;
        }
        folded.push(character);
    }
    folded
}
