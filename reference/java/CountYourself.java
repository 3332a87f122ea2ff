// Count Yourself In: count code points, because String.length() counts an emoji twice.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class CountYourself {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    public static void main(String[] args) throws IOException {
        String source = Files.readString(Path.of(args[0]));
        System.out.println(source.codePoints().filter(CountYourself::counts).count());
    }

    static boolean counts(int character) {
        return character != '\r' && character != '\n' && character != BYTE_ORDER_MARK;
    }
}
