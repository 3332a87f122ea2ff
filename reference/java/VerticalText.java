// Typing Really Isn't Our Thing: treat the lines as a grid of code points, and read it by columns.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

public class VerticalText {
    public static void main(String[] args) throws IOException {
        List<int[]> rows = new String(System.in.readAllBytes(), UTF_8).lines()
                .map(line -> line.codePoints().toArray())
                .toList();
        System.out.println(readDownwards(rows));
    }

    static String readDownwards(List<int[]> rows) {
        int width = rows.stream().mapToInt(row -> row.length).max().orElse(0);
        var message = new StringBuilder();
        for (int column = 0; column < width; column++) {
            for (int[] row : rows) {
                message.appendCodePoint(column < row.length ? row[column] : ' ');
            }
        }
        return message.toString();
    }
}
