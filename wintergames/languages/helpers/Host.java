// The warm host for Java. Each case gets a new class loader, so the program's statics start afresh.

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.regex.Pattern;

public class Host {
    // These change the whole JVM, or act only when it ends.
    static final Pattern NEEDS_OWN_JVM = Pattern.compile(
            "addShutdownHook|setDefaultUncaughtExceptionHandler|java/util/logging|java/security/Security");
    static final Map<Path, Boolean> FITS = new HashMap<>();

    public static void main(String[] args) throws Exception {
        var requests = new BufferedReader(new FileReader("/dev/fd/" + args[0]));
        var replies = new FileOutputStream(FileDescriptor.out);
        var locale = Locale.getDefault();
        var zone = TimeZone.getDefault();
        var properties = System.getProperties();
        replies.write((args[1] + "0\n").getBytes());
        for (String line; (line = requests.readLine()) != null; ) {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
            System.setProperties((Properties) properties.clone());
            openStandardStreams();
            char status = run(Path.of(line));
            if (Thread.activeCount() > 1 || !FileDescriptor.in.valid() || !FileDescriptor.err.valid()) {
                Runtime.getRuntime().halt(0);
            }
            replies.write((args[1] + status + "\n").getBytes());
        }
    }

    static char run(Path folder) throws Exception {
        if (!fits(folder)) {
            return '?';
        }
        var path = new URL[] {folder.toUri().toURL()};
        try (var loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            var name = Files.readString(folder.resolve("main-class"));
            Method main = Class.forName(name, false, loader).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                return '?';
            }
            main.setAccessible(true);
            var status = new char[] {'1'};
            var thread = new Thread(() -> {
                try {
                    main.invoke(null, (Object) new String[0]);
                    status[0] = '0';
                } catch (ReflectiveOperationException crash) {
                    crash.printStackTrace();
                }
            }, "main");
            thread.setContextClassLoader(loader);
            thread.start();
            thread.join();
            return status[0];
        } catch (NoSuchMethodException newerKindOfMain) {
            return '?';
        }
    }

    static boolean fits(Path folder) throws IOException {
        if (!FITS.containsKey(folder)) {
            var classes = new StringBuilder();
            try (var paths = Files.walk(folder)) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    classes.append(Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
            FITS.put(folder, !NEEDS_OWN_JVM.matcher(classes).find());
        }
        return FITS.get(folder);
    }

    // New buffers over the same descriptors, which the program's close() leaves open.
    static void openStandardStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        System.setOut(printer(FileDescriptor.out));
        System.setErr(printer(FileDescriptor.err));
    }

    static PrintStream printer(FileDescriptor descriptor) {
        var stream = new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(stream), true);
    }
}
