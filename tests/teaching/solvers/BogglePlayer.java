import java.util.*;

public class BogglePlayer {
  private TreeSet<String> lexicon;
  private String[] faces;
  private int side;
  private final TreeSet<String> found = new TreeSet<>();
  private final Set<String> claimed = new HashSet<>();

  public void buildLexicon(Set<String> words) {
    lexicon = new TreeSet<>(words);
  }

  public void setBoard(String[] letters) {
    faces = new String[letters.length];
    for (int cell = 0; cell < letters.length; cell++) faces[cell] = letters[cell].toLowerCase();
    side = (int) Math.round(Math.sqrt(letters.length));
    claimed.clear();
  }

  public boolean isInLexicon(String word) {
    return lexicon.contains(word);
  }

  public Vector<Integer> isOnBoard(String word) {
    Vector<Integer> path = new Vector<>();
    if (!spell(word, path)) return null;
    claimed.add(word);
    return path;
  }

  private boolean spell(String rest, Vector<Integer> path) {
    if (rest.isEmpty()) return true;
    for (int cell = 0; cell < faces.length; cell++) {
      if (!rest.startsWith(faces[cell]) || !mayFollow(path, cell)) continue;
      path.add(cell);
      if (spell(rest.substring(faces[cell].length()), path)) return true;
      path.remove(path.size() - 1);
    }
    return false;
  }

  private boolean mayFollow(Vector<Integer> path, int cell) {
    if (path.isEmpty()) return true;
    int last = path.lastElement();
    return Math.abs(last / side - cell / side) < 2 && Math.abs(last % side - cell % side) < 2 && !path.contains(cell);
  }

  public Vector<String> getAllValidWords(int shortest) {
    if (lexicon == null || faces == null) return null;
    found.clear();
    extend("", new Vector<>(), shortest);
    found.removeAll(claimed);
    return new Vector<>(found);
  }

  private void extend(String word, Vector<Integer> path, int shortest) {
    String next = lexicon.ceiling(word);
    if (next == null || !next.startsWith(word)) return;
    if (next.equals(word) && word.length() >= shortest) found.add(word);
    for (int cell = 0; cell < faces.length; cell++) {
      if (!mayFollow(path, cell)) continue;
      path.add(cell);
      extend(word.concat(faces[cell]), path, shortest);
      path.remove(path.size() - 1);
    }
  }
}
