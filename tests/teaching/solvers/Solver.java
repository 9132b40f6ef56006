import java.nio.file.*;
import java.util.*;

public class Solver {
  static TreeSet<String> words;
  static Set<String> found = new TreeSet<>();
  static String[][] faces;
  static boolean[][] seen;
  static int rows, cols;

  static void visit(int r, int c, String word) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || seen[r][c]) return;
    word += faces[r][c];
    String next = words.ceiling(word);
    if (next == null || !next.startsWith(word)) return;
    if (next.equals(word) && word.length() >= 3) found.add(word);
    seen[r][c] = true;
    for (int step = 0; step < 9; step++) visit(r + step / 3 - 1, c + step % 3 - 1, word);
    seen[r][c] = false;
  }

  public static void main(String[] arguments) throws Exception {
    List<String> lines = Files.readAllLines(Paths.get(arguments[0]));
    rows = lines.size() - 1;
    faces = new String[rows][];
    for (int r = 0; r < rows; r++) faces[r] = lines.get(r + 1).split(" ");
    cols = faces[0].length;
    seen = new boolean[rows][cols];
    words = new TreeSet<>(Files.readAllLines(Paths.get(arguments[1])));
    for (int cell = 0; cell < rows * cols; cell++) visit(cell / cols, cell % cols, "");
    for (String word : found) System.out.println(word);
  }
}
