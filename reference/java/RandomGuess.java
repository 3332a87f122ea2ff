// Random Guess: answer guesses until one hits. A typo is no guess, and end of input ends the play.

import java.security.SecureRandom;
import java.util.OptionalInt;
import java.util.Scanner;

public class RandomGuess {
    static final int HIGHEST = 50;

    public static void main(String[] args) {
        int games = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        var keyboard = new Scanner(System.in);
        var random = new SecureRandom();
        boolean playing = true;
        for (int game = 0; game < games && playing; game++) {
            playing = playGame(1 + random.nextInt(HIGHEST), keyboard);
        }
    }

    /** Returns false if the player leaves in the middle of the game. */
    static boolean playGame(int secret, Scanner keyboard) {
        for (int guesses = 1; ; guesses++) {
            OptionalInt guess = askForGuess(keyboard);
            if (guess.isEmpty()) {
                System.out.println();
                return false;
            }
            if (guess.getAsInt() == secret) {
                System.out.println("Random Number: " + secret);
                System.out.println("Number of Guesses: " + guesses);
                return true;
            }
            System.out.println(guess.getAsInt() > secret ? "Too high" : "Too low");
        }
    }

    static OptionalInt askForGuess(Scanner keyboard) {
        while (true) {
            System.out.print("Your guess: ");
            if (!keyboard.hasNextLine()) {
                return OptionalInt.empty();
            }
            String typed = keyboard.nextLine().strip();
            if (isGuess(typed)) {
                return OptionalInt.of(Integer.parseInt(typed));
            }
            System.out.println("Please type a whole number from 1 to " + HIGHEST + ".");
        }
    }

    static boolean isGuess(String typed) {
        return typed.matches("0*[1-9][0-9]?") && Integer.parseInt(typed) <= HIGHEST;
    }
}
