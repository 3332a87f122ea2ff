// Pairs: shuffle, then backtrack, always pairing off the person who has the fewest choices left.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

public class Pairs {
    static final int PARTNERS_IN_BETWEEN = 4;

    /** The pairs that may not be made, each a set of two names. */
    final Set<Set<String>> forbidden = new HashSet<>();
    final List<Set<String>> chosen = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        List<String> lines = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        List<String> team = List.of(lines.get(0).split(", "));
        List<String> primaries = namesAfterLabel(lines.get(1));
        List<String> twice = namesAfterLabel(lines.get(2));
        List<List<Set<String>>> rounds = lines.stream().skip(3).map(Pairs::parseRound).toList();

        var search = new Pairs();
        primaries.forEach(primary -> search.keepApart(primary, primaries));
        team.forEach(person -> search.keepApart(person, recentPartners(person, rounds)));

        var waiting = new ArrayList<>(team);
        waiting.addAll(twice);
        Collections.shuffle(waiting);
        if (search.pairOff(waiting)) {
            search.chosen.forEach(pair -> System.out.println(String.join(", ", pair)));
        } else {
            System.out.println("No pairing");
        }
    }

    static List<String> namesAfterLabel(String line) {
        return Stream.of(line.split(",? ")).skip(1).toList();
    }

    static List<Set<String>> parseRound(String line) {
        return Stream.of(line.split(", ")).map(pair -> Set.of(pair.split("\\+"))).toList();
    }

    /** Goes back a whole round at a time, until the person has had enough different partners. */
    static List<String> recentPartners(String person, List<List<Set<String>>> rounds) {
        var partners = new HashSet<String>();
        for (int i = rounds.size() - 1; i >= 0 && partners.size() < PARTNERS_IN_BETWEEN; i--) {
            rounds.get(i).stream().filter(pair -> pair.contains(person)).forEach(partners::addAll);
            partners.remove(person);
        }
        return List.copyOf(partners);
    }

    void keepApart(String person, List<String> others) {
        others.stream()
                .filter(other -> !other.equals(person))
                .forEach(other -> forbidden.add(Set.of(person, other)));
    }

    /** Adds pairs for all who are waiting to those chosen, or returns false and adds none. */
    boolean pairOff(List<String> waiting) {
        if (waiting.isEmpty()) {
            return true;
        }
        String person = Collections.min(waiting, comparingInt(p -> choices(p, waiting).size()));
        for (String partner : choices(person, waiting)) {
            var rest = new ArrayList<>(waiting);
            rest.remove(person);
            rest.remove(partner);
            Set<String> pair = Set.of(person, partner);
            chosen.add(pair);
            if (pairOff(rest)) {
                return true;
            }
            chosen.remove(pair);
        }
        return false;
    }

    List<String> choices(String person, List<String> waiting) {
        return waiting.stream()
                .filter(other -> !other.equals(person))
                .filter(other -> !forbidden.contains(Set.of(person, other)))
                .filter(other -> !chosen.contains(Set.of(person, other)))
                .toList();
    }
}
