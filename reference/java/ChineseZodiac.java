// Chinese Zodiac: count round the cycle from 1900. Unlike %, floorMod works backwards too.

import java.util.List;
import java.util.Scanner;

public class ChineseZodiac {
    static final int YEAR_OF_THE_RAT = 1900;
    static final List<String> ANIMALS = List.of(
            "Rat", "Ox", "Tiger", "Rabbit", "Dragon", "Snake",
            "Horse", "Goat", "Monkey", "Rooster", "Dog", "Pig");

    public static void main(String[] args) {
        var input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int place = Math.floorMod(input.nextInt() - YEAR_OF_THE_RAT, ANIMALS.size());
            System.out.println(ANIMALS.get(place));
        }
    }
}
