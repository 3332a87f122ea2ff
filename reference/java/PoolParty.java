// Pool Party: a flat pool is a sloped one with equal ends. Halving last keeps the litres whole.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

public class PoolParty {
    static final long LITRES_PER_CUBIC_METRE = 1000;

    // The possessive quantifier keeps a long cell from overflowing the stack.
    static final Pattern CELL = Pattern.compile("\"((?:[^\"]|\"\")*+)\"|[^,]+");

    enum Column {
        ID, CUSTOMER, LENGTH, WIDTH, DEPTH, SLOPE, SLOPE_START, SLOPE_END;

        String text(List<String> row) {
            return row.get(ordinal());
        }

        int metres(List<String> row) {
            return Integer.parseInt(text(row));
        }
    }

    record Pool(String customer, int length, int width, int startDepth, int endDepth) {
        static Pool parse(String line) {
            List<String> row = cells(line);
            boolean sloped = Column.SLOPE.text(row).equals("Yes");
            return new Pool(
                    Column.CUSTOMER.text(row),
                    Column.LENGTH.metres(row),
                    Column.WIDTH.metres(row),
                    (sloped ? Column.SLOPE_START : Column.DEPTH).metres(row),
                    (sloped ? Column.SLOPE_END : Column.DEPTH).metres(row));
        }

        long litres() {
            return LITRES_PER_CUBIC_METRE * length * width * (startDepth + endDepth) / 2;
        }
    }

    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), UTF_8);
        List<Pool> pools = input.lines().skip(1).map(Pool::parse).toList();
        System.out.println(pools.stream().map(PoolParty::report).collect(joining("\n\n")));
    }

    static List<String> cells(String line) {
        return CELL.matcher(line).results()
                .map(cell -> cell.group(1) == null
                        ? cell.group()
                        : cell.group(1).replace("\"\"", "\""))
                .toList();
    }

    static String report(Pool pool) {
        return "Name: " + pool.customer() + "\nVolume in Liters: " + pool.litres();
    }
}
