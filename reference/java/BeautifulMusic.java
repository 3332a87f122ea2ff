// Making Beautiful Music: a knapsack over seconds. Go through the artists, and keep one playlist
// for every length that can be reached so far.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public class BeautifulMusic {
    static final int SHORTEST = 75 * 60;
    static final int LONGEST = 80 * 60;

    // The possessive quantifier keeps a long cell from overflowing the stack.
    static final Pattern CELL = Pattern.compile("\"((?:[^\"]|\"\")*+)\"|[^,]+");

    record Song(String artist, String title, int seconds) {
        static Song parse(String line) {
            List<String> cells = cells(line);
            String[] time = cells.get(2).split(":");
            int seconds = Integer.parseInt(time[0]) * 60 + Integer.parseInt(time[1]);
            return new Song(cells.get(0), cells.get(1), seconds);
        }

        int[] sortKey() {
            return artist.toLowerCase(Locale.ROOT).codePoints().toArray();
        }
    }

    /** A linked list, so that a longer playlist shares the shorter one that it grew from. */
    record Playlist(Playlist earlier, Song last) {
        static final Playlist EMPTY = new Playlist(null, null);

        List<Song> songs() {
            return Stream.iterate(this, playlist -> playlist != EMPTY, Playlist::earlier)
                    .map(Playlist::last)
                    .toList();
        }
    }

    public static void main(String[] args) throws IOException {
        String input = new String(System.in.readAllBytes(), UTF_8);
        List<Song> songs = input.lines().map(Song::parse).toList();
        fillCd(songs).ifPresentOrElse(
                BeautifulMusic::print, () -> System.out.println("No playlist"));
    }

    static List<String> cells(String line) {
        return CELL.matcher(line).results()
                .map(cell -> cell.group(1) == null
                        ? cell.group()
                        : cell.group(1).replace("\"\"", "\""))
                .toList();
    }

    static Optional<List<Song>> fillCd(List<Song> songs) {
        var byLength = new Playlist[LONGEST + 1];
        byLength[0] = Playlist.EMPTY;
        for (List<Song> artistSongs : songs.stream().collect(groupingBy(Song::artist)).values()) {
            byLength = withUpToTwoOf(artistSongs, byLength);
        }
        return Arrays.stream(byLength, SHORTEST, LONGEST + 1)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Playlist::songs);
    }

    static Playlist[] withUpToTwoOf(List<Song> artistSongs, Playlist[] withNone) {
        Playlist[] withUpToOne = withNone.clone();
        Playlist[] withUpToTwo = withNone.clone();
        for (Song song : artistSongs) {
            // In this order, a song is never paired with itself.
            extend(withUpToOne, song, withUpToTwo);
            extend(withNone, song, withUpToOne);
        }
        return withUpToTwo;
    }

    static void extend(Playlist[] from, Song song, Playlist[] into) {
        for (int length = song.seconds(); length <= LONGEST; length++) {
            Playlist shorter = from[length - song.seconds()];
            if (shorter != null && into[length] == null) {
                into[length] = new Playlist(shorter, song);
            }
        }
    }

    static void print(List<Song> songs) {
        songs.stream()
                .sorted(comparing(Song::sortKey, Arrays::compare))
                .map(song -> String.join("\t", song.artist(), song.title(), time(song.seconds())))
                .forEach(System.out::println);
        System.out.println();
        int total = songs.stream().mapToInt(Song::seconds).sum();
        System.out.println("Total music time: " + time(total));
    }

    static String time(int seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
