// Coffee Break: skip the office lines, and sum the orders by drink.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import java.io.IOException;
import java.util.List;
import java.util.Map;

public class CoffeeBreak {
    static final List<String> DRINKS = List.of("Espresso", "Latte", "Cappuccino");

    record Order(String drink, long count) {
        static Order parse(String line) {
            String[] words = line.split(" ");
            return new Order(words[0], Long.parseLong(words[1]));
        }
    }

    public static void main(String[] args) throws IOException {
        Map<String, Long> totals = new String(System.in.readAllBytes(), UTF_8).lines()
                .filter(line -> !line.startsWith("Office"))
                .map(Order::parse)
                .collect(groupingBy(Order::drink, summingLong(Order::count)));
        for (String drink : DRINKS) {
            System.out.println(drink + ": " + totals.getOrDefault(drink, 0L));
        }
    }
}
