// Locked Shuffle: the in-place Fisher-Yates shuffle. Step i picks from the positions that are not
// locked yet, which are i and those after it.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

public class LockedShuffle {
    public static void main(String[] args) throws IOException {
        List<String> lines = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        String[] items = words(lines.get(0));
        long[] numbers = Arrays.stream(words(lines.get(1))).mapToLong(Long::parseLong).toArray();
        shuffle(items, numbers);
        System.out.println(String.join(" ", items));
    }

    static String[] words(String line) {
        return line.trim().split("\\s+");
    }

    static void shuffle(String[] items, long[] numbers) {
        int n = items.length;
        for (int i = 0; i < n; i++) {
            int j = i + (int) (numbers[i] % (n - i));
            String picked = items[j];
            items[j] = items[i];
            items[i] = picked;
        }
    }
}
