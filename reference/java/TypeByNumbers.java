// Type By Numbers: take the digits two at a time, and turn each code into its character.

import java.util.Scanner;

public class TypeByNumbers {
    static final int CODE_LENGTH = 2;

    public static void main(String[] args) {
        System.out.println(decode(new Scanner(System.in).next()));
    }

    static String decode(String digits) {
        var message = new StringBuilder();
        for (int start = 0; start < digits.length(); start += CODE_LENGTH) {
            message.appendCodePoint(Integer.parseInt(digits.substring(start, start + CODE_LENGTH)));
        }
        return message.toString();
    }
}
