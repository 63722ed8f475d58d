// Answers timeproof's line protocol for java.time.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.time.DateTimeException;
import java.time.Year;
import java.time.zone.ZoneRulesProvider;

final class Serve {
    public static void main(String[] arguments) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in, UTF_8), 1 << 16);
        var out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8));
        out.write(greeting());
        out.flush();
        for (String line; (line = in.readLine()) != null; ) {
            var request = new Request(line);
            out.write("{\"id\":" + request.text("id") + "," + answer(request) + "}\n");
            if (!in.ready()) {
                out.flush();
            }
        }
        out.flush();
    }

    private static String greeting() {
        return """
            {"protocol":1,"name":"java.time","version":%s,"years":[%s,%s],"precision":"ns",\
            "tzdb":%s,"ops":[%s]}
            """.formatted(
                quoted(System.getProperty("java.version")),
                Year.MIN_VALUE,
                Year.MAX_VALUE,
                quoted(ZoneRulesProvider.getVersions("UTC").lastKey()),
                Operations.ALL.keySet().stream().map(Serve::quoted).collect(joining(",")));
    }

    private static String answer(Request request) {
        try {
            var value = Operations.ALL.get(request.text("op")).apply(request);
            return value == null ? "\"rejected\":\"None\"" : "\"ok\":" + quoted(Show.text(value));
        } catch (DateTimeException | ArithmeticException error) {
            return "\"rejected\":" + quoted(error.getClass().getSimpleName());
        } catch (RuntimeException error) {
            return "\"panic\":" + quoted(error.toString());
        }
    }

    private static String quoted(String text) {
        var json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                json.append("\\u%04x".formatted((int) c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
