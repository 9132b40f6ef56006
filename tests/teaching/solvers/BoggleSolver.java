import java.util.*;

public class BoggleSolver {
  private final TreeSet<String> words;

  public BoggleSolver(String[] dictionary) {
    words = new TreeSet<>(Arrays.asList(dictionary));
  }

  public Iterable<String> getAllValidWords(BoggleBoard board) {
    Set<String> found = new HashSet<>();
    boolean[][] seen = new boolean[board.rows()][board.cols()];
    for (int r = 0; r < board.rows(); r++) {
      for (int c = 0; c < board.cols(); c++) visit(board, r, c, "", seen, found);
    }
    return found;
  }

  private void visit(BoggleBoard board, int r, int c, String word, boolean[][] seen, Set<String> found) {
    if (r < 0 || c < 0 || r >= board.rows() || c >= board.cols() || seen[r][c]) return;
    char letter = board.getLetter(r, c);
    word = word.concat(letter == 'Q' ? "QU" : String.valueOf(letter));
    String next = words.ceiling(word);
    if (next == null || !next.startsWith(word)) return;
    if (scoreOf(word) > 0) found.add(word);
    seen[r][c] = true;
    for (int step = 0; step < 9; step++) visit(board, r + step / 3 - 1, c + step % 3 - 1, word, seen, found);
    seen[r][c] = false;
  }

  public int scoreOf(String word) {
    return words.contains(word) ? new int[] {0, 0, 0, 1, 1, 2, 3, 5, 11}[Math.min(word.length(), 8)] : 0;
  }

  public static void main(String[] arguments) {
    System.out.println(new BoggleSolver(arguments).getAllValidWords(new BoggleBoard(arguments[0])));
  }
}
