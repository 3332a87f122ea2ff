// Squashing Bugs: walk Scripts/, and copy each text file that is over ten days old into old/.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

public class SquashingBugs {
    static final Path SCRIPTS = Path.of("Scripts");
    static final Path BACKUP = Path.of("old");
    static final Duration MAX_AGE = Duration.ofDays(10);

    public static void main(String[] args) throws IOException {
        List<Path> files = oldTextFiles(Instant.now().minus(MAX_AGE));
        for (Path file : files) {
            Files.copy(file, BACKUP.resolve(name(file)));
        }
        report(files);
    }

    static List<Path> oldTextFiles(Instant cutoff) throws IOException {
        try (Stream<Path> found = Files.find(SCRIPTS, Integer.MAX_VALUE,
                (path, attributes) -> isTextFile(path, attributes) && isOld(attributes, cutoff))) {
            return found.toList();
        }
    }

    static boolean isTextFile(Path path, BasicFileAttributes attributes) {
        return attributes.isRegularFile() && name(path).toLowerCase(Locale.ROOT).endsWith(".txt");
    }

    static boolean isOld(BasicFileAttributes attributes, Instant cutoff) {
        return attributes.lastModifiedTime().toInstant().isBefore(cutoff);
    }

    static String name(Path path) {
        return path.getFileName().toString();
    }

    static void report(List<Path> files) {
        files.stream().map(SquashingBugs::name).sorted().forEach(System.out::println);
        System.out.println();
        System.out.println("Total Files: " + files.size());
    }
}
