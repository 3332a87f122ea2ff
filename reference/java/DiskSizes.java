// Sizing up the Disks: divide with BigDecimal, which rounds half up on the exact value.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class DiskSizes {
    static final long GIGABYTE = 1L << 30;
    static final String FIXED_DISK = "3";

    public static void main(String[] args) throws IOException {
        System.out.println("ComputerName,Drive,SizeGB,FreeGB,PercentFree");
        for (String computer : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
            Path reply = Path.of("computers", computer, "disks.csv");
            if (Files.exists(reply)) {
                Files.readAllLines(reply).stream()
                        .skip(1)
                        .map(line -> line.split(","))
                        .filter(disk -> disk[1].equals(FIXED_DISK))
                        .forEach(disk -> System.out.println(row(computer, disk)));
            } else {
                Files.write(Path.of("Errors.txt"), List.of(computer), CREATE, APPEND);
            }
        }
    }

    static String row(String computer, String[] disk) {
        String drive = disk[0];
        long size = Long.parseLong(disk[2]);
        long free = Long.parseLong(disk[3]);
        return String.join(",", computer, drive,
                divide(size, GIGABYTE), divide(free, GIGABYTE), divide(100 * free, size));
    }

    static String divide(long dividend, long divisor) {
        return BigDecimal.valueOf(dividend)
                .divide(BigDecimal.valueOf(divisor), 2, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
