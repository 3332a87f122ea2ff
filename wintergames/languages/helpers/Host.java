// The warm host for Java. Each case gets a new class loader, so the program's statics start afresh.
// execution/host.py describes the requests and the replies.

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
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
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TimeZone;

public class Host {
    // A class that mentions one of these may change the whole JVM, or act when it ends.
    static final List<String> NEEDS_OWN_JVM = List.of(
            "addShutdownHook", "deleteOnExit", "setDefaultUncaughtExceptionHandler", "ThreadGroup",
            "setSecurityManager", "setAccessible", "ZoneRulesProvider", "\6intern", "sun/misc/",
            "java/io/Console", "java/lang/IO", "java/lang/management/", "java/net/", "java/security/Security",
            "java/sql/DriverManager", "java/util/logging/", "java/util/prefs/", "javax/");

    // The kit names a build's folder after its content, so a changed program has another path.
    static final Map<Path, Program> PROGRAMS = new HashMap<>();

    // A built program, with the bytes of each class under a name such as `Main.class`.
    record Program(URL folder, String mainClass, Map<String, byte[]> classes, boolean canShareJvm) {
        static Program read(Path folder) throws IOException {
            var classes = new HashMap<String, byte[]>();
            boolean canShareJvm = true;
            try (var paths = Files.walk(folder)) {
                for (Path file : paths.filter(path -> path.toString().endsWith(".class")).toList()) {
                    byte[] code = Files.readAllBytes(file);
                    classes.put(folder.relativize(file).toString().replace(File.separatorChar, '.'), code);
                    var names = new String(code, StandardCharsets.ISO_8859_1).replace("javax/xml/", "");
                    canShareJvm &= NEEDS_OWN_JVM.stream().noneMatch(names::contains);
                }
            }
            var mainClass = Files.readString(folder.resolve("main-class"));
            return new Program(folder.toUri().toURL(), mainClass, classes, canShareJvm);
        }

        URLClassLoader newLoader() {
            return new URLClassLoader(new URL[] {folder}, ClassLoader.getPlatformClassLoader()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    byte[] code = classes.get(name + ".class");
                    if (code == null) {
                        throw new ClassNotFoundException(name);
                    }
                    return defineClass(name, code, 0, code.length, new CodeSource(folder, (CodeSigner[]) null));
                }
            };
        }
    }

    public static void main(String[] args) throws Exception {
        var requests = new BufferedReader(new FileReader(args[0].matches("\\d+") ? "/dev/fd/" + args[0] : args[0]));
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
            boolean streamsOpen = FileDescriptor.in.valid() && FileDescriptor.err.valid();
            if (Thread.activeCount() > 1 || !streamsOpen || changedSetting(properties)) {
                Runtime.getRuntime().halt(0);
            }
            replies.write((args[1] + status + "\n").getBytes());
        }
    }

    // Runs the program that is built in `folder`, and returns the status character for the reply.
    static char run(Path folder) throws Exception {
        if (!PROGRAMS.containsKey(folder)) {
            PROGRAMS.put(folder, Program.read(folder));
        }
        var program = PROGRAMS.get(folder);
        if (!program.canShareJvm()) {
            return '?';
        }
        try (var loader = program.newLoader()) {
            Method main = Class.forName(program.mainClass(), false, loader).getMethod("main", String[].class);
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

    // Returns whether the program changed a JDK property, which is one with a dotted name.
    // The JDK reads many of them only once, so restoring them would not undo the change.
    static boolean changedSetting(Properties before) {
        return System.getProperties().entrySet().stream().anyMatch(property ->
                property.getKey().toString().contains(".")
                        && !Objects.equals(property.getValue(), before.get(property.getKey())));
    }

    // Gives the next case new standard streams. Closing them leaves the descriptors open.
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
