import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.Vector;

/**
 * The logic of a Boggle game. This is the only file that you change and hand in, so it must not use the others.
 * Add any fields, methods and helper classes that you need.
 */
public class BogglePlayer {
    /** The words, in lower case and in alphabetical order. It is null until buildLexicon is called. */
    private TreeSet<String> lexicon;

    /**
     * board[row][col] is a die's face, in lower case. A face may have several letters, as "qu" has.
     * It is null until setBoard is called.
     */
    private String[][] board;

    public BogglePlayer() {
    }

    /** The game and the checks use this one. setBoard gives the size again, and getAllValidWords the minimum. */
    public BogglePlayer(int minLength, int rows, int cols) {
        this();
    }

    /** Makes these words the lexicon, in place of any earlier ones. */
    public void buildLexicon(Set<String> wordList) {
        lexicon = new TreeSet<>();
        for (String word : wordList) {
            lexicon.add(word.toLowerCase(Locale.ROOT));
        }
    }

    /** Sets up an N by N board from its N * N faces, which go from left to right and from top to bottom. */
    public void setBoard(String[] letterArray) {
        int size = (int) Math.round(Math.sqrt(letterArray.length));
        if (size * size != letterArray.length) {
            throw new IllegalArgumentException(letterArray.length + " faces cannot make a square board");
        }
        board = new String[size][size];
        for (int location = 0; location < letterArray.length; location++) {
            board[location / size][location % size] = letterArray[location].toLowerCase(Locale.ROOT);
        }
        // If you add a field that remembers something about a board, start it afresh here.
    }

    /** Says whether the word is in the lexicon. */
    public boolean isInLexicon(String wordToCheck) {
        return lexicon != null && lexicon.contains(wordToCheck.toLowerCase(Locale.ROOT));
    }

    /**
     * Part 1. Finds a path that spells the word, whether or not the word is in the lexicon.
     * Each die must touch the one before, at a side or a corner, and no die may be used twice.
     *
     * Returns the locations of the dice in order, or null if there is no such path.
     * On an N by N board, a die's location is row * N + col.
     */
    public Vector<Integer> isOnBoard(String wordToCheck) {
        // TODO (part 1): search the board recursively.
        return null;
    }

    /**
     * Part 2. Returns, in alphabetical order and once each, all the words that
     *   1. have at least minimumWordLength letters,
     *   2. are in the lexicon,
     *   3. are on the board, and
     *   4. have not already been found on this board by isOnBoard.
     * Returns null if buildLexicon or setBoard has not been called yet.
     *
     * Trying each word of the lexicon in turn earns no points.
     */
    public Vector<String> getAllValidWords(int minimumWordLength) {
        // TODO (part 2): search the board recursively, and turn back when no word starts with the letters so far.
        return new Vector<>();
    }

    /** The 16 faces for the game's "Custom board" button. Change them to any board that you want to debug. */
    public String[] getCustomBoard() {
        return new String[] {
            "Qu", "E", "S", "T",
            "N", "I", "T", "A",
            "O", "R", "E", "L",
            "S", "D", "A", "N",
        };
    }
}
