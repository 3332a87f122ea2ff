// Blackjack! The player draws until staying or reaching 21; then the dealer draws to catch up.

import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Blackjack {
    static final int LIMIT = 21;
    static final List<String> SUITS = List.of("Clubs", "Diamonds", "Hearts", "Spades");
    static final List<String> RANKS = List.of(
            "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
            "Jack", "Queen", "King");

    enum Choice { STAY, HIT, LEAVE }

    record Card(String rank, String suit) {
        int points() {
            return switch (rank) {
                case "Ace" -> 11;
                case "Jack", "Queen", "King" -> 10;
                default -> RANKS.indexOf(rank) + 1;
            };
        }

        @Override
        public String toString() {
            return rank + " of " + suit;
        }
    }

    public static void main(String[] args) {
        int hands = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        var keyboard = new Scanner(System.in);
        var random = new SecureRandom();
        boolean playing = true;
        for (int hand = 0; hand < hands && playing; hand++) {
            playing = playHand(shuffledDeck(random), keyboard);
            System.out.println();
        }
    }

    static Deque<Card> shuffledDeck(Random random) {
        var cards = new ArrayList<Card>();
        for (String suit : SUITS) {
            for (String rank : RANKS) {
                cards.add(new Card(rank, suit));
            }
        }
        Collections.shuffle(cards, random);
        return new ArrayDeque<>(cards);
    }

    /** Returns false if the player leaves in the middle of the hand. */
    static boolean playHand(Deque<Card> deck, Scanner keyboard) {
        List<Card> player = List.of(deck.pop(), deck.pop());
        List<Card> dealer = List.of(deck.pop(), deck.pop());
        show("Your cards:", player);
        show("Dealer's cards:", dealer.subList(0, 1));

        int playerTotal = total(player);
        while (playerTotal < LIMIT) {
            switch (ask(keyboard)) {
                case HIT -> playerTotal += drawFaceUp(deck).points();
                case STAY -> {
                    System.out.println("You have " + playerTotal + ".");
                    playDealer(dealer, deck, playerTotal);
                    return true;
                }
                case LEAVE -> {
                    return false;
                }
            }
        }
        System.out.println(playerTotal == LIMIT ? "21! You win." : "Over 21. Sorry, you lose.");
        return true;
    }

    static void playDealer(List<Card> dealer, Deque<Card> deck, int playerTotal) {
        show("Dealer's cards:", dealer);
        int dealerTotal = total(dealer);
        while (dealerTotal < playerTotal) {
            dealerTotal += drawFaceUp(deck).points();
        }
        String verdict = dealerTotal > LIMIT ? "You win." : "Sorry, you lose.";
        System.out.println("The dealer has " + dealerTotal + ". " + verdict);
    }

    static Choice ask(Scanner keyboard) {
        while (true) {
            System.out.print("Stay (s) or hit (h)? ");
            if (!keyboard.hasNextLine()) {
                return Choice.LEAVE;
            }
            String answer = keyboard.nextLine().strip();
            if (answer.equalsIgnoreCase("s")) {
                return Choice.STAY;
            }
            if (answer.equalsIgnoreCase("h")) {
                return Choice.HIT;
            }
        }
    }

    static int total(List<Card> cards) {
        return cards.stream().mapToInt(Card::points).sum();
    }

    static Card drawFaceUp(Deque<Card> deck) {
        Card card = deck.pop();
        System.out.println(card);
        return card;
    }

    static void show(String heading, List<Card> cards) {
        System.out.println(heading);
        cards.forEach(System.out::println);
    }
}
