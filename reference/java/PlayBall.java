// Play Ball! Pair each team with every team after it, and shuffle the games.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class PlayBall {
    record Game(String home, String away) {}

    public static void main(String[] args) throws IOException {
        List<String> teams = new String(System.in.readAllBytes(), UTF_8).lines().toList();
        List<Game> games = pairings(teams);
        Collections.shuffle(games, new SecureRandom());
        games.forEach(game -> System.out.println(game.home() + " vs. " + game.away()));
    }

    static List<Game> pairings(List<String> teams) {
        var games = new ArrayList<Game>();
        for (int home = 0; home < teams.size(); home++) {
            for (int away = home + 1; away < teams.size(); away++) {
                games.add(new Game(teams.get(home), teams.get(away)));
            }
        }
        return games;
    }
}
