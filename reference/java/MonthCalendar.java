// Image is Everything: put blank cells before the first day, and cut the cells into weeks.

import static java.util.stream.Collectors.joining;

import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

public class MonthCalendar {
    static final DateTimeFormatter INPUT = DateTimeFormatter.ofPattern("M/uuuu", Locale.ENGLISH);
    static final DateTimeFormatter TITLE = DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH);
    static final List<String> DAY_NAMES = List.of("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat");
    static final int WEEK = 7;

    public static void main(String[] args) {
        YearMonth month = YearMonth.parse(new Scanner(System.in).next(), INPUT);
        System.out.println(month.format(TITLE));
        System.out.println(row(DAY_NAMES));
        List<String> cells = cells(month);
        for (int sunday = 0; sunday < cells.size(); sunday += WEEK) {
            System.out.println(row(cells.subList(sunday, Math.min(sunday + WEEK, cells.size()))));
        }
    }

    static List<String> cells(YearMonth month) {
        // DayOfWeek runs from Monday = 1 to Sunday = 7.
        int blanks = month.atDay(1).getDayOfWeek().getValue() % WEEK;
        var cells = new ArrayList<>(Collections.nCopies(blanks, ""));
        for (int day = 1; day <= month.lengthOfMonth(); day++) {
            cells.add(Integer.toString(day));
        }
        return cells;
    }

    static String row(List<String> cells) {
        return cells.stream().map("%3s"::formatted).collect(joining("  "));
    }
}
