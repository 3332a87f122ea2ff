// Instant (Runoff) Winner: keep a pile of ballots for each candidate. When one is removed, only
// that pile is counted again.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

public class InstantRunoff {
    record Winner(String name, int votes, int ballotsCounting) {
        BigDecimal share() {
            return BigDecimal.valueOf(100L * votes)
                    .divide(BigDecimal.valueOf(ballotsCounting), 2, RoundingMode.HALF_UP);
        }
    }

    /** A ballot on the pile is an iterator over the choices that it has not used yet. */
    record Candidate(String name, List<Iterator<String>> pile) {
        int votes() {
            return pile.size();
        }
    }

    static class Race {
        // String order is code point order here, since Latin letters fit in one char.
        private static final Comparator<Candidate> BEST_FIRST =
                comparingInt(Candidate::votes).reversed().thenComparing(Candidate::name);

        private final Map<String, Candidate> running = new HashMap<>();
        private final NavigableSet<Candidate> standings = new TreeSet<>(BEST_FIRST);
        private int ballotsCounting;

        Race(List<List<String>> ballots) {
            ballots.stream().flatMap(List::stream).distinct()
                    .forEach(name -> running.put(name, new Candidate(name, new ArrayList<>())));
            standings.addAll(running.values());
            ballots.forEach(ballot -> count(ballot.iterator()));
        }

        Winner runOff() {
            while (2 * standings.first().votes() <= ballotsCounting) {
                Candidate loser = standings.pollLast();
                running.remove(loser.name());
                ballotsCounting -= loser.votes();
                loser.pile().forEach(this::count);
            }
            Candidate leader = standings.first();
            return new Winner(leader.name(), leader.votes(), ballotsCounting);
        }

        private void count(Iterator<String> ballot) {
            while (ballot.hasNext()) {
                Candidate choice = running.get(ballot.next());
                if (choice != null) {
                    // A sorted set does not notice when one of its members changes.
                    standings.remove(choice);
                    choice.pile().add(ballot);
                    standings.add(choice);
                    ballotsCounting++;
                    return;
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        List<List<String>> ballots = new String(System.in.readAllBytes(), UTF_8).lines()
                .map(line -> List.of(line.split(",")))
                .toList();
        Winner winner = new Race(ballots).runOff();
        System.out.println(
                "The winner is " + winner.name() + " with " + winner.share() + "% of the vote.");
    }
}
