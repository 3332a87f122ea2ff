// Acl, Cacl, Toil and Trouble: spell all rights in one order, so that they compare as text.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

public class FolderPermissions {
    public static void main(String[] args) throws IOException {
        List<String> lines = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        Map<String, String> plan = plan(lines.get(0), lines.get(1).split(" "), lines.get(2));
        var listed = new HashMap<String, String>();
        for (String line : lines.subList(3, lines.size())) {
            String[] parts = line.split("\\|", -1);
            listed.put(parts[0], parts[1].isEmpty() ? "none" : sortRights(parts[1]));
        }

        var paths = new TreeSet<>(plan.keySet());
        paths.addAll(listed.keySet());
        int toFix = 0;
        for (String path : paths) {
            String has = listed.get(path);
            String want = wantedRights(path, plan);
            if (!want.equals(has)) {
                String fault = has == null ? "missing" : "has " + has;
                System.out.println(path + ": " + fault + "; want " + want);
                toFix++;
            }
        }
        System.out.println("Folders to fix: " + toFix);
    }

    static Map<String, String> plan(String department, String[] teams, String audit) {
        String prefix = department + "/" + department + "_";
        var plan = new HashMap<String, String>();
        plan.put(department, department + ":R");
        plan.put(prefix + "Open", "Everyone:R " + department + ":W");
        plan.put(prefix + "Management", department + "_Management:W");
        for (String team : teams) {
            plan.put(prefix + team, department + ":R");
            plan.put(prefix + team + "/Shared", department + ":R " + team + ":W");
            plan.put(prefix + team + "/Private", team + ":W");
            plan.put(prefix + team + "/Lead", team + "_lead:W");
        }
        plan.replaceAll((path, rights) -> sortRights(audit + ":R " + rights));
        return plan;
    }

    /** Sorts rights by group. A group that comes twice keeps its later right. */
    static String sortRights(String rights) {
        var byGroup = new TreeMap<String, String>();
        for (String right : rights.split(" ")) {
            byGroup.put(right.split(":")[0], right);
        }
        return String.join(" ", byGroup.values());
    }

    static String wantedRights(String path, Map<String, String> plan) {
        String folder = path;
        while (!plan.containsKey(folder)) {
            folder = folder.substring(0, folder.lastIndexOf('/'));
        }
        return plan.get(folder);
    }
}
