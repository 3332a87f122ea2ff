// Skating on Thin Ice: sort by average. The sort is stable, so the earlier of equals stays ahead.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingDouble;

import java.io.IOException;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;

public class Skating {
    static final List<String> MEDALS = List.of("Gold", "Silver", "Bronze");

    record Skater(String name, IntSummaryStatistics scores) {
        static Skater parse(String line) {
            String[] cells = line.split(",");
            return new Skater(
                    cells[0],
                    Arrays.stream(cells).skip(1).mapToInt(Integer::parseInt).summaryStatistics());
        }

        double average() {
            double kept = scores.getSum() - scores.getMax() - scores.getMin();
            return kept / (scores.getCount() - 2);
        }
    }

    public static void main(String[] args) throws IOException {
        List<Skater> ranking = new String(System.in.readAllBytes(), UTF_8).lines()
                .map(Skater::parse)
                .sorted(comparingDouble(Skater::average).reversed())
                .toList();
        for (int place = 0; place < MEDALS.size(); place++) {
            award(MEDALS.get(place), ranking.get(place));
        }
    }

    static void award(String medal, Skater skater) {
        System.out.printf(
                Locale.ROOT, "%s medal: %s, %.1f%n", medal, skater.name(), skater.average());
    }
}
