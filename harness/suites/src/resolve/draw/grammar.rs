//! The grammar of phrases, as a table.
//!
//! A rule is a name and its choices, with `|` between. In a choice, `$name` stands for a rule,
//! `%x` for a number that the generator knows, and `?word` may be left out. The first choice of
//! each rule leads to an end, since a fuzzer's bytes run out as zeros.

pub const RULES: &[(&str, &str)] = &[
    ("phrase", "$point|$point|$point|$timed|$timed|$timed|$period|$day|$day|$shifted|$odd"),
    ("point", "$distance|$distance|$distance|$edge|$edge|$edge|$timestamp|?right now"),
    ("edge", "end of $whole|?at ?the end of $whole|?the start of $whole|beginning of $whole"),
    (
        "shifted",
        "$amount $shift $point|$amount $shift $timed|$amount $shift $timed|$amount $shift $phrase",
    ),
    ("shift", "before|after|from"),
    (
        "distance",
        "in $amount|?now + $amount|?now - $amount|$amount $direction|+ 1 d|1 day ago|in a week",
    ),
    ("direction", "ago|ago|earlier|from now|later|hence"),
    (
        "amount",
        "$term|$days|$days|$days $and $exact|$term $and $term|$term , $term $and $term|$half",
    ),
    ("and", "and|,|, and|"),
    (
        "half",
        "half an hour|a half hour|$count hours and a half|$term and a half|half an hour and $term",
    ),
    ("term", "$exact|$days"),
    ("exact", "$count $short"),
    ("days", "$count $long|1 $long"),
    ("short", "s|sec|secs|second|seconds|m|min|mins|minute|minutes|h|hr|hrs|hour|hours"),
    (
        "long",
        "d|day|days|days|w|wk|wks|week|weeks|fortnight|fortnights|mo|mos|month|months|quarter|quarters|y|yr|yrs|year|years",
    ),
    ("count", "1|a|an|%n|%n|%n|$small|$small|$teen|$tens ?- $digit|$tens|%N"),
    ("timestamp", "%Y - %m - %d ?T %H : %M $offset|%Y - %m - %d ?T %H : %M : $seconds $offset"),
    ("seconds", "%S|%S|%S . %N|%S . 5|60|60 . 25|61"),
    ("offset", "|||Z|UTC|$sign %H : %M|$sign %H|$sign 0530|$sign 2400|$sign 2359|$sign 0160"),
    ("sign", "+|-"),
    (
        "timed",
        "$time|?on $day ?, $time|$time ?on $day|$day $time|$near|$near ?at $hour|$hour $near|$day $part ?at $hour|$hour in the $part $day|in $days $time|$time $days $direction",
    ),
    ("near", "tonight|last night|this $part"),
    (
        "time",
        "$clock|at $clock|?@ $clock|?at $named|at the $named|$part|in the $part|$hour in the $part|$hour at night",
    ),
    ("part", "morning|afternoon|evening|night"),
    ("clock", "%H : %M|%H : %M|%H : %M : %S|%I %p|%I : %M %p|%I : %M : %S %p|$hour $meridiem"),
    (
        "hour",
        "%I|%I : %M|%H : %M|$small|$small o'clock|%n|12|half past $small|?a quarter past %I|$named|%I %p",
    ),
    ("meridiem", "am|pm|a.m.|p.m.|p.m"),
    (
        "named",
        "?12 noon|?12 midnight|midnight|start of ?the day|beginning of ?the day|start of business|sob|midday|lunch|lunchtime|end of ?the day|eod|end of business|eob|close of business|cob",
    ),
    ("period", "$stepped|$stepped|$twice|$months|$day"),
    ("whole", "$stepped|$twice|$months|$months|?the $kind|?the $kind|$year|$day"),
    (
        "day",
        "today|today|tomorrow|tomorrow|yesterday|$date|$date|$date|$nth|$nth|$weekday|?the $step $weekday|$in_week|%a ?, $date|%a the %o|the $ordinal|?the day after $day|?the day before $day|$days $shift $day",
    ),
    ("in_week", "$weekday ?of $week|$weekday , $week|$week ?on $weekday|$week , $weekday"),
    ("week", "?the $step week|?the week after next|?the week before last"),
    ("stepped", "?the $step $kind|?the $step $kind|$step $month"),
    ("twice", "?the $kind after next|?the $kind before last"),
    ("kind", "week|month|quarter|year"),
    ("step", "next|next|coming|this coming|last|last|previous|this past|this|this|current"),
    ("months", "$month $of_year|Q $quarter $of_year|?the $few quarter $of_year"),
    ("quarter", "1|2|3|4|%n"),
    ("nth", "?the $position $counted of $whole|?the $position $counted in $whole"),
    ("position", "$few|$few|$few ?to last|$ordinal|last|last|final|penultimate|next to last"),
    ("counted", "day|$weekday|$weekday|"),
    ("date", "%Y - %m - %d|$month ?the $number $of_year|?the $number ?of $month $of_year"),
    ("number", "%e|%e|%d|%o|$ordinal|31"),
    ("of_year", "||$year|, $year|of $year"),
    ("year", "%Y|%Y|$step year"),
    ("month", "%B|%B|%B|%b ?.|February|Sept|May"),
    ("weekday", "%A|%a ?.|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|$clipped"),
    ("clipped", "tues|weds|thur|thurs"),
    ("digit", "one|two|three|four|five|six|seven|eight|nine"),
    ("small", "$digit|$digit|$digit|ten|eleven|twelve"),
    ("teen", "thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"),
    ("tens", "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"),
    ("few", "first|second|third|fourth|1st|2nd|3rd|4th|fifth"),
    ("ordinal", "%o|%o|%O|%O|$few|$late|$late|twenty ?- $few|thirty ?- first|$tens $late"),
    (
        "late",
        "sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth|thirtieth",
    ),
    // Well-formed pieces that may not belong together.
    (
        "odd",
        "$day $hour|$period $time|$day $day|$time $time|$weekday $date|$distance $time|$amount|$amount $shift $period|%n $suffix of $month|%m / %d / %Y|in 1 . 5 $long|24 : 00|%n : %n",
    ),
    ("suffix", "st|nd|rd|th"),
];

pub const STRAYS: &[&str] = &[
    "the", "of", "at", "on", "in", "a", "and", "next", "last", "this", "day", "week", "second",
    "quarter", "half", "pm", "noon", "now", "ago", "soon", "EST", "0", "2", "12", "13", "60",
    "2027", ",", ".", ":", "-", "+", "?", "é", "\u{663}", "\u{212a}",
];
