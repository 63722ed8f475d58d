// One request, and its arguments as java.time's values.

import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;

final class Request {
    private final Map<String, String> fields = new HashMap<>();
    private final String line;
    private int at;

    /** The JDK reads no JSON. A request nests only `args`, so it is read as one list of pairs. */
    Request(String line) {
        this.line = line;
        for (String key; (key = token()) != null; ) {
            if (!key.equals("args")) {
                fields.put(key, token());
            }
        }
    }

    String text(String name) { return fields.get(name); }
    int integer(String name) { return new BigInteger(text(name)).intValueExact(); }
    long number(String name) { return new BigInteger(text(name)).longValueExact(); }
    LocalDate date(String name) { return LocalDate.parse(text(name)); }
    LocalTime time(String name) { return LocalTime.parse(text(name)); }
    LocalDateTime datetime(String name) { return LocalDateTime.parse(text(name)); }
    OffsetDateTime stamp(String name) { return OffsetDateTime.parse(text(name)); }
    Duration delta(String name) { return Duration.parse(text(name)); }

    LocalDate date() { return date("date"); }
    LocalTime time() { return time("time"); }
    LocalDateTime datetime() { return datetime("datetime"); }
    OffsetDateTime stamp() { return stamp("stamp"); }
    Duration delta() { return delta("delta"); }
    ZoneOffset offset() { return ZoneOffset.of(text("offset")); }
    ZoneId zone() { return ZoneId.of(text("zone")); }
    DayOfWeek weekday() { return DayOfWeek.of(Show.WEEKDAYS.indexOf(text("weekday")) + 1); }

    /** The next string, number or boolean, or null at the end of the line. */
    private String token() {
        while (at < line.length() && isPunctuation(line.charAt(at))) {
            at++;
        }
        if (at == line.length()) {
            return null;
        }
        if (line.charAt(at) == '"') {
            return string();
        }
        int start = at;
        while (!isPunctuation(line.charAt(at))) {
            at++;
        }
        return line.substring(start, at);
    }

    private static boolean isPunctuation(char c) {
        return "{}:, ".indexOf(c) >= 0;
    }

    private String string() {
        var text = new StringBuilder();
        for (char c; (c = line.charAt(++at)) != '"'; ) {
            if (c != '\\') {
                text.append(c);
            } else if (line.charAt(++at) == 'u') {
                text.append((char) Integer.parseInt(line, at + 1, at + 5, 16));
                at += 4;
            } else {
                text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(line.charAt(at))));
            }
        }
        at++;
        return text.toString();
    }
}
