"""A lab player in each language, for tests to spoil by editing its text. The Java one has only Part 1."""

BOARD = "cat/xsx/qex"
WORDS = "act\ncat\ncats\ndog\nquest\nscat\ntat\n"
ON_THE_BOARD = ["cat", "cats", "quest", "scat"]

PYTHON = """\
class BogglePlayer:
    def buildLexicon(self, words):
        self.words = words

    def setBoard(self, faces):
        self.faces = [face.lower() for face in faces]
        self.side = round(len(faces) ** 0.5)
        self.seen = set()

    def getCustomBoard(self):
        return ["D", "O", "G", "Qu"]

    def isInLexicon(self, word):
        return word in self.words

    def touch(self, a, b):
        return a != b and abs(a // self.side - b // self.side) < 2 and abs(a % self.side - b % self.side) < 2

    def spell(self, rest, path):
        if not rest:
            return path
        for cell in range(len(self.faces)):  # start
            if cell not in path and rest.startswith(self.faces[cell]) and (not path or self.touch(path[-1], cell)):
                if whole := self.spell(rest[len(self.faces[cell]) :], [*path, cell]):
                    return whole

    def isOnBoard(self, word):
        # checking
        if found := self.spell(word, []):
            self.seen.add(word)
            return found
        return None  # no path

    def getAllValidWords(self, shortest):
        words = {word for word in self.words if len(word) >= shortest and self.spell(word, [])}
        return sorted(words - self.seen)
"""

JAVA = """\
import java.util.*;

public class BogglePlayer {
  private Set<String> words;
  private List<String> faces;

  public BogglePlayer(int minLength, int rows, int cols) {}

  public void buildLexicon(Set<String> words) { this.words = words; }

  public void setBoard(String[] faces) { this.faces = Arrays.asList(faces); }

  public String[] getCustomBoard() { return new String[] {"D", "O", "G", "Qu"}; }

  public boolean isInLexicon(String word) { return words.contains(word); }

  public Vector<Integer> isOnBoard(String word) {
    // checking
    Vector<Integer> path = new Vector<>();
    for (String letter : word.toUpperCase().split("")) path.add(faces.indexOf(letter));
    return path.contains(-1) ? null : path;
  }

  public Vector<String> getAllValidWords(int shortest) { throw new UnsupportedOperationException("Part 2"); }
}
"""


def save(folder, source, *edits):
    """The file, with each old text among the edits replaced by the one after it."""
    file = folder / ("BogglePlayer.java" if source is JAVA else "BogglePlayer.py")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(old) == 1
        source = source.replace(old, new)
    folder.mkdir(exist_ok=True)
    file.write_text(source)
    return file


def line_of(file, text):
    return next(number for number, line in enumerate(file.read_text().splitlines(), 1) if text in line)
