// Run from source, which only a JDK with its compiler can do. Prints the version, whether
// classes are shared, and the real `java`.

public class Probe {
    public static void main(String[] args) {
        System.out.println(System.getProperty("java.version"));
        System.out.println(System.getProperty("java.vm.info"));
        System.out.println(System.getProperty("java.home") + "/bin/java");
    }
}
