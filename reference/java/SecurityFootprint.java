// Security Footprint: keep both records as maps by path, and compare them over all their paths.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

public class SecurityFootprint {
    static final Path MACHINE = Path.of("machine");

    record Row(String path, long size, Instant modified, String hash) {
        static Row of(Path file) throws IOException, NoSuchAlgorithmException {
            byte[] bytes = Files.readAllBytes(file);
            return new Row(
                    MACHINE.relativize(file).toString().replace(File.separatorChar, '/'),
                    bytes.length,
                    Files.getLastModifiedTime(file).toInstant().truncatedTo(SECONDS),
                    HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
        }

        static Row parse(String line) {
            String[] cells = line.split(",");
            return new Row(cells[0], Long.parseLong(cells[1]), Instant.parse(cells[2]), cells[3]);
        }

        String toCsv() {
            return path + "," + size + "," + modified + "," + hash;
        }
    }

    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        var footprint = new TreeMap<String, Row>();
        for (String folder : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
            List<Path> files = filesUnder(MACHINE.resolve(folder));
            long bytes = 0;
            for (Path file : files) {
                Row row = Row.of(file);
                footprint.put(row.path(), row);
                bytes += row.size();
            }
            System.out.println(folder + ": files " + files.size() + ", bytes " + bytes);
        }

        var csv = new ArrayList<>(List.of("Path,Size,Modified,SHA256"));
        footprint.values().forEach(row -> csv.add(row.toCsv()));
        Files.write(Path.of("footprint.csv"), csv);

        List<String> changes = changes(readBaseline(), footprint);
        changes.forEach(System.out::println);
        System.out.println("Changes: " + changes.size());
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }

    static Map<String, Row> readBaseline() throws IOException {
        Path baseline = Path.of("baseline.csv");
        if (Files.notExists(baseline)) {
            return Map.of();
        }
        return Files.readAllLines(baseline).stream()
                .skip(1)
                .map(Row::parse)
                .collect(toMap(Row::path, row -> row));
    }

    static List<String> changes(Map<String, Row> baseline, Map<String, Row> footprint) {
        var paths = new TreeSet<>(baseline.keySet());
        paths.addAll(footprint.keySet());
        var changes = new ArrayList<String>();
        for (String path : paths) {
            Row before = baseline.get(path);
            Row after = footprint.get(path);
            if (before == null) {
                changes.add("Added: " + path);
            } else if (after == null) {
                changes.add("Removed: " + path);
            } else if (!before.hash().equals(after.hash())) {
                changes.add("Changed: " + path);
            } else if (!before.modified().equals(after.modified())) {
                changes.add("Touched: " + path);
            }
        }
        return changes;
    }
}
