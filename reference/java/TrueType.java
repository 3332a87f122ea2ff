// True Type: a font's name runs from the quote that opens its line to the next unescaped quote.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class TrueType {
    // The possessive quantifier keeps a long name from overflowing the stack.
    static final Pattern QUOTED_NAME = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");
    static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    public static void main(String[] args) throws IOException {
        List<String> names = fontNames(new String(System.in.readAllBytes(), UTF_8));
        List<String> trueType = names.stream().filter(name -> name.contains("TrueType")).toList();
        trueType.forEach(System.out::println);
        System.out.println();
        System.out.println("TrueType: " + trueType.size());
        System.out.println("Total: " + names.size());
    }

    static List<String> fontNames(String export) {
        return export.lines()
                .map(QUOTED_NAME::matcher)
                .filter(Matcher::lookingAt)
                .map(quoted -> ESCAPE.matcher(quoted.group(1)).replaceAll("$1"))
                .toList();
    }
}
