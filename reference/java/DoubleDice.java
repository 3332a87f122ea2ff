// Double Dice: turn each value into a face first and add afterwards, so that nothing overflows.

import java.util.Scanner;
import java.util.StringJoiner;

public class DoubleDice {
    static final int FACES = 6;

    public static void main(String[] args) {
        var input = new Scanner(System.in);
        int throwCount = input.nextInt();
        var sums = new StringJoiner(" ");
        for (int i = 0; i < throwCount; i++) {
            int sum = face(input.nextInt()) + face(input.nextInt());
            sums.add(Integer.toString(sum));
        }
        System.out.println(sums);
    }

    static int face(int value) {
        return value % FACES + 1;
    }
}
