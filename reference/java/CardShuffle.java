// Card Shuffle: swap each position in turn with the one that its number picks from the whole deck.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class CardShuffle {
    static final String SUITS = "CDHS";
    static final String RANKS = "A23456789TJQK";

    public static void main(String[] args) {
        long[] numbers = new Scanner(System.in).tokens().mapToLong(Long::parseLong).toArray();
        List<String> deck = newDeck();
        shuffle(deck, numbers);
        System.out.println(String.join(" ", deck));
    }

    static List<String> newDeck() {
        var deck = new ArrayList<String>();
        for (String suit : SUITS.split("")) {
            for (String rank : RANKS.split("")) {
                deck.add(suit + rank);
            }
        }
        return deck;
    }

    static void shuffle(List<String> deck, long[] numbers) {
        for (int i = 0; i < deck.size(); i++) {
            Collections.swap(deck, i, Math.floorMod(numbers[i], deck.size()));
        }
    }
}
