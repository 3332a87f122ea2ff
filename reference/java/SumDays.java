// Never, Ever on a Sum Day: in each month, only one day can make up the year's last two digits.

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Scanner;
import java.util.stream.Stream;

public class SumDays {
    static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern("M/d/y");

    public static void main(String[] args) {
        var input = new Scanner(System.in);
        LocalDate start = LocalDate.parse(input.next(), FORMAT);
        int count = Integer.parseInt(input.next());
        Stream.iterate(YearMonth.from(start), month -> month.plusMonths(1))
                .filter(month -> month.isValidDay(sumDay(month)))
                .map(month -> month.atDay(sumDay(month)))
                .dropWhile(date -> date.isBefore(start))
                .limit(count)
                .forEach(date -> System.out.println(date.format(FORMAT)));
    }

    static int sumDay(YearMonth month) {
        return month.getYear() % 100 - month.getMonthValue();
    }
}
