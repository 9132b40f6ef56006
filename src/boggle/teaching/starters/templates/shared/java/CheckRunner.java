import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * Runs the checks in self-check.txt for SelfCheck, and reports on them. You do not need to read or change it.
 * Each line there has fields between tabs. It starts a check, or is a step of that check.
 */
abstract class CheckRunner {
    /** The call that is under way, for a message. */
    volatile String doing = "";
    /** Something to say about a check that passes. */
    volatile String remark;

    private final PrintStream screen = System.out;
    private volatile String problem;
    private volatile boolean hasThrown;
    private volatile long stepStart;
    private volatile boolean isDone;
    private final CRC32 fingerprint = new CRC32();

    /** Carries out one step, and calls fail if the answer is wrong. */
    abstract void step(String[] fields) throws Exception;

    /** Ends whatever a step that ran out of time has started. */
    void abandon() {
    }

    /** Records what is wrong. A check reports only its first problem. */
    void fail(String message) {
        if (problem == null) {
            problem = message;
        }
    }

    static List<String> split(String text) {
        return text.trim().isEmpty() ? new ArrayList<>() : Arrays.asList(text.trim().split("\\s+"));
    }

    /** The words of a field such as "act=1,0,2 cat=0,1,2", each with its path. */
    static Map<String, String> answers(String field) {
        Map<String, String> paths = new LinkedHashMap<>();
        for (String answer : split(field)) {
            paths.put(answer.split("=")[0], answer.split("=")[1].replace(",", ", "));
        }
        return paths;
    }

