import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.FutureTask;

/**
 * Calls a student's Java class as a script directs: BoggleDriver CLASS SCRIPT.
 * handouts/classes.py lists the commands. Reflection lets the student choose the types, as the handouts do.
 */
public class BoggleDriver {
  private static final String REPLY = "\u001e"; // it starts each of our lines, to tell them from the student's
  private static final long NANOSECONDS_TO_TIME = 30_000_000; // two ticks of the coarsest clock

  private final Class<?> studentClass;
  private Object solver;
  private String[] faces;

  private BoggleDriver(String className) throws Exception {
    studentClass = Class.forName(className);
  }

  public static void main(String[] arguments) {
    try {
      InputStream input = arguments[1].equals("-") ? System.in : new FileInputStream(arguments[1]);
      BufferedReader script = new BufferedReader(new InputStreamReader(input, "UTF-8"));
      System.setIn(new ByteArrayInputStream(new byte[0]));
      PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
      BoggleDriver driver = new BoggleDriver(arguments[0]);
      for (String line = script.readLine(); line != null; line = script.readLine()) {
        String reply = textOf(driver.obey(line.split(" ")));
        System.out.flush();
        replies.println("\n".concat(REPLY).concat(reply.replace('\n', ' ')));
      }
    } catch (Throwable error) {
      (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
      System.exit(1);
    }
    System.exit(0); // the student's threads may still be waiting
  }

  private Object obey(String[] command) throws Exception {
    switch (command[0]) {
      case "player":
        int side = Integer.parseInt(command[2]);
        solver = make(studentClass, new Object[] {Integer.valueOf(command[1]), side, side}, new Object[0]);
        return null;
      case "lexicon":
        return call("buildLexicon", new HashSet<>(Files.readAllLines(Paths.get(command[1]))));
      case "board":
        faces = Arrays.copyOfRange(command, 2, command.length);
        return call("setBoard", (Object) faces.clone());
      case "words":
        return call("getAllValidWords", Integer.valueOf(command[1]));
      case "time":
        return microseconds(Integer.valueOf(command[1]));
      case "watch":
        return isOnBoardRunsDuring(Integer.valueOf(command[1]));
      case "solver":
        String words = String.join("\n", Files.readAllLines(Paths.get(command[1]))).toUpperCase(Locale.ROOT);
        solver = make(studentClass, new Object[] {words.split("\n")}, new Object[] {fileOf(words)});
        return null;
      case "solve":
        return solve(Integer.parseInt(command[1]), Arrays.copyOfRange(command, 2, command.length));
      case "roll":
        solver = make(studentClass, new Object[] {Integer.valueOf(command[1])});
        return solver.toString();
      case "store": // one that must be given a size gets one
        solver = make(Class.forName(command[1]), new Object[0], new Object[] {1009});
        return null;
      default:
        return call(command[1], (Object[]) Arrays.copyOfRange(command, 2, command.length));
    }
  }

  private Object solve(int cols, String[] dice) throws Exception {
    char[][] letters = new char[dice.length / cols][cols];
    for (int cell = 0; cell < dice.length; cell++) {
      letters[cell / cols][cell % cols] = Character.toUpperCase(dice[cell].charAt(0));
    }
    StringJoiner text = new StringJoiner(" ").add(String.valueOf(letters.length)).add(String.valueOf(cols));
    for (String die : dice) text.add(die.toUpperCase(Locale.ROOT));
    Class<?> boardClass = method("getAllValidWords", 1).getParameterTypes()[0];
    return call("getAllValidWords", make(boardClass, new Object[] {letters}, new Object[] {fileOf(text.toString())}));
  }

  /** The name of a file that holds the text, for a constructor that takes one. */
  private static String fileOf(String text) throws Exception {
    Path file = Paths.get(".boggle", "argument.txt");
    Files.write(file, text.concat("\n").getBytes("UTF-8"));
    return file.toString();
  }

  private Object solveAgain(int minimum) throws Exception {
    call("setBoard", (Object) faces.clone());
    return call("getAllValidWords", minimum);
  }

  /** The CPU time to set the board and find its words. */
  private long microseconds(int minimum) throws Exception {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    int calls = 0;
    for (; clock.getCurrentThreadCpuTime() - start < NANOSECONDS_TO_TIME; calls++) solveAgain(minimum);
    return (clock.getCurrentThreadCpuTime() - start) / Math.max(calls, 1) / 1000;
  }

  private boolean isOnBoardRunsDuring(int minimum) throws Exception {
    FutureTask<Long> task = new FutureTask<>(() -> microseconds(minimum));
    Thread thread = new Thread(task);
    List<String> seen = new ArrayList<>();
    for (thread.start(); thread.isAlive(); Thread.sleep(1)) {
      for (StackTraceElement frame : thread.getStackTrace()) seen.add(frame.getMethodName());
    }
    task.get();
    return seen.contains("isOnBoard");
  }

  /** A new object, from the first of these lists of arguments that one of its constructors takes. */
  private static Object make(Class<?> type, Object[]... choices) throws Exception {
    for (Object[] arguments : choices) {
      for (Constructor<?> constructor : type.getDeclaredConstructors()) {
        constructor.setAccessible(true);
        try {
          return constructor.newInstance(arguments);
        } catch (IllegalArgumentException otherTypes) {
          continue;
        }
      }
    }
    throw new NoSuchMethodException(type.getName() + " lacks the handout's constructor");
  }

  private Object call(String name, Object... arguments) throws Exception {
    return method(name, arguments.length).invoke(solver, arguments);
  }

  /** A public method is taken before a helper of the same name. */
  private Method method(String name, int arguments) throws Exception {
    Class<?> type = solver.getClass();
    for (Method[] methods : new Method[][] {type.getMethods(), type.getDeclaredMethods()}) {
      for (Method method : methods) {
        if (method.getName().equals(name) && method.getParameterCount() == arguments) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    throw new NoSuchMethodException(type.getName() + " has no " + name);
  }

  private static String textOf(Object reply) {
    if (reply instanceof Object[]) return textOf(Arrays.asList((Object[]) reply));
    if (!(reply instanceof Iterable)) return String.valueOf(reply);
    StringJoiner items = new StringJoiner("\t");
    for (Object item : (Iterable<?>) reply) items.add(String.valueOf(item));
    return items.toString();
  }
}
