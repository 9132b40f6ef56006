import java.util.Locale;
import java.util.Queue;

/**
 * Prints a board, its words, their points and the time taken. Run it with: java OnePlayer [SEED]
 * The contest is judged on this program, so keep its name, its argument and the form of what it prints.
 */
public class OnePlayer {
    public static void main(String[] args) {
        if (args.length > 1 || args.length == 1 && !args[0].matches("[-+]?[0-9]+")) {
            System.err.println("Run it as: java OnePlayer [SEED], where SEED is a whole number.");
            System.exit(2);
        }
        long start = System.nanoTime();
        Board board = args.length == 0 ? new Board() : new Board(Long.parseLong(args[0]));
        Queue<String> words = board.allWords();

        System.out.println(board);
        System.out.println();
        for (String word : words) {
            System.out.println(word);
        }
        System.out.println(Board.countPoints(words) + " points");
        System.out.printf(Locale.ROOT, "%.3f seconds%n", (System.nanoTime() - start) / 1e9);
    }
}
