// You're Twisting My Words: replace each word with its reverse. StringBuilder.reverse keeps the
// two chars of an emoji in order.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class TwistingWords {
    static final Pattern WORD = Pattern.compile("[^ \t\r\n]+");

    public static void main(String[] args) throws IOException {
        System.out.print(twist(new String(System.in.readAllBytes(), UTF_8)));
    }

    static String twist(String text) {
        // Unless they are quoted, $ and \ are special in a replacement.
        return WORD.matcher(text)
                .replaceAll(word -> Matcher.quoteReplacement(reverse(word.group())));
    }

    static String reverse(String word) {
        return new StringBuilder(word).reverse().toString();
    }
}
