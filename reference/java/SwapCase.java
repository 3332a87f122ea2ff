// If at First You Don't Succeed: repair each character by itself, and touch nothing but ASCII.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

public class SwapCase {
    public static void main(String[] args) throws IOException {
        String text = new String(System.in.readAllBytes(), UTF_8);
        var repaired = new StringBuilder();
        text.codePoints().map(SwapCase::repair).forEach(repaired::appendCodePoint);
        System.out.print(repaired);
    }

    static int repair(int character) {
        if ('a' <= character && character <= 'z') {
            return Character.toUpperCase(character);
        }
        if ('A' <= character && character <= 'Z') {
            return Character.toLowerCase(character);
        }
        if ('1' <= character && character <= '9') {
            return character - 1;
        }
        return character == '0' ? '9' : character;
    }
}
