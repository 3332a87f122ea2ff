// Random Hand: five steps of a Fisher-Yates shuffle settle the top five cards, so stop there.

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class RandomHand {
    static final int HAND_SIZE = 5;
    static final String SUITS = "CDHS";
    static final String RANKS = "A23456789TJQK";
    static final List<String> FULL_DECK = Arrays.stream(SUITS.split(""))
            .flatMap(suit -> Arrays.stream(RANKS.split("")).map(rank -> suit + rank))
            .toList();

    public static void main(String[] args) {
        int count = new Scanner(System.in).nextInt();
        var random = new SecureRandom();
        for (int i = 0; i < count; i++) {
            List<String> hand = deal(random);
            System.out.println(String.join(" ", hand) + " " + pairs(hand));
        }
    }

    static List<String> deal(Random random) {
        var deck = new ArrayList<>(FULL_DECK);
        for (int i = 0; i < HAND_SIZE; i++) {
            Collections.swap(deck, i, random.nextInt(i, deck.size()));
        }
        return deck.subList(0, HAND_SIZE);
    }

    static int pairs(List<String> hand) {
        int pairs = 0;
        for (int first = 0; first < hand.size(); first++) {
            for (int second = first + 1; second < hand.size(); second++) {
                if (rank(hand.get(first)) == rank(hand.get(second))) {
                    pairs++;
                }
            }
        }
        return pairs;
    }

    static char rank(String card) {
        return card.charAt(1);
    }
}
