// Card Names: the quotient by 13 is the suit, and the remainder is the rank.

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

public class CardNames {
    static final List<String> SUITS = List.of("Clubs", "Spades", "Diamonds", "Hearts");
    static final List<String> RANKS =
            List.of("2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace");

    public static void main(String[] args) {
        var input = new Scanner(System.in);
        int count = input.nextInt();
        IntStream values = input.tokens().limit(count).mapToInt(Integer::parseInt);
        System.out.println(values.mapToObj(CardNames::cardName).collect(joining(" ")));
    }

    static String cardName(int value) {
        return RANKS.get(value % RANKS.size()) + "-of-" + SUITS.get(value / RANKS.size());
    }
}
