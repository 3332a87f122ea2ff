// Missing Operators: try every operator in every gap, and keep division exact with fractions.

import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;

public class MissingOperators {
    /** The value (sum + term) / divisor. Only the last term is still open to * and /. */
    record Expression(String text, long sum, long term, long divisor) {
        static Expression of(long number) {
            return new Expression(Long.toString(number), 0, number, 1);
        }

        Stream<Expression> followedBy(long number) {
            return Stream.of(
                    new Expression(text + " + " + number, sum + term, number * divisor, divisor),
                    new Expression(text + " - " + number, sum + term, -number * divisor, divisor),
                    new Expression(text + " * " + number, sum, term * number, divisor),
                    new Expression(text + " / " + number, sum * number, term, divisor * number));
        }

        boolean hasValue(long target) {
            return (sum + term) % divisor == 0 && (sum + term) / divisor == target;
        }
    }

    public static void main(String[] args) {
        String[] sides = new Scanner(System.in).next().split("=");
        List<Long> numbers = Stream.of(sides[0].split("\\?")).map(Long::valueOf).toList();
        long target = Long.parseLong(sides[1]);

        Stream<Expression> expressions = Stream.of(Expression.of(numbers.get(0)));
        for (long number : numbers.subList(1, numbers.size())) {
            expressions = expressions.flatMap(expression -> expression.followedBy(number));
        }
        List<String> solutions = expressions
                .filter(expression -> expression.hasValue(target))
                .map(expression -> expression.text() + " = " + target)
                .toList();
        System.out.println(solutions.isEmpty() ? "No solution" : String.join("\n", solutions));
    }
}
