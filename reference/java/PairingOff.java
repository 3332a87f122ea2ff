// Pairing Off: n cards of one rank make n(n - 1)/2 pairs.

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class PairingOff {
    public static void main(String[] args) {
        List<String> hand = new Scanner(System.in).tokens().toList();
        System.out.println(pairs(hand));
    }

    static long pairs(List<String> hand) {
        Map<Character, Long> cardsPerRank =
                hand.stream().collect(groupingBy(PairingOff::rank, counting()));
        return cardsPerRank.values().stream().mapToLong(n -> n * (n - 1) / 2).sum();
    }

    static char rank(String card) {
        return card.charAt(1);
    }
}
