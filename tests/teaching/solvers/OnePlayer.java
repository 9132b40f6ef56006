public class OnePlayer {
  public static void main(String[] arguments) throws Exception {
    Board board = new Board(Long.parseLong(arguments[0]));
    System.out.println(board);
    for (String word : board.allWords()) System.out.println(word);
    System.out.println("0.5 seconds");
  }
}
