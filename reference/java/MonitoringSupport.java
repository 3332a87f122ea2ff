// Monitoring Support: boil XML down to records of what counts, and let their equals compare it.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

public class MonitoringSupport {
    static final List<String> ITEMS =
            List.of("MonitorCPU", "MonitorRAM", "MonitorDisk", "MonitorNetwork");
    static final String CONFIGURATION = """
            <?xml version="1.0" encoding="utf-8"?>
            <DRSmonitoring xmlns="http://schemas.drsmonitoring.org/metadata/2013/11">
              <Server Name="%s" IPAddress="%s" />
              <Monitoring>
            %s  </Monitoring>
            </DRSmonitoring>
            """;

    /** Only the root names a namespace, so its xmlns is compared like any other attribute. */
    record Xml(String name, Map<String, String> attributes, String text, List<Xml> children) {
        static Xml read(Path file) throws Exception {
            var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
            return of(parser.parse(file.toFile()).getDocumentElement());
        }

        static Xml of(Element element) {
            var attributes = new HashMap<String, String>();
            for (int i = 0; i < element.getAttributes().getLength(); i++) {
                Node attribute = element.getAttributes().item(i);
                attributes.put(attribute.getNodeName(), attribute.getNodeValue());
            }
            var children = new ArrayList<Xml>();
            for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
                if (node instanceof Element child) {
                    children.add(of(child));
                }
            }
            String text = children.isEmpty() ? element.getTextContent().trim() : "";
            return new Xml(element.getTagName(), attributes, text, children);
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println("Server,Registry,Config");
        for (String line : new String(System.in.readAllBytes(), UTF_8).lines().skip(1).toList()) {
            String[] cells = line.split(",", -1);
            String name = cells[0];
            Path local = Path.of("monitoringfiles", name + ".xml");
            write(local, configuration(cells));

            Path server = Path.of("servers", name);
            if (Files.isDirectory(server)) {
                System.out.println(name + "," + setRegistry(server) + "," + install(local, server));
            } else {
                System.out.println(name + ",unreachable,unreachable");
            }
        }
    }

    static String configuration(String[] cells) {
        var items = new StringBuilder();
        for (int i = 0; i < ITEMS.size(); i++) {
            String cell = cells[2 + i];
            if (!cell.isEmpty()) {
                String value = cell.equals("TRUE") ? "True" : "False";
                items.append("    <%s>%s</%s>\n".formatted(ITEMS.get(i), value, ITEMS.get(i)));
            }
        }
        return CONFIGURATION.formatted(cells[0], cells[1], items);
    }

    static String setRegistry(Path server) throws IOException {
        Path key = server.resolve("registry/DRSmonitoring");
        Path value = key.resolve("Monitoring");
        if (Files.exists(value) && Files.readAllLines(value).equals(List.of("1"))) {
            return "correct";
        }
        String report = Files.exists(key) ? "corrected" : "created";
        write(value, "1\n");
        return report;
    }

    static String install(Path local, Path server) throws Exception {
        Path remote = server.resolve("drsmonitoring/DRSconfig.xml");
        boolean existed = Files.exists(remote);
        if (existed && Xml.read(remote).equals(Xml.read(local))) {
            return "unchanged";
        }
        write(remote, Files.readString(local));
        return existed ? "replaced" : "installed";
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
