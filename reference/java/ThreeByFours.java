// Three by Fours: work back from the product. Try 4, 44, 444... until the multiplier divides one.

import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Scanner;
import java.util.stream.Stream;

public class ThreeByFours {
    public static void main(String[] args) {
        var input = new Scanner(System.in);
        BigInteger multiplier = input.nextBigInteger();
        BigInteger digit = input.nextBigInteger();
        // There are only as many remainders as the multiplier, so longer products repeat them.
        String answer = Stream.iterate(digit, product -> product.multiply(TEN).add(digit))
                .limit(multiplier.intValue())
                .filter(product -> product.mod(multiplier).equals(ZERO))
                .findFirst()
                .map(product -> product.divide(multiplier).toString())
                .orElse("No number");
        System.out.println(answer);
    }
}
