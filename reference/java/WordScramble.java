// Triple Word Scramble: tally the characters of each word once, and try every triple of tallies.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

public class WordScramble {
    static final int ASCII_CODES = 128;

    record Word(String text, int[] tally) {
        static Word of(String text) {
            var tally = new int[ASCII_CODES];
            text.chars().forEach(code -> tally[code]++);
            return new Word(text, tally);
        }

        boolean isScrambleOf(Word first, Word second, Word third) {
            return IntStream.range(0, ASCII_CODES).allMatch(code ->
                    tally[code] == first.tally[code] + second.tally[code] + third.tally[code]);
        }
    }

    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), UTF_8);
        List<Word> lines = input.lines().map(Word::of).toList();
        for (Word word : unscramble(lines.get(0), lines.subList(1, lines.size()))) {
            System.out.println(word.text());
        }
    }

    static List<Word> unscramble(Word scramble, List<Word> words) {
        for (int i = 0; i < words.size(); i++) {
            for (int j = i + 1; j < words.size(); j++) {
                for (int k = j + 1; k < words.size(); k++) {
                    if (scramble.isScrambleOf(words.get(i), words.get(j), words.get(k))) {
                        return List.of(words.get(i), words.get(j), words.get(k));
                    }
                }
            }
        }
        throw new IllegalArgumentException("No three words make the scramble");
    }
}
