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
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

public class Host {
    // These change the whole JVM, or act only when it ends.
    static final List<String> NEEDS_OWN_JVM = List.of(
            "addShutdownHook", "setDefaultUncaughtExceptionHandler", "java/util/logging",
            "java/security/Security");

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
        try (var paths = Files.walk(folder)) {
            for (Path file : paths.filter(path -> path.toString().endsWith(".class")).toList()) {
                var code = Files.readString(file, StandardCharsets.ISO_8859_1);
                if (NEEDS_OWN_JVM.stream().anyMatch(code::contains)) {
                    return false;
                }
            }
        }
        return true;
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
