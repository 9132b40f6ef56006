import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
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
        return watch(Integer.valueOf(command[1]));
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

  /** The CPU time to set the board and find its words; or the time on the clock, if other threads do the work. */
  private long microseconds(int minimum) throws Exception {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    System.setOut(new PrintStream(new OutputStream() { public void write(int ignored) {} }));
    long start = System.nanoTime();
    long cpuAtStart = clock.getCurrentThreadCpuTime();
    long threadsAtStart = clock.getTotalStartedThreadCount();
    long taken = 0;
    int calls = 0;
    for (; taken < NANOSECONDS_TO_TIME; calls++) {
      call("setBoard", (Object) faces.clone());
      call("getAllValidWords", minimum);
      boolean isAlone = clock.getTotalStartedThreadCount() == threadsAtStart;
      taken = isAlone ? clock.getCurrentThreadCpuTime() - cpuAtStart : System.nanoTime() - start;
    }
    return taken / calls / 1000;
  }

  /** It looks at the stacks from another thread, until it has had enough looks. */
  private List<String> watch(int minimum) throws Exception {
    List<String> seen = new ArrayList<>();
    int looks = 0;
    int inIsOnBoard = 0;
    for (int round = 0; round < 50 && looks < 100; round++) {
      FutureTask<Long> task = new FutureTask<>(() -> microseconds(minimum));
      Thread thread = new Thread(task);
      for (thread.start(); thread.isAlive(); Thread.sleep(1)) {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
          List<String> calls = new ArrayList<>();
          for (StackTraceElement frame : stack) {
            boolean recurs = calls.contains(frame.getMethodName());
            if (recurs && !seen.contains("list") && takesWords(frame)) seen.add("list");
            calls.add(frame.getMethodName());
          }
          if (calls.contains("getAllValidWords")) looks++;
          if (calls.contains("isOnBoard")) inIsOnBoard++;
        }
      }
      task.get();
    }
    if (inIsOnBoard > looks / 5) seen.add("isOnBoard");
    return seen;
  }

  /** Whether a student's method of that name takes strings in a collection or an array, or a raw collection. */
  private static boolean takesWords(StackTraceElement frame) throws Exception {
    if (frame.getClassName().matches("(java|jdk|sun)\\..*|BoggleDriver.*|.*Lambda.*")) return false;
    for (Method method : Class.forName(frame.getClassName()).getDeclaredMethods()) {
      for (Type type : method.getGenericParameterTypes()) {
        boolean isWords = type.getTypeName().matches("java.util.\\w+(<java.lang.String>)?|java.lang.String\\[]");
        if (isWords && method.getName().equals(frame.getMethodName())) return true;
      }
    }
    return false;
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
