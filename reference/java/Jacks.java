// Jacks: a round takes as many pick-ups as the jacks divided by the handful, rounded up.

import java.util.Scanner;

public class Jacks {
    public static void main(String[] args) {
        int jacks = new Scanner(System.in).nextInt();
        int pickUps = 0;
        for (int handful = 1; handful <= jacks; handful++) {
            pickUps += (jacks + handful - 1) / handful;
        }
        System.out.println("Total jacks: " + jacks * jacks);
        System.out.println("Total pick-ups: " + pickUps);
    }
}
