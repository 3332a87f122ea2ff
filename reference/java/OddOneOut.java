// One of These Things is not Like the Others: find the two equal words, and name the other.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

public class OddOneOut {
    public static void main(String[] args) throws IOException {
        List<String> lines = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            System.out.println("a" + (i + 1) + ": " + oddPlace(lines.get(i).split(" ")));
        }
    }

    static String oddPlace(String[] words) {
        if (words[1].equals(words[2])) {
            return "first";
        }
        return words[0].equals(words[2]) ? "second" : "third";
    }
}
