// Record Names: a name is a line of text that comes first, or straight after an empty line.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

public class RecordNames {
    public static void main(String[] args) throws IOException {
        String previous = "";
        for (String line : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
            if (previous.isEmpty() && !line.isEmpty()) {
                System.out.println(line);
            }
            previous = line;
        }
    }
}
