// Simon Says "Multiply By 4": follow the steps. No result is near enough to a rounding tie for the
// error of a double to matter.

import java.util.Locale;
import java.util.Scanner;

public class SimonSays {
    public static void main(String[] args) {
        int number = new Scanner(System.in).nextInt();
        System.out.printf(Locale.ROOT, "%.2f%n", doAsSimonSays(number));
    }

    static double doAsSimonSays(int number) {
        int quotient = number * 2 / 30;
        return Math.sqrt(Math.pow(quotient, 5) * 4) / 45;
    }
}
