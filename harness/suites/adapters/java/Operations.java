// Each operation, as the call that a user of java.time would write. Null is a rejection.

import static java.time.ZoneOffset.UTC;
import static java.time.format.DateTimeFormatter.ISO_OFFSET_DATE_TIME;
import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MICROS;
import static java.time.temporal.IsoFields.QUARTER_OF_YEAR;
import static java.time.temporal.IsoFields.WEEK_BASED_YEAR;
import static java.time.temporal.IsoFields.WEEK_OF_WEEK_BASED_YEAR;
import static java.time.temporal.TemporalAdjusters.dayOfWeekInMonth;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

final class Operations {
    static final Map<String, Function<Request, Object>> ALL = new TreeMap<>();

    static {
        op("date.from_ymd_opt", r -> ymd(r));
        op("date.from_yo_opt", r -> LocalDate.ofYearDay(r.integer("year"), r.integer("ordinal")));
        op("date.from_epoch_days", r -> LocalDate.ofEpochDay(r.number("days")));
        op("date.from_weekday_of_month_opt",
            r -> LocalDate.of(r.integer("year"), r.integer("month"), 1)
                .with(dayOfWeekInMonth(r.integer("n"), r.weekday())));
        op("date.year", r -> r.date().getYear());
        op("date.month", r -> r.date().getMonthValue());
        op("date.day", r -> r.date().getDayOfMonth());
        op("date.ordinal", r -> r.date().getDayOfYear());
        op("date.quarter", r -> r.date().get(QUARTER_OF_YEAR));
        op("date.weekday", r -> r.date().getDayOfWeek());
        op("date.iso_week", r -> isoWeek(r.date()));
        op("date.leap_year", r -> r.date().isLeapYear());
        op("date.num_days_in_month", r -> r.date().lengthOfMonth());
        op("date.to_epoch_days", r -> r.date().toEpochDay());
        op("date.succ_opt", r -> r.date().plusDays(1));
        op("date.pred_opt", r -> r.date().minusDays(1));
        op("date.checked_add_days", r -> r.date().plusDays(r.number("days")));
        op("date.checked_sub_days", r -> r.date().minusDays(r.number("days")));
        op("date.checked_add_months", r -> r.date().plusMonths(r.number("months")));
        op("date.checked_sub_months", r -> r.date().minusMonths(r.number("months")));
        op("date.signed_duration_since",
            r -> Duration.ofDays(DAYS.between(r.date("other"), r.date())));
        op("date.years_since", r -> Period.between(r.date("base"), r.date()).getYears());
        op("date.with_year", r -> r.date().withYear(r.integer("year")));
        op("date.with_month", r -> r.date().withMonth(r.integer("month")));
        op("date.with_day", r -> r.date().withDayOfMonth(r.integer("day")));
        op("date.with_ordinal", r -> r.date().withDayOfYear(r.integer("ordinal")));
        op("date.and_time", r -> r.date().atTime(r.time()));
        op("date.cmp", r -> order(r.date().compareTo(r.date("other"))));
        op("date.to_string", r -> r.date().toString());
        op("date.from_str", r -> LocalDate.parse(r.text("text")));

        op("time.from_hms_opt", r -> hms(r, 0));
        op("time.from_hms_nano_opt", r -> hms(r, r.integer("nano")));
        op("time.hour", r -> r.time().getHour());
        op("time.minute", r -> r.time().getMinute());
        op("time.second", r -> r.time().getSecond());
        op("time.nanosecond", r -> r.time().getNano());
        op("time.num_seconds_from_midnight", r -> r.time().toSecondOfDay());
        op("time.with_hour", r -> r.time().withHour(r.integer("hour")));
        op("time.with_minute", r -> r.time().withMinute(r.integer("minute")));
        op("time.with_second", r -> r.time().withSecond(r.integer("second")));
        op("time.with_nanosecond", r -> r.time().withNano(r.integer("nanosecond")));
        op("time.add_delta", r -> r.time().plus(r.delta()));
        op("time.sub_delta", r -> r.time().minus(r.delta()));
        op("time.signed_duration_since", r -> Duration.between(r.time("other"), r.time()));
        op("time.cmp", r -> order(r.time().compareTo(r.time("other"))));
        op("time.to_string", r -> r.time().toString());
        op("time.from_str", r -> LocalTime.parse(r.text("text")));

        op("datetime.date", r -> r.datetime().toLocalDate());
        op("datetime.time", r -> r.datetime().toLocalTime());
        op("datetime.iso_week", r -> isoWeek(r.datetime()));
        op("datetime.timestamp", r -> r.datetime().toEpochSecond(UTC));
        op("datetime.from_timestamp_opt",
            r -> LocalDateTime.ofEpochSecond(r.number("seconds"), r.integer("nano"), UTC));
        op("datetime.checked_add_days", r -> r.datetime().plusDays(r.number("days")));
        op("datetime.checked_add_months", r -> r.datetime().plusMonths(r.number("months")));
        op("datetime.checked_sub_months", r -> r.datetime().minusMonths(r.number("months")));
        op("datetime.checked_add_signed", r -> r.datetime().plus(r.delta()));
        op("datetime.checked_sub_signed", r -> r.datetime().minus(r.delta()));
        op("datetime.signed_duration_since",
            r -> Duration.between(r.datetime("other"), r.datetime()));
        op("datetime.with_day", r -> r.datetime().withDayOfMonth(r.integer("day")));
        op("datetime.with_hour", r -> r.datetime().withHour(r.integer("hour")));
        op("datetime.and_utc", r -> r.datetime().atOffset(UTC));
        op("datetime.and_local_timezone", r -> r.datetime().atOffset(r.offset()));
        op("datetime.cmp", r -> order(r.datetime().compareTo(r.datetime("other"))));
        op("datetime.from_str", r -> LocalDateTime.parse(r.text("text")));

        op("delta.try_days", r -> Duration.ofDays(r.number("days")));
        op("delta.try_hours", r -> Duration.ofHours(r.number("hours")));
        op("delta.try_minutes", r -> Duration.ofMinutes(r.number("minutes")));
        op("delta.try_seconds", r -> Duration.ofSeconds(r.number("seconds")));
        op("delta.try_milliseconds", r -> Duration.ofMillis(r.number("milliseconds")));
        op("delta.nanoseconds", r -> Duration.ofNanos(r.number("nanoseconds")));
        op("delta.num_days", r -> r.delta().toDays());
        op("delta.num_hours", r -> r.delta().toHours());
        op("delta.num_minutes", r -> r.delta().toMinutes());
        op("delta.num_seconds", r -> r.delta().toSeconds());
        op("delta.num_milliseconds", r -> r.delta().toMillis());
        op("delta.num_nanoseconds", r -> r.delta().toNanos());
        op("delta.subsec_nanos", r -> r.delta().toNanosPart());
        op("delta.is_zero", r -> r.delta().isZero());
        op("delta.abs", r -> r.delta().abs());
        op("delta.neg", r -> r.delta().negated());
        op("delta.checked_add", r -> r.delta().plus(r.delta("other")));
        op("delta.checked_sub", r -> r.delta().minus(r.delta("other")));
        op("delta.checked_mul", r -> r.delta().multipliedBy(r.number("factor")));
        op("delta.checked_div", r -> r.delta().dividedBy(r.number("divisor")));
        op("delta.cmp", r -> order(r.delta().compareTo(r.delta("other"))));

        op("offset.east_opt", r -> ZoneOffset.ofTotalSeconds(r.integer("seconds")));
        op("offset.local_minus_utc", r -> r.offset().getTotalSeconds());
        op("offset.fixed_from_str", r -> ZoneOffset.of(r.text("text")));
        op("offset.with_ymd_and_hms", r -> OffsetDateTime.of(ymd(r), hms(r, 0), r.offset()));
        op("offset.from_timestamp_secs",
            r -> Instant.ofEpochSecond(r.number("seconds")).atOffset(UTC));
        op("offset.from_timestamp_millis",
            r -> Instant.ofEpochMilli(r.number("millis")).atOffset(UTC));
        op("offset.from_timestamp_micros",
            r -> Instant.EPOCH.plus(r.number("micros"), MICROS).atOffset(UTC));
        op("offset.timestamp", r -> r.stamp().toEpochSecond());
        op("offset.timestamp_millis", r -> r.stamp().toInstant().toEpochMilli());
        op("offset.naive_local", r -> r.stamp().toLocalDateTime());
        op("offset.to_utc", r -> r.stamp().withOffsetSameInstant(UTC));
        op("offset.with_timezone", r -> r.stamp().withOffsetSameInstant(r.offset()));
        op("offset.checked_add_days", r -> r.stamp().plusDays(r.number("days")));
        op("offset.checked_add_months", r -> r.stamp().plusMonths(r.number("months")));
        op("offset.checked_add_signed", r -> r.stamp().plus(r.delta()));
        op("offset.checked_sub_signed", r -> r.stamp().minus(r.delta()));
        op("offset.signed_duration_since", r -> Duration.between(r.stamp("other"), r.stamp()));
        op("offset.cmp",
            r -> order(OffsetDateTime.timeLineOrder().compare(r.stamp(), r.stamp("other"))));

        op("format.to_rfc2822", r -> r.stamp().format(RFC_1123_DATE_TIME));
        op("format.to_rfc3339", r -> r.stamp().format(ISO_OFFSET_DATE_TIME));
        op("parse.parse_from_rfc2822",
            r -> OffsetDateTime.parse(r.text("text"), RFC_1123_DATE_TIME));
        op("parse.parse_from_rfc3339", r -> OffsetDateTime.parse(r.text("text")));

        op("zone.offset_at", r -> r.zone().getRules().getOffset(instant(r)));
        op("zone.from_utc_datetime", r -> OffsetDateTime.ofInstant(instant(r), r.zone()));
        op("zone.from_local_datetime", r -> instants(r));
        op("zone.next_transition", r -> start(r.zone().getRules().nextTransition(instant(r))));
        op("zone.previous_transition",
            r -> start(r.zone().getRules().previousTransition(instant(r))));
    }

