// Compiles many programs in one JVM, each on its own and whatever its file is called.
// Arguments: javac's flags as one string, then pairs of a source and a folder to build it into.
// Given only a descriptor and a marker, it is a compile server, and reads such arguments from files.

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

public class Builder {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    public static void main(String[] args) throws IOException {
        try (var files = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
            if (args.length == 2) {
                serve(args[0], args[1], files);
            } else {
                buildAll(args, files);
            }
        }
    }

    static void serve(String descriptor, String marker, StandardJavaFileManager files)
            throws IOException {
        var requests = new BufferedReader(new FileReader("/dev/fd/" + descriptor));
        System.out.println(marker + "0");
        for (String request; (request = requests.readLine()) != null; ) {
            buildAll(Files.readString(Path.of(request)).split("\0"), files);
            System.out.println(marker + "0");
        }
    }

    static void buildAll(String[] args, StandardJavaFileManager files) throws IOException {
        var flags = List.of(args[0].split(" "));
        for (int i = 1; i < args.length; i += 2) {
            build(Path.of(args[i]), Path.of(args[i + 1]), flags, files);
        }
    }

    static void build(Path source, Path folder, List<String> flags, StandardJavaFileManager files)
            throws IOException {
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
        var problems = new DiagnosticCollector<JavaFileObject>();
        var task = (JavacTask) JAVAC.getTask(
                null, files, problems, flags, null, List.of(anyName(source)));
        Optional<String> mainClass = mainClass(task.parse().iterator().next());
        if (errors(problems).isEmpty()) {
            task.generate();
        }
        var errors = errors(problems);
        if (!errors.isEmpty()) {
            Files.write(folder.resolve("messages.txt"), errors);
        } else if (mainClass.isEmpty()) {
            Files.writeString(folder.resolve("messages.txt"), source + ": no class has a main method");
        } else {
            Files.writeString(folder.resolve("main-class"), mainClass.get());
        }
    }

    static List<String> errors(DiagnosticCollector<JavaFileObject> problems) {
        return problems.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .toList();
    }

    static JavaFileObject anyName(Path source) {
        return new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }

            @Override
            public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
                return new String(Files.readAllBytes(source), StandardCharsets.UTF_8);
            }
        };
    }

    static Optional<String> mainClass(CompilationUnitTree unit) {
        var prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        return unit.getTypeDecls().stream()
                .filter(tree -> tree instanceof ClassTree type && hasMain(type))
                .map(tree -> prefix + ((ClassTree) tree).getSimpleName())
                .findFirst();
    }

    static boolean hasMain(ClassTree type) {
        return type.getMembers().stream().anyMatch(
                member -> member instanceof MethodTree m && m.getName().contentEquals("main"));
    }
}
