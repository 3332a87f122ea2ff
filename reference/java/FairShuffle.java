// Fair Shuffle: Collections.shuffle is Fisher-Yates. It needs SecureRandom to be fair, because the
// 48 bits of state in a plain Random cannot reach all 52! orders.

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.IntStream;

public class FairShuffle {
    public static void main(String[] args) {
        var input = new Scanner(System.in);
        int size = input.nextInt();
        int count = input.nextInt();

        List<String> numbers = IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
        var random = new SecureRandom();
        for (int i = 0; i < count; i++) {
            System.out.println(String.join(" ", shuffled(numbers, random)));
        }
    }

    static List<String> shuffled(List<String> items, Random random) {
        var order = new ArrayList<>(items);
        Collections.shuffle(order, random);
        return order;
    }
}
