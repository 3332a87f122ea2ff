// Covering Your Assets: read each file into a map of its own, since the two may share keys.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

public class AssetReport {
    static final long GIGABYTE = 1L << 30;

    public static void main(String[] args) throws IOException {
        System.out.println("ComputerName,Model,Manufacturer,LogicalProcs,PhysicalRAM,BIOSSerial");
        for (String server : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
            Path system = Path.of("computers", server, "system.txt");
            Path bios = Path.of("computers", server, "bios.txt");
            if (Files.exists(system) && Files.exists(bios)) {
                System.out.println(row(server, readValues(system), readValues(bios)));
            } else {
                Files.write(Path.of("Errors.txt"), List.of(server), CREATE, APPEND);
            }
        }
    }

    static Map<String, String> readValues(Path file) throws IOException {
        var values = new HashMap<String, String>();
        for (String line : Files.readAllLines(file)) {
            String[] parts = line.split(":", 2);
            values.put(parts[0].trim(), parts[1].trim());
        }
        return values;
    }

    static String row(String server, Map<String, String> system, Map<String, String> bios) {
        long bytes = Long.parseLong(system.get("TotalPhysicalMemory"));
        long gigabytes = (bytes + GIGABYTE / 2) / GIGABYTE;
        Stream<String> fields = Stream.of(
                server,
                system.get("Model"),
                system.get("Manufacturer"),
                system.get("NumberOfLogicalProcessors"),
                Long.toString(gigabytes),
                bios.get("SerialNumber"));
        return fields.map(AssetReport::quoteIfNeeded).collect(joining(","));
    }

    static String quoteIfNeeded(String field) {
        if (field.contains(",") || field.contains("\"")) {
            return '"' + field.replace("\"", "\"\"") + '"';
        }
        return field;
    }
}
