import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * Calls a student's Java class as a script directs: BoggleDriver INTERFACE CLASS WORDS SCRIPT.
 * classes.py lists the commands. Reflection lets the student choose the types, as the handouts do.
 */
public class BoggleDriver implements Runnable {
  private static final String REPLY = "\u001e"; // it starts each of our lines, to tell them from the student's
  private static final long STACK_BYTES = 64L << 20; // a plain tree of words can be very tall

  private final String kind;
  private final Class<?> studentClass;
  private final String wordFile;
  private final List<String> script;
  private Object solver;
  private Object board;

  private BoggleDriver(String[] arguments) throws Exception {
    kind = arguments[0];
    studentClass = Class.forName(arguments[1]);
    wordFile = arguments[2];
    script = Files.readAllLines(Paths.get(arguments[3]));
  }

  public static void main(String[] arguments) throws Exception {
    new Thread(null, new BoggleDriver(arguments), "solver", STACK_BYTES).start();
  }

  @Override
  public void run() {
    try {
      PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
      for (String line : script) {
        String reply = textOf(obey(line.split(" ")));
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
      case "new":
        solver = newSolver(command.length > 1 ? Integer.parseInt(command[1]) : 0);
        return null;
      case "board":
        setBoard(Integer.parseInt(command[1]), Arrays.copyOfRange(command, 2, command.length));
        return null;
      case "show":
        return solver.toString();
      case "words":
        if (kind.equals("contest")) return call("allWords");
        return call("getAllValidWords", kind.equals("lab") ? Integer.valueOf(command[1]) : board);
      case "store":
        solver = newStore();
        return null;
      case "traverse":
        return call("traverse");
      default:
        return call(command[1], command[2]);
    }
  }

  private Object newSolver(int seed) throws Exception {
    if (kind.equals("contest")) return make(studentClass, seed);
    List<String> words = Files.readAllLines(Paths.get(wordFile));
    if (kind.equals("lab")) {
      solver = make(studentClass);
      call("buildLexicon", new HashSet<>(words));
      return solver;
    }
    String[] capitals = String.join(" ", words).toUpperCase(Locale.ROOT).split(" ");
    return make(studentClass, (Object) capitals);
  }

  private void setBoard(int cols, String[] faces) throws Exception {
    if (kind.equals("lab")) {
      call("setBoard", (Object) faces);
      return;
    }
    char[][] letters = new char[faces.length / cols][cols];
    for (int cell = 0; cell < faces.length; cell++) {
      letters[cell / cols][cell % cols] = Character.toUpperCase(faces[cell].charAt(0));
    }
    board = Class.forName("BoggleBoard").getConstructor(char[][].class).newInstance((Object) letters);
  }

  /** A new object of the class that the board keeps its words in. */
  private Object newStore() throws Exception {
    for (Field field : studentClass.getDeclaredFields()) {
      field.setAccessible(true);
      Object held = field.get(solver);
      if (held != null && find(held.getClass(), "traverse", 0) != null) return make(held.getClass());
    }
    throw new NoSuchFieldException("Board holds no object with insert, find and traverse");
  }

  /** With no constructor of no arguments, one that takes a number is given a size. */
  private static Object make(Class<?> type, Object... arguments) throws Exception {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() != arguments.length) continue;
      constructor.setAccessible(true);
      try {
        return constructor.newInstance(arguments);
      } catch (IllegalArgumentException otherTypes) {
        continue;
      }
    }
    if (arguments.length == 0) return make(type, 1009);
    throw new NoSuchMethodException(type.getName() + " lacks the handout's constructor");
  }

  private Object call(String name, Object... arguments) throws Exception {
    Method method = find(solver.getClass(), name, arguments.length);
    if (method == null) throw new NoSuchMethodException(solver.getClass().getName() + " has no " + name);
    method.setAccessible(true);
    return method.invoke(solver, arguments);
  }

  /** A public method is taken before a helper of the same name. */
  private static Method find(Class<?> type, String name, int arguments) {
    for (Method[] methods : new Method[][] {type.getMethods(), type.getDeclaredMethods()}) {
      for (Method method : methods) {
        if (method.getName().equals(name) && method.getParameterCount() == arguments) return method;
      }
    }
    return null;
  }

  private static String textOf(Object reply) {
    if (!(reply instanceof Iterable)) return String.valueOf(reply);
    StringJoiner items = new StringJoiner("\t");
    for (Object item : (Iterable<?>) reply) items.add(String.valueOf(item));
    return items.toString();
  }
}
