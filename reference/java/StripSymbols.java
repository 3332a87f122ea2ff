// The Third Time Was Not a Charm: name the characters that stay, and delete all the others.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Pattern;

public class StripSymbols {
    static final Pattern CLUTTER = Pattern.compile("[^A-Za-z0-9 \r\n]");

    public static void main(String[] args) throws IOException {
        String text = new String(System.in.readAllBytes(), UTF_8);
        System.out.print(CLUTTER.matcher(text).replaceAll(""));
    }
}
