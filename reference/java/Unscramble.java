// Unscramble: group the words by their sorted letters, and look each scramble up the same way.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;

public class Unscramble {
    public static void main(String[] args) throws IOException {
        Map<String, String> matches = Files.readAllLines(Path.of("wordlist.txt")).stream()
                .filter(entry -> entry.matches("[A-Za-z]+"))
                .collect(groupingBy(Unscramble::sortedLetters, joining(" ")));
        for (String scramble : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
            String words = matches.getOrDefault(sortedLetters(scramble), "No word");
            System.out.println(scramble + ": " + words);
        }
    }

    static String sortedLetters(String word) {
        char[] letters = word.toLowerCase(Locale.ROOT).toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }
}
