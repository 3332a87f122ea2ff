// Prints Java's version, whether class data sharing is on, and the path of the real `java`.
// The kit runs this file from source, which succeeds only with a full JDK.

public class Probe {
    public static void main(String[] args) {
        System.out.println(System.getProperty("java.version"));
        System.out.println(System.getProperty("java.vm.info"));
        System.out.println(System.getProperty("java.home") + "/bin/java");
    }
}
