import java.nio.file.*;
import java.util.*;

public class Board {
  private static final String DICE =
      "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT CEIPST "
          + "DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU";
  private final List<String> faces = new ArrayList<>();
  private final Words englishWords = new Words();

  public Board(long seed) throws Exception {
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
    StringBuilder text = new StringBuilder("╭──╮");
    for (int row = 0; row < 25; row += 5) text.append("\n│ ").append(String.join(" ", faces.subList(row, row + 5)));
    return text.toString();
  }
}

/** A plain binary search tree. */
class Words {
  private String word;
  private Words left, right;

  private Words nodeFor(String wanted) {
    Words node = this;
    for (int order; node.word != null && (order = wanted.compareTo(node.word)) != 0; ) {
      node = order < 0 ? node.left : node.right;
    }
    return node;
  }

  public void insert(String added) {
    Words node = nodeFor(added);
    if (node.word != null) return;
    node.word = added;
    node.left = new Words();
    node.right = new Words();
  }

  public boolean find(String wanted) {
    return nodeFor(wanted).word != null;
  }

  public boolean starts(String prefix) {
    Words node = this;
    while (node.word != null && !node.word.startsWith(prefix)) node = prefix.compareTo(node.word) < 0 ? node.left : node.right;
    return node.word != null;
  }

  public Queue<String> traverse() {
    Queue<String> all = word == null ? new LinkedList<>() : left.traverse();
    if (word == null) return all;
    all.add(word);
    all.addAll(right.traverse());
    return all;
  }
}