    /** A square board, with each die's location beside it. */
    static String picture(List<String> faces) {
        int size = (int) Math.round(Math.sqrt(faces.size()));
        int width = faces.stream().mapToInt(String::length).max().orElse(1) + 1;
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < size; row++) {
            text.append("\n  ");
            for (int col = 0; col < size; col++) {
                text.append(String.format("%-" + width + "s", faces.get(row * size + col)));
            }
            text.append("   locations " + row * size + " to " + (row * size + size - 1));
        }
        return text.toString();
    }

    /** Fails unless the words given are the right ones, once each. `whyNot` explains one that does not belong. */
    void compare(Map<String, String> right, List<String> given, Function<String, String> whyNot) {
        List<String> sorted = new ArrayList<>(given);
        Collections.sort(sorted);
        fingerprint.update((String.join(" ", sorted) + "\n").getBytes(StandardCharsets.UTF_8));
        Set<String> seen = new HashSet<>();
        for (String word : given) {
            if (!right.containsKey(word)) {
                fail(doing + "\ngave \"" + word + "\", but " + whyNot.apply(word) + ".");
            } else if (!seen.add(word)) {
                fail(doing + "\ngave \"" + word + "\" more than once.");
            }
        }
        for (String word : right.keySet()) {
            if (!seen.contains(word)) {
                fail(doing + "\nfound " + seen.size() + " of " + right.size() + " words. It missed \"" + word
                    + "\", which is at locations " + right.get(word) + ".");
                break;
            }
        }
    }

    /** Runs every check, or the one whose number is the argument, and exits with 0 only if all of them pass. */
    void run(String[] args) throws IOException, InterruptedException {
        File file = new File("self-check.txt");
        if (!file.isFile()) {
            quit("Run the self-check in the folder that has self-check.txt.");
        }
        for (File source : new File(".").listFiles((folder, name) -> name.endsWith(".java"))) {
            File compiled = new File(source.getName().replace(".java", ".class"));
            long edited = source.lastModified();
            if (compiled.exists() && compiled.lastModified() < edited && edited <= System.currentTimeMillis()) {
                quit(source.getName() + " has changed since it was compiled. First run: javac *.java");
            }
        }
        List<List<String[]>> checks = new ArrayList<>();
        for (String line : Files.readAllLines(file.toPath())) {
            if (line.startsWith("check\t")) {
                checks.add(new ArrayList<>());
            }
            if (line.contains("\t") || line.matches("\\w+")) {
                checks.get(checks.size() - 1).add(line.split("\t", -1));
            }
        }
        int only = args.length == 1 && args[0].matches("[0-9]{1,4}") ? Integer.parseInt(args[0]) : 0;
        if (args.length > 0 && (only < 1 || only > checks.size())) {
            quit("Run it as: java SelfCheck [NUMBER], where NUMBER is that of a check, from 1 to " + checks.size());
        }
        if (only == 0) { // Debugging output would bury the report.
            PrintStream nowhere = new PrintStream(new OutputStream() {
                @Override
                public void write(int ignored) {
                }
            });
            System.setOut(nowhere);
            System.setErr(nowhere);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            abandon();
            if (!isDone) {
                screen.println("\nThe self-check was ended early. If you did not stop it, look for System.exit in:");
                screen.println(doing);
                Runtime.getRuntime().halt(1);
            }
        }));
        boolean isRight = report(checks, only);
        isDone = true;
        System.exit(isRight ? 0 : 1);
    }

    private boolean report(List<List<String[]>> checks, int only) throws InterruptedException {
        String part = "";
        boolean isExplained = false;
        boolean isStuck = false;
        int passed = 0;
        for (int number = 1; number <= checks.size(); number++) {
            if (only != 0 && only != number) {
                continue;
            }
            List<String[]> lines = checks.get(number - 1);
            String[] heading = lines.get(0); // "check", the part, the title, the seconds for a step, the advice
            if (!heading[1].equals(part)) {
                part = heading[1];
                isExplained = false;
                screen.println("\n" + part);
            }
            if (isStuck) {
                screen.printf("  %2d not run  %s%n", number, heading[2]);
                continue;
            }
            StackTraceElement[] stack = stuckAt(lines, Integer.parseInt(heading[3]));
            isStuck = stack != null;
            String found = isStuck ? doing + "\ndid not finish in " + heading[3] + " seconds" + place(stack)
                + "\nLook for an endless loop, or a search that does not turn back at a dead end." : problem;
            screen.printf("  %2d %-7s  %s%n", number, found == null ? "ok" : "FAILED", heading[2]);
            if (found == null) {
                passed++;
                explain(remark);
            } else if (!isExplained || isStuck) {
                isExplained = true;
                explain(found);
                explain(isStuck || hasThrown ? null : advice(lines)); // the advice is about wrong answers
            }
        }
        int total = only == 0 ? checks.size() : 1;
        screen.println("\n" + passed + " of " + total + " passed.");
        if (passed < total && only == 0) {
            screen.println("Start with the first that failed. To run one alone, and see what your code prints,");
            screen.println("give its number: java SelfCheck NUMBER");
        }
        return passed == total;
    }

    /** Runs a check on another thread, and gives its stack if a step does not end in time, or else null. */
    private StackTraceElement[] stuckAt(List<String[]> lines, int seconds) throws InterruptedException {
        problem = null;
        remark = null;
        hasThrown = false;
        fingerprint.reset();
        stepStart = System.nanoTime();
        Thread worker = new Thread(() -> {
            try {
                for (String[] fields : lines.subList(1, lines.size())) {
                    stepStart = System.nanoTime();
                    if (!fields[0].equals("mistake")) {
                        step(fields);
                    }
                }
            } catch (Throwable error) {
                hasThrown = problem == null;
                fail(doing + "\nstopped with " + describe(error));
            }
        });
        worker.start();
        while (worker.isAlive() && System.nanoTime() - stepStart < seconds * 1e9) {
            worker.join(100);
        }
        StackTraceElement[] stack = worker.isAlive() ? worker.getStackTrace() : null;
        abandon();
        return stack;
    }

    /** Names a mistake only if all the answers were just those that it gives. */
    private String advice(List<String[]> lines) {
        return lines.stream()
            .filter(fields -> fields[0].equals("mistake") && Long.parseLong(fields[1]) == fingerprint.getValue())
            .map(fields -> fields[2]).findFirst().orElse(lines.get(0)[4]);
    }

    private static String describe(Throwable error) {
        Throwable cause = error instanceof ReflectiveOperationException && error.getCause() != null
            ? error.getCause() : error;
        String hint = "\nThe recursion went too deep. Does it always reach a base case?";
        return cause + place(cause.getStackTrace()) + (cause instanceof StackOverflowError ? hint : "");
    }

    /** The innermost line that is the student's. */
    private static String place(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(frame -> !frame.getClassName().matches(".*\\..*|SelfCheck|CheckRunner"))
            .map(frame -> "\nat " + frame.getFileName() + ", line " + frame.getLineNumber()).findFirst().orElse("");
    }

    private void explain(String text) {
        for (String line : text == null || text.isEmpty() ? new String[0] : text.split("\n")) {
            screen.print(line.replaceAll("(.{1,86})(?: |$)", "       $1\n"));
        }
    }

    private static void quit(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
