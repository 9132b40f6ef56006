import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;

/** A 5 by 5 Boggle board, and the dictionary. The places that need your work are marked TODO. */
public class Board {
    private static final int SIZE = 5;

    /** A seed's board depends on the order of the dice and of their faces, so leave these as they are. */
    private static final String[] DICE = {
        "AAAFRS", "AAEEEE", "AAFIRS", "ADENNN", "AEEEEM",
        "AEEGMU", "AEGMNN", "AFIRSY", "BJKQXZ", "CCENST",
        "CEIILT", "CEILPT", "CEIPST", "DDHNOT", "DHHLOR",
        "DHLNOR", "DHLNOR", "EIIITT", "EMOTTT", "ENSSSU",
        "FIPRSY", "GORRVW", "IPRRRY", "NOOTUW", "OOOTTU",
    };

    /** board[row][col] is a capital letter. 'Q' stands for the face Qu, which adds both letters to a word. */
    private char[][] board;

    /** Every word of the dictionary, in capitals. */
    private WordStore englishWords;

    private final Random random;

    /** Rolls a different board each time. */
    public Board() {
        this(new Random().nextLong());
    }

    /** Rolls the same board for the same seed, which helps with debugging. */
    public Board(long seed) {
        random = new Random(seed);
        initDictionary();
        initBoard();
    }

    /** Reads the file american-english into englishWords. */
    private void initDictionary() {
        englishWords = new WordStore(); // TODO: if your data structure has another name or constructor, use it here.
        try (BufferedReader file = new BufferedReader(new FileReader("american-english"))) {
            for (String line = file.readLine(); line != null; line = file.readLine()) {
                String word = line.trim();
                if (!word.isEmpty()) {
                    englishWords.insert(word.toUpperCase(Locale.ROOT));
                }
            }
        } catch (IOException error) {
            throw new UncheckedIOException("Run this in the folder that has the file american-english", error);
        }
    }

    /** Rolls each die, and then shuffles them into the grid. */
    private void initBoard() {
        List<Character> faces = new ArrayList<>();
        for (String die : DICE) {
            faces.add(die.charAt(random.nextInt(die.length())));
        }
        Collections.shuffle(faces, random);
        board = new char[SIZE][SIZE];
        for (int at = 0; at < faces.size(); at++) {
            board[at / SIZE][at % SIZE] = faces.get(at);
        }
    }

    /** Returns every word that is on the board, once each. */
    public Queue<String> allWords() {
        // TODO: make the array `used`, and a data structure `foundWords`. Call the helper below from each die,
        // and return what foundWords then holds.
        return new LinkedList<>();
    }

    /**
     * The recursive helper. `sofar` is the word as built so far, `row` and `col` are the die that the search is on,
     * `used` marks the dice that the word has taken, and `foundWords` collects the English words.
     * You may assume that no word has more than 8 letters.
     */
    private void allWords(String sofar, int row, int col, boolean[][] used, WordStore foundWords) {
        // TODO
    }

    /** Returns the points that these words score. A word of one or two letters scores none. */
    public static int countPoints(Queue<String> q) {
        int[] pointsByLength = {0, 0, 0, 1, 1, 2, 3, 5, 11};
        int points = 0;
        for (String word : q) {
            points += pointsByLength[Math.min(word.length(), 8)];
        }
        return points;
    }

    /** Draws the board in a box. The box is of plain characters if the terminal has no others. */
    @Override
    public String toString() {
        String box = "\u256d\u256e\u2570\u256f\u2500\u2502";
        String terminal = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        boolean isKnown = terminal != null && Charset.isSupported(terminal);
        if (!(isKnown ? Charset.forName(terminal) : Charset.defaultCharset()).newEncoder().canEncode(box)) {
            box = "++++-|";
        }
        String edge = String.join("", Collections.nCopies(2 * SIZE + 1, box.substring(4, 5)));
        StringBuilder text = new StringBuilder();
        text.append(box.charAt(0)).append(edge).append(box.charAt(1)).append('\n');
        for (char[] row : board) {
            text.append(box.charAt(5)).append(' ');
            for (char letter : row) {
                text.append(letter).append(letter == 'Q' ? 'u' : ' ');
            }
            text.append(box.charAt(5)).append('\n');
        }
        return text.append(box.charAt(2)).append(edge).append(box.charAt(3)).toString();
    }
}
