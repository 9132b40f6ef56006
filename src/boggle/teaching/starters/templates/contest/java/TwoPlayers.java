import java.util.Locale;
import java.util.Queue;
import java.util.Scanner;
import java.util.Timer;
import java.util.TimerTask;

/** You against the computer, for one minute. Run it with: java TwoPlayers [SEED] */
public class TwoPlayers {
    private static final int SECONDS = 60;
    private static volatile boolean isTimeUp;

    public static void main(String[] args) {
        if (args.length > 1 || args.length == 1 && !args[0].matches("[-+]?[0-9]+")) {
            System.err.println("Run it as: java TwoPlayers [SEED], where SEED is a whole number.");
            System.exit(2);
        }
        Board board = args.length == 0 ? new Board() : new Board(Long.parseLong(args[0]));
        // TODO: if your data structure has another name or constructor, use it in these two lines.
        WordStore computers = new WordStore();
        WordStore yours = new WordStore();
        for (String word : board.allWords()) {
            if (word.length() >= 3) {
                computers.insert(word.toUpperCase(Locale.ROOT));
            }
        }

        System.out.println(board);
        System.out.println("You have " + SECONDS + " seconds. Type a word on each line, or an empty line to stop.");
        Timer clock = new Timer(true);
        clock.schedule(new TimerTask() {
            @Override
            public void run() {
                isTimeUp = true;
                System.out.println("\nTime is up. Press Enter.");
            }
        }, SECONDS * 1000L);
        Scanner keyboard = new Scanner(System.in);
        while (keyboard.hasNextLine()) {
            String word = keyboard.nextLine().trim().toUpperCase(Locale.ROOT);
            if (word.isEmpty() || isTimeUp) {
                break;
            } else if (!word.matches("[A-Z]{3,}")) {
                System.out.println("  A word needs 3 or more letters from A to Z.");
            } else if (yours.find(word)) {
                System.out.println("  You already have " + word + ".");
            } else if (computers.find(word)) {
                yours.insert(word);
                System.out.println("  Yes.");
            } else {
                System.out.println("  " + word + " is not among the words that allWords found.");
            }
        }
        clock.cancel();

        int yourPoints = show("You", yours.traverse());
        int itsPoints = show("The computer", computers.traverse());
        System.out.println(itsPoints > yourPoints ? "The computer wins." : "It is a draw.");
    }

    /** Prints a player's words, and returns their points. */
    private static int show(String name, Queue<String> words) {
        int points = Board.countPoints(words);
        System.out.println("\n" + name + " scored " + points + ": " + String.join(" ", words));
        return points;
    }
}
