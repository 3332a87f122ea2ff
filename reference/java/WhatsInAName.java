// What's in a Name? Parse the people once, and answer each question with a stream of its own.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class WhatsInAName {
    static final String VOWELS = "aeiouAEIOU";

    record Person(String first, String last) {
        static Person parse(String line) {
            String[] names = line.split(", ");
            return new Person(names[1], names[0]);
        }

        Stream<String> names() {
            return Stream.of(first, last);
        }

        int firstNameLength() {
            return first.codePointCount(0, first.length());
        }
    }

    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), UTF_8);
        List<Person> people = input.lines().map(Person::parse).toList();
        Person longest = longestFirstName(people);
        System.out.println("Longest first name: " + longest.first() + " " + longest.last());
        System.out.println("Unused initials:"
                + unusedInitials(people).map(initial -> " " + initial).collect(joining()));
        System.out.println("Vowels: " + countVowels(people));
    }

    static Person longestFirstName(List<Person> people) {
        int longest = people.stream().mapToInt(Person::firstNameLength).max().orElseThrow();
        return people.stream()
                .filter(person -> person.firstNameLength() == longest)
                .findFirst()
                .orElseThrow();
    }

    static Stream<Character> unusedInitials(List<Person> people) {
        Set<Character> used = people.stream()
                .flatMap(Person::names)
                .map(name -> Character.toUpperCase(name.charAt(0)))
                .collect(toSet());
        return IntStream.rangeClosed('A', 'Z')
                .mapToObj(letter -> (char) letter)
                .filter(letter -> !used.contains(letter));
    }

    static long countVowels(List<Person> people) {
        return people.stream()
                .flatMap(Person::names)
                .flatMapToInt(String::codePoints)
                .filter(character -> VOWELS.indexOf(character) >= 0)
                .count();
    }
}
