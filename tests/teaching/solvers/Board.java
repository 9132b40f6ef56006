import java.nio.file.*;
import java.util.*;

public class Board {
  private static final String DICE =
      "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT CEIPST "
          + "DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU";
  private final List<String> faces = new ArrayList<>();
  private final Words englishWords = new Words();

  public Board(int seed) throws Exception {
    for (String word : Files.readAllLines(Paths.get("american-english"))) englishWords.insert(word.toUpperCase());
    Random random = new Random(seed);
    for (String die : DICE.split(" ")) faces.add(String.valueOf(die.charAt(random.nextInt(6))).replace("Q", "Qu"));
    Collections.shuffle(faces, random);
  }

  public Queue<String> allWords() {
    Words found = new Words();
    for (int cell = 0; cell < 25; cell++) allWords("", cell / 5, cell % 5, new boolean[5][5], found);
    return found.traverse();
  }

  private void allWords(String sofar, int row, int col, boolean[][] used, Words found) {
    if (row < 0 || col < 0 || row > 4 || col > 4 || used[row][col] || sofar.length() >= 8) return;
    sofar = sofar.concat(faces.get(5 * row + col).toUpperCase());
    if (!englishWords.starts(sofar)) return;
    if (englishWords.find(sofar)) found.insert(sofar);
    used[row][col] = true;
    for (int step = 0; step < 9; step++) allWords(sofar, row + step / 3 - 1, col + step % 3 - 1, used, found);
    used[row][col] = false;
  }

  public String toString() {
    return "│ ".concat(String.join(" ", faces));
  }
}

class Words {
  private final TreeSet<String> words = new TreeSet<>();

  public void insert(String word) {
    words.add(word);
  }

  public boolean find(String word) {
    return words.contains(word);
  }

  public boolean starts(String prefix) {
    String next = words.ceiling(prefix);
    return next != null && next.startsWith(prefix);
  }

  public Queue<String> traverse() {
    return new LinkedList<>(words);
  }
}
