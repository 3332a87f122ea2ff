// What's the Difference? java.time has all three measures: Period counts whole months and left-over
// days by the same rule as the event.

import java.time.LocalDate;
import java.time.Period;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Scanner;

public class WhatsTheDifference {
    static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("MMMM d, uuuu", Locale.ENGLISH);

    public static void main(String[] args) {
        var input = new Scanner(System.in);
        LocalDate today = LocalDate.parse(input.nextLine(), DATE);
        LocalDate target = LocalDate.parse(input.nextLine(), DATE);

        long days = ChronoUnit.DAYS.between(today, target);
        long months = ChronoUnit.MONTHS.between(YearMonth.from(today), YearMonth.from(target));
        Period period = Period.between(today, target);

        System.out.println("Days: " + days);
        System.out.println("Months: " + months);
        System.out.println("Months/Days: " + period.toTotalMonths() + " / " + period.getDays());
    }
}
