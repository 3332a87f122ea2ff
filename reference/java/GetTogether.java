// Let's Get Together: read no more than the first line of each text file, and end each in CRLF.

import static java.util.Comparator.comparing;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

public class GetTogether {
    public static void main(String[] args) throws IOException {
        var gathered = new StringBuilder();
        for (Path file : textFiles(Path.of("Scripts"))) {
            firstLine(file).ifPresent(line -> gathered.append(line).append("\r\n"));
        }
        Files.writeString(Path.of("Temp", "Newfile.txt"), gathered);
    }

    static List<Path> textFiles(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries
                    .filter(Files::isRegularFile)
                    .filter(file -> lowerCasedName(file).endsWith(".txt"))
                    .sorted(comparing(GetTogether::lowerCasedName))
                    .toList();
        }
    }

    static String lowerCasedName(Path file) {
        return file.getFileName().toString().toLowerCase(Locale.ROOT);
    }

    static Optional<String> firstLine(Path file) throws IOException {
        try (BufferedReader reader = Files.newBufferedReader(file)) {
            return reader.lines().findFirst();
        }
    }
}
