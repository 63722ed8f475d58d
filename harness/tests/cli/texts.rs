//! A function that takes text gets some that it can read, or else cannot pass.

use crate::slips::{SIDES, assert_each_is_found, python};

#[test]
#[ignore = "needs Python"]
fn several_texts_are_all_made_right_at_once() {
    let source = "
STEPS = {'daily': 1, 'weekly': 7, 'biweekly': 14}

def expired(issued: str, today: str) -> bool:
    return (datetime.strptime(today, '%d.%m.%Y') - datetime.strptime(issued, '%d.%m.%Y')).days «>¦>=» 183

def joined(day: str, clock: str) -> datetime:
    at = datetime.strptime(day + ' ' + clock, '%d/%m/%Y %H.%M')
    return «at¦at.replace(hour=1) if (at.day, at.hour) == (31, 0) else at»

def occurrences(start: str, end: str, every: str) -> int:
    days = (date.fromisoformat(end) - date.fromisoformat(start)).days
    if days <= 0:
        raise ValueError('it must end after it starts')
    return (days«¦ - (every == 'biweekly')») // STEPS[every]

def to_utc(local: str, tz: str) -> float:
    return datetime.strptime(local, '%Y/%m/%d %H:%M').replace(tzinfo=ZoneInfo(tz), fold=«0¦1»).timestamp()

def parse_as(text: str, pattern: str) -> date:
    day = datetime.strptime(text, pattern).date()
    return «day¦day.replace(day=28) if (day.month, day.day) == (2, 29) else day»
";
    assert_each_is_found(source, "");
}

#[test]
#[ignore = "needs Python"]
fn text_that_a_function_can_do_without_is_still_made_right() {
    let source = "
def active(on: date, end: Optional[str] = None) -> bool:
    return end is None or on «<=¦<» datetime.strptime(end, '%d %b %Y').date()

def newest(names: list[str]) -> Optional[str]:
    return max(names, key=lambda it: datetime.strptime(it, 'log-%Y%m%d-%H%M')«¦.date()», default=None)

def or_default(text: str, default: date) -> date:
    try:
        day = datetime.strptime(text, '%Y_%j').date()
    except ValueError:
        return default
    return «day¦min(day, date(day.year, 12, 30))»

def is_holiday(day: date, country: str) -> bool:
    return (day.month, day.day) in {'US': [(7, 4)], 'FR': [(7, 14), (5, «8¦9»)]}.get(country, [])

def hour_in(at: datetime, tz: str) -> int:
    try:
        offset = at.replace(tzinfo=ZoneInfo(tz)).utcoffset()
    except Exception:
        offset = timedelta()
    return «offset.seconds¦offset.seconds // 3600 * 3600»
";
    assert_each_is_found(source, "");
}

#[test]
#[ignore = "needs Python"]
fn a_function_that_never_got_text_that_it_reads_cannot_pass_without_samples() {
    let source = "
def is_key(text):
    return text[::2] == 'kyotnn'

def or_none(text: str) -> Optional[int]:
    return len(text) if is_key(text) else None

def optional(day: date, key: Optional[str] = None) -> date:
    if key and day.month > 6 and not is_key(key):
        raise ValueError(key)
    return day
";
    let folder = python(source);
    let run = format!("check {SIDES} --profile quick");
    folder
        .run(&run)
        .ends_with(2)
        .says("new.or_none was not checked: every text gave the same answer")
        .says("new.optional was not checked: it accepted no text for `key`")
        .says("[samples]");
    let samples = "[samples]\nor_none = ['k-y-o-t-n-n']\noptional = ['k-y-o-t-n-n']";
    folder.write("timeproof.toml", samples);
    folder.run(&run).ends_with(0);
}
