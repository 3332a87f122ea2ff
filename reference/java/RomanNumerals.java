// Do as the Romans Do: read from the right, and subtract a symbol smaller than the last one read.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;

public class RomanNumerals {
    static final Map<Character, Integer> SYMBOLS =
            Map.of('I', 1, 'V', 5, 'X', 10, 'L', 50, 'C', 100, 'D', 500, 'M', 1000);

    public static void main(String[] args) throws IOException {
        new String(System.in.readAllBytes(), UTF_8).lines()
                .map(RomanNumerals::valueOf)
                .forEach(System.out::println);
    }

    static int valueOf(String numeral) {
        int total = 0;
        int toTheRight = 0;
        for (int i = numeral.length() - 1; i >= 0; i--) {
            int value = SYMBOLS.get(Character.toUpperCase(numeral.charAt(i)));
            total += value < toTheRight ? -value : value;
            toTheRight = value;
        }
        return total;
    }
}
