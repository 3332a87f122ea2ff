// Prime Time: the sieve of Eratosthenes.

import static java.util.stream.Collectors.joining;

import java.util.Scanner;
import java.util.stream.IntStream;

public class PrimeTime {
    public static void main(String[] args) {
        int limit = new Scanner(System.in).nextInt();
        System.out.print(primesUpTo(limit).mapToObj(prime -> prime + "\n").collect(joining()));
    }

    static IntStream primesUpTo(int limit) {
        var composite = new boolean[limit + 1];
        for (int factor = 2; factor * factor <= limit; factor++) {
            if (!composite[factor]) {
                // Smaller multiples have a smaller factor, so they are crossed out already.
                for (int multiple = factor * factor; multiple <= limit; multiple += factor) {
                    composite[multiple] = true;
                }
            }
        }
        return IntStream.rangeClosed(2, limit).filter(number -> !composite[number]);
    }
}
