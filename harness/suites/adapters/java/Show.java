// The protocol's text of a value, written from its fields.

import static java.util.stream.Collectors.joining;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;

final class Show {
    static final List<String> WEEKDAYS = List.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun");

    static String text(Object value) {
        if (value instanceof LocalDate date) {
            return (date.getYear() > 9999 ? "+" : "") + padded(date.getYear(), 4)
                + "-" + padded(date.getMonthValue(), 2) + "-" + padded(date.getDayOfMonth(), 2);
        } else if (value instanceof LocalTime time) {
            return clock(time.toSecondOfDay()) + fraction(time.getNano());
        } else if (value instanceof LocalDateTime at) {
            return text(at.toLocalDate()) + "T" + text(at.toLocalTime());
        } else if (value instanceof OffsetDateTime at) {
            return text(at.toLocalDateTime()) + text(at.getOffset());
        } else if (value instanceof ZoneOffset offset) {
            int east = offset.getTotalSeconds();
            var size = clock(Math.abs(east));
            return (east < 0 ? "-" : "+") + (east % 60 == 0 ? size.substring(0, 5) : size);
        } else if (value instanceof Duration delta) {
            return delta.isNegative()
                ? "-" + text(delta.negated())
                : "PT" + delta.getSeconds() + fraction(delta.getNano()) + "S";
        } else if (value instanceof DayOfWeek weekday) {
            return WEEKDAYS.get(weekday.ordinal());
        } else if (value instanceof List<?> items) {
            return items.stream().map(Show::text).collect(joining(" "));
        }
        return value.toString();
    }

    static String padded(int number, int width) {
        var digits = Integer.toString(Math.abs(number));
        return (number < 0 ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    private static String clock(int seconds) {
        return padded(seconds / 3600, 2) + ":" + padded(seconds / 60 % 60, 2)
            + ":" + padded(seconds % 60, 2);
    }

    private static String fraction(int nanos) {
        int digits = nanos % 1_000_000 == 0 ? 3 : nanos % 1000 == 0 ? 6 : 9;
        return nanos == 0 ? "" : "." + padded(nanos, 9).substring(0, digits);
    }
}
