// Server Inventory: look each host up among the replies. Hosts differ only in their last number.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

public class ServerInventory {
    record Reply(String address, String system, String servicePack) {
        static Reply parse(String line) {
            String[] cells = line.split(",", -1);
            return new Reply(cells[0], cells[1], cells[2].isEmpty() ? "none" : cells[2]);
        }
    }

    public static void main(String[] args) throws IOException {
        List<String> lines = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        Map<String, Reply> replies = lines.stream()
                .skip(1)
                .map(Reply::parse)
                .collect(toMap(Reply::address, reply -> reply));

        var counts = new HashMap<String, Integer>();
        System.out.println("IP,Status,OS,ServicePack");
        for (String host : hosts(lines.get(0))) {
            Reply reply = replies.get(host);
            if (reply == null) {
                System.out.println(host + ",unused,,");
            } else {
                System.out.println(host + ",up," + reply.system() + "," + reply.servicePack());
                counts.merge(reply.system(), 1, Integer::sum);
            }
        }
        if (!counts.isEmpty()) {
            System.out.println();
            printChart(counts);
        }
    }

    static List<String> hosts(String subnet) {
        String[] parts = subnet.split("[./]");
        int network = Integer.parseInt(parts[3]);
        int prefix = Integer.parseInt(parts[4]);
        int broadcast = network + (1 << (32 - prefix)) - 1;
        return IntStream.range(network + 1, broadcast)
                .mapToObj(last -> parts[0] + "." + parts[1] + "." + parts[2] + "." + last)
                .toList();
    }

    static void printChart(Map<String, Integer> counts) {
        Comparator<String> commonestFirst = comparing(counts::get, reverseOrder());
        List<String> systems = counts.keySet().stream()
                .sorted(commonestFirst.thenComparing(naturalOrder()))
                .toList();
        for (String system : systems) {
            int count = counts.get(system);
            System.out.println(system + ": " + "#".repeat(count) + " " + count);
        }
    }
}
