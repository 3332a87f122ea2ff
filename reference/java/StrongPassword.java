// You Call That a Strong Password? The checks are a table, and each one that fails costs a point.

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public class StrongPassword {
    static final int TOP_SCORE = 13;

    record Check(boolean failed, String complaint) {}

    record WordList(Set<String> lowerCasedEntries) {
        static WordList read(Path file) throws IOException {
            try (Stream<String> entries = Files.lines(file)) {
                return new WordList(
                        entries.map(entry -> entry.toLowerCase(Locale.ROOT)).collect(toSet()));
            }
        }

        boolean lists(String word) {
            return lowerCasedEntries.contains(word.toLowerCase(Locale.ROOT));
        }
    }

    public static void main(String[] args) throws IOException {
        String password = new Scanner(System.in).nextLine();
        WordList words = WordList.read(Path.of("wordlist.txt"));
        report(Stream.concat(dictionaryChecks(password, words), characterChecks(password))
                .filter(Check::failed)
                .map(Check::complaint)
                .toList());
    }

    static Stream<Check> dictionaryChecks(String password, WordList words) {
        return Stream.of(
                new Check(words.lists(password),
                        "Password found in the dictionary."),
                new Check(words.lists(password.substring(0, password.length() - 1)),
                        "Password, minus the last letter, found in the dictionary."),
                new Check(words.lists(password.substring(1)),
                        "Password, minus the first letter, found in the dictionary."),
                new Check(password.contains("0") && words.lists(password.replace('0', 'o')),
                        "Password, with 0 for o, found in the dictionary."),
                new Check(password.contains("1") && words.lists(password.replace('1', 'l')),
                        "Password, with 1 for l, found in the dictionary."));
    }

    static Stream<Check> characterChecks(String password) {
        return Stream.of(
                new Check(password.length() < 10 || password.length() > 20,
                        "Password is not 10 to 20 characters long."),
                new Check(!has(password, "[0-9]"),
                        "No numbers in password."),
                new Check(!has(password, "[A-Z]"),
                        "No uppercase letters in password."),
                new Check(!has(password, "[a-z]"),
                        "No lowercase letters in password."),
                new Check(!has(password, "[^A-Za-z0-9]"),
                        "No symbols in password."),
                new Check(has(password, "[a-z]{4}"),
                        "Four consecutive lowercase letters in password."),
                new Check(has(password, "[A-Z]{4}"),
                        "Four consecutive uppercase letters in password."),
                new Check(password.chars().distinct().count() < password.length(),
                        "Duplicate letters in password."));
    }

    static boolean has(String password, String regex) {
        return Pattern.compile(regex).matcher(password).find();
    }

    static String strength(int score) {
        if (score <= 6) {
            return "weak";
        }
        return score <= 10 ? "moderately-strong" : "strong";
    }

    static void report(List<String> complaints) {
        complaints.forEach(System.out::println);
        if (!complaints.isEmpty()) {
            System.out.println();
        }
        int score = TOP_SCORE - complaints.size();
        System.out.println(
                "A password score of " + score + " indicates a " + strength(score) + " password.");
    }
}
