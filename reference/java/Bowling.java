// Bowling: turn the marks into pins. A strike or a spare then scores three balls in a row.

import java.util.List;
import java.util.Scanner;

public class Bowling {
    static final int FRAMES = 10;
    static final int ALL_PINS = 10;

    public static void main(String[] args) {
        List<String> marks = new Scanner(System.in).tokens().toList();
        System.out.println(score(pins(marks)));
    }

    static int[] pins(List<String> marks) {
        var pins = new int[marks.size()];
        for (int ball = 0; ball < pins.length; ball++) {
            pins[ball] = switch (marks.get(ball)) {
                case "X" -> ALL_PINS;
                case "/" -> ALL_PINS - pins[ball - 1];
                default -> Integer.parseInt(marks.get(ball));
            };
        }
        return pins;
    }

    static int score(int[] pins) {
        int score = 0;
        int ball = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            int twoBalls = pins[ball] + pins[ball + 1];
            boolean strike = pins[ball] == ALL_PINS;
            boolean spare = !strike && twoBalls == ALL_PINS;
            score += strike || spare ? twoBalls + pins[ball + 2] : twoBalls;
            ball += strike ? 1 : 2;
        }
        return score;
    }
}
