// Could I Get Your Phone Number? Go through the word list once, and check each entry key by key.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class PhoneNumber {
    public static void main(String[] args) throws IOException {
        String number = new Scanner(System.in).next();
        try (Stream<String> entries = Files.lines(Path.of("wordlist.txt"))) {
            var word = entries.filter(entry -> spells(entry, number)).findFirst();
            System.out.println(word.map(found -> found.toUpperCase(Locale.ROOT)).orElse("No word"));
        }
    }

    static boolean spells(String entry, String number) {
        return entry.length() == number.length()
                && IntStream.range(0, number.length())
                        .allMatch(i -> lettersOn(number.charAt(i)).indexOf(entry.charAt(i)) >= 0);
    }

    // Both cases are listed, because upper-casing turns some other letters into ASCII ones.
    static String lettersOn(char key) {
        return switch (key) {
            case '2' -> "ABCabc";
            case '3' -> "DEFdef";
            case '4' -> "GHIghi";
            case '5' -> "JKLjkl";
            case '6' -> "MNOmno";
            case '7' -> "PRSprs";
            case '8' -> "TUVtuv";
            case '9' -> "WXYwxy";
            default -> "";
        };
    }
}
