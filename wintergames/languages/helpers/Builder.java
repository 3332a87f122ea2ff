// Compiles many programs in one JVM, each with the source files that it uses, under any file name.
// Its argument is a file that holds javac's flags as one string, then pairs of a source and a folder
// to build it into, all separated by NULs. As a compile server, it is given such files one by one.

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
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
                buildAll(args[0], files);
            }
        }
    }

    static void serve(String source, String marker, StandardJavaFileManager files)
            throws IOException {
        var requests = new BufferedReader(new FileReader(source.matches("\\d+") ? "/dev/fd/" + source : source));
        System.out.println(marker + "0");
        for (String request; (request = requests.readLine()) != null; ) {
            buildAll(request, files);
            System.out.println(marker + "0");
        }
    }

    static void buildAll(String request, StandardJavaFileManager files) throws IOException {
        var args = Files.readString(Path.of(request)).split("\0");
        var flags = List.of(args[0].split(" "));
        for (int i = 1; i < args.length; i += 2) {
            build(Path.of(args[i]), Path.of(args[i + 1]), flags, files);
        }
    }

    // Builds `source` into `folder`, or writes its errors to messages.txt there.
    static void build(Path source, Path folder, List<String> flags, StandardJavaFileManager files)
            throws IOException {
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
        var errors = compile(source, folder, flags, new Neighbours(files, source));
        // A broken `List.java` beside it must not spoil a program that means `java.util.List`.
        if (!errors.isEmpty() && !compile(source, folder, flags, files).isEmpty()) {
            Files.write(folder.resolve("messages.txt"), errors);
        }
    }

    // Compiles `source` and returns the errors. On success, `folder` has the classes and `main-class`.
    static List<String> compile(Path source, Path folder, List<String> flags, JavaFileManager files)
            throws IOException {
        var problems = new DiagnosticCollector<JavaFileObject>();
        var sources = List.of(new Source(source, null));
        var task = (JavacTask) JAVAC.getTask(null, files, problems, flags, null, sources);
        var unit = task.parse().iterator().next();
        if (files instanceof Neighbours neighbours && unit.getPackageName() != null) {
            neighbours.setPackage(unit.getPackageName().toString());
        }
        if (errors(problems).isEmpty()) {
            task.analyze();
        }
        if (!errors(problems).isEmpty()) {
            return errors(problems);
        }
        var mainClass = mainClass(task, unit, stem(source));
        if (mainClass.isEmpty()) {
            return List.of(source + ": no class has a main method: public static void main(String[] args)");
        }
        task.generate();
        if (errors(problems).isEmpty()) {
            Files.writeString(folder.resolve("main-class"), mainClass.get());
        }
        return errors(problems);
    }

    static List<String> errors(DiagnosticCollector<JavaFileObject> problems) {
        return problems.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .toList();
    }

    static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    // Picks a class with a main method: the one named as the file, else the public one, else the first.
    static Optional<String> mainClass(JavacTask task, CompilationUnitTree unit, String stem) {
        var types = new ArrayList<TypeElement>();
        for (var tree : unit.getTypeDecls()) {
            if (Trees.instance(task).getElement(new TreePath(new TreePath(unit), tree)) instanceof TypeElement type) {
                types.add(type);
            }
        }
        types.sort(Comparator.comparing((TypeElement type) -> !type.getSimpleName().toString().equalsIgnoreCase(stem))
                .thenComparing(type -> !type.getModifiers().contains(Modifier.PUBLIC)));
        for (int i = 0; i < types.size(); i++) {
            var type = types.get(i);
            var methods = ElementFilter.methodsIn(task.getElements().getAllMembers(type));
            if (methods.stream().anyMatch(Builder::isMain)) {
                return Optional.of(task.getElements().getBinaryName(type).toString());
            }
            types.addAll(ElementFilter.typesIn(type.getEnclosedElements()));
        }
        return Optional.empty();
    }

    // Returns whether this Java can start a program at the method. Version 25 accepts more forms.
    static boolean isMain(ExecutableElement method) {
        if (!method.getSimpleName().contentEquals("main") || method.getReturnType().getKind() != TypeKind.VOID) {
            return false;
        }
        var parameters = method.getParameters();
        var modifiers = method.getModifiers();
        boolean takesWords = parameters.size() == 1
                && parameters.get(0).asType().toString().matches(".*java.lang.String(\\[]|\\.\\.\\.)");
        return Runtime.version().feature() >= 25
                ? (takesWords || parameters.isEmpty()) && !modifiers.contains(Modifier.PRIVATE)
                : takesWords && modifiers.containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
    }

    // A source file whose name need not match its class, in UTF-8, UTF-16 or Windows-1252.
    static class Source extends SimpleJavaFileObject {
        final Path file;
        final String className;

        Source(Path file, String className) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.className = className;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            byte[] bytes = Files.readAllBytes(file);
            try {
                var text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
                return text.startsWith("\uFEFF") ? text.substring(1) : text;
            } catch (CharacterCodingException notUtf8) {
                boolean marked = bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE;
                return new String(bytes, marked ? "UTF-16" : "windows-1252");
            }
        }
    }

    // Offers javac the source files beside a program. javac reads only those whose classes are used.
    static class Neighbours extends ForwardingJavaFileManager<JavaFileManager> {
        final Path folder;
        String ownPackage = "";
        Path root;

        Neighbours(JavaFileManager files, Path source) {
            super(files);
            root = folder = source.getParent();
        }

        // Records the program's package, and takes the folder above that package's folders as the root.
        void setPackage(String packageName) {
            ownPackage = packageName;
            if (folder.endsWith(packageName.replace('.', '/'))) {
                for (var part : packageName.split("\\.")) {
                    root = root.getParent();
                }
            }
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            if (location != StandardLocation.CLASS_PATH) {
                return super.list(location, packageName, kinds, recurse);
            }
            var place = packageName.equals(ownPackage) ? folder : root.resolve(packageName.replace('.', '/'));
            var prefix = packageName.isEmpty() ? "" : packageName + ".";
            var found = new ArrayList<JavaFileObject>();
            File[] files = place.toFile().listFiles(file -> file.getName().endsWith(".java"));
            for (File file : files == null ? new File[0] : files) {
                found.add(new Source(file.toPath(), prefix + stem(file.toPath())));
            }
            return found;
        }

        @Override
        public String inferBinaryName(Location location, JavaFileObject file) {
            return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
        }
    }
}
