// Keep Going: a pattern says what a number is, since parseLong also takes "+5" and other digits.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

public class KeepGoing {
    public static void main(String[] args) throws IOException {
        List<String> lines = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        List<String> numbers = lines.stream().filter(line -> line.matches("-?[0-9]{1,9}")).toList();
        System.out.println(numbers.stream().mapToLong(Long::parseLong).sum());
        if (numbers.size() < lines.size()) {
            System.out.println("An error has occurred.");
        }
    }
}