    private static void op(String name, Function<Request, Object> call) {
        ALL.put(name, call);
    }

    private static LocalDate ymd(Request r) {
        return LocalDate.of(r.integer("year"), r.integer("month"), r.integer("day"));
    }

    private static LocalTime hms(Request r, int nano) {
        return LocalTime.of(r.integer("hour"), r.integer("minute"), r.integer("second"), nano);
    }

    private static Instant instant(Request r) {
        return r.stamp("instant").toInstant();
    }

    private static String isoWeek(Temporal date) {
        return Show.padded(date.get(WEEK_BASED_YEAR), 4)
            + "-W" + Show.padded(date.get(WEEK_OF_WEEK_BASED_YEAR), 2);
    }

    private static List<Object> order(int sign) {
        var name = sign < 0 ? "Less" : sign > 0 ? "Greater" : "Equal";
        return List.of(name, name, sign < 0, sign <= 0, sign > 0, sign >= 0);
    }

    private static List<OffsetDateTime> instants(Request r) {
        var local = r.datetime();
        var offsets = r.zone().getRules().getValidOffsets(local);
        return offsets.isEmpty() ? null : offsets.stream().map(local::atOffset).toList();
    }

    private static OffsetDateTime start(ZoneOffsetTransition change) {
        return change == null ? null : change.getDateTimeAfter().atOffset(change.getOffsetAfter());
    }
}
