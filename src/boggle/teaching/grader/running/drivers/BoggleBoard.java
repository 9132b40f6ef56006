import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Random;

/** A board with the methods of Princeton's, which needs no library. Q stands for the Qu face. */
public class BoggleBoard {
  private final char[][] letters;

  public BoggleBoard(char[][] letters) {
    this.letters = letters;
  }

  // A student's own main may use these three, so they must compile.

  public BoggleBoard() {
    this(4, 4);
  }

  public BoggleBoard(int rows, int cols) {
    this(new char[rows][cols]);
    Random random = new Random();
    for (char[] row : letters) {
      for (int col = 0; col < cols; col++) row[col] = (char) ('A' + random.nextInt(26));
    }
  }

  public BoggleBoard(String fileName) {
    try {
      String[] parts = new String(Files.readAllBytes(Paths.get(fileName))).trim().toUpperCase().split("\\s+");
      int cols = Integer.parseInt(parts[1]);
      letters = new char[Integer.parseInt(parts[0])][cols];
      for (int cell = 0; cell < letters.length * cols; cell++) {
        letters[cell / cols][cell % cols] = parts[2 + cell].charAt(0);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public int rows() {
    return letters.length;
  }

  public int cols() {
    return letters[0].length;
  }

  public char getLetter(int row, int col) {
    return letters[row][col];
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(rows() + " " + cols());
    for (char[] row : letters) {
      text.append('\n');
      for (char letter : row) text.append(letter == 'Q' ? "Qu " : letter + "  ");
    }
    return text.toString();
  }
}
