import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Says what your program gets right so far. Run it with: java SelfCheck. You do not need to read it.
 * It names none of your classes but OnePlayer, so you may rename the others.
 */
public final class SelfCheck extends CheckRunner {
    private static final String WORD_FILE = "american-english";
    private static final int MOST_OUTPUT = 8000000;
    private static final List<String> WORDS = split("MOON CATS CAT DOG CAT ANT ZEBRA MOON");

    private final Map<String, String> outputs = new HashMap<>();
    private volatile Process running;

    public static void main(String[] args) throws Exception {
        new SelfCheck().run(args);
    }

    @Override
    void step(String[] fields) throws Exception {
        switch (fields[0]) {
            case "store":
                store(fields[1]);
                break;
            case "unchanged":
                CRC32 sum = new CRC32();
                doing = "Reading " + WORD_FILE;
                sum.update(String.join(" ", split(read(new File(WORD_FILE)))).getBytes(StandardCharsets.UTF_8));
                if (sum.getValue() != Long.parseLong(fields[1])) {
                    fail(WORD_FILE + " has been changed, so the stored answers do not fit it.");
                }
                break;
            case "form":
                form(output(fields[1]), fields[2], split(fields[3]));
                break;
            case "words":
                words(output(fields[1]), fields);
                break;
            case "faster":
                faster(fields);
                break;
            case "written":
                if (!new File(fields[1]).isFile() || read(new File(fields[1])).trim().isEmpty()) {
                    fail(fields[1] + " is missing or empty.");
                }
                break;
            default:
                throw new IllegalArgumentException("self-check.txt is damaged");
        }
    }

    private static String read(File file) throws IOException {
        return new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8);
    }

    // The data structure

    private void store(String aspect) throws Exception {
        doing = "Looking for your data structure";
        remark = "This was not tried: OnePlayer uses no class that has insert, find, traverse and a constructor with "
            + "no arguments.";
        for (Class<?> kind : classesUsed()) {
            boolean canBeMade = !Modifier.isAbstract(kind.getModifiers())
                && Arrays.stream(kind.getDeclaredConstructors()).anyMatch(made -> made.getParameterCount() == 0);
            if (canBeMade && method(kind, "insert", 1) != null && method(kind, "find", 1) != null
                    && method(kind, "traverse", 0) != null) {
                remark = null;
                String fault = faultIn(kind, aspect, WORDS);
                if (fault != null && !worksInLowerCase(kind, aspect)) {
                    fail("In " + kind.getName() + ", after inserting " + String.join(", ", WORDS) + ",\n" + fault);
                }
            }
        }
    }

    /** A store may hold capitals only, or small letters only. */
    private boolean worksInLowerCase(Class<?> kind, String aspect) {
        try {
            return faultIn(kind, aspect, split(String.join(" ", WORDS).toLowerCase(Locale.ROOT))) == null;
        } catch (ReflectiveOperationException error) {
            return false;
        }
    }

    private String faultIn(Class<?> kind, String aspect, List<String> words) throws ReflectiveOperationException {
        Constructor<?> constructor = kind.getDeclaredConstructor();
        constructor.setAccessible(true);
        doing = "new " + kind.getName() + "()";
        Object store = constructor.newInstance();
        try {
            for (String word : words) {
                call(store, "insert", word);
            }
        } catch (ReflectiveOperationException error) {
            boolean isWrongCase = words == WORDS && worksInLowerCase(kind, aspect);
            if (!isWrongCase) {
                throw error;
            }
            return null;
        }
        if (aspect.equals("find")) {
            for (String word : words) {
                for (String probe : Arrays.asList(word, word.substring(0, 2), word + word)) {
                    if (!Boolean.valueOf(words.contains(probe)).equals(call(store, "find", probe))) {
                        return "find(\"" + probe + "\") should give " + words.contains(probe) + ".";
                    }
                }
            }
        } else if (aspect.equals("traverse")) {
            Object queue = call(store, "traverse");
            List<String> given = new ArrayList<>();
            if (queue instanceof Iterable) {
                ((Iterable<?>) queue).forEach(word -> given.add(String.valueOf(word).toUpperCase(Locale.ROOT)));
            }
            if (given.size() != new HashSet<>(WORDS).size() || !given.containsAll(WORDS)) {
                return "traverse() gave " + queue + ", and should give each of those once.";
            }
        } else {
            return javasOwn(store, words.get(0));
        }
        return null;
    }

    private static String javasOwn(Object store, String word) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>(Collections.singleton(store));
        for (Field field : store.getClass().getDeclaredFields()) {
            field.setAccessible(true);
            parts.add(field.get(store));
        }
        for (Object part : parts) {
            Object keys = part instanceof Map ? ((Map<?, ?>) part).keySet() : part;
            if (keys instanceof Set && keys.toString().contains(word)) {
                return "the words are in a " + part.getClass().getName() + ", which is one of Java's own or uses one.";
            }
        }
        return null;
    }

    private Object call(Object store, String name, Object... word) throws ReflectiveOperationException {
        doing = store.getClass().getName() + "." + name + (word.length == 0 ? "()" : "(\"" + word[0] + "\")");
        return method(store.getClass(), name, word.length).invoke(store, word);
    }

    private static Method method(Class<?> kind, String name, int strings) {
        for (Method method : kind.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == strings
                    && (strings == 0 || method.getParameterTypes()[0].isAssignableFrom(String.class))) {
                method.setAccessible(true);
                return method;
            }
        }
        Class<?> parent = kind.getSuperclass();
        return parent == null || parent.getName().startsWith("java.") ? null : method(parent, name, strings);
    }

    /** The classes in OnePlayer.java, in the files that it names, and so on. An old store is left out. */
    private static List<Class<?>> classesUsed() throws IOException {
        List<String> files = new ArrayList<>(Collections.singleton("OnePlayer"));
        Set<String> names = new HashSet<>();
        for (int next = 0; next < files.size(); next++) {
            String code = read(new File(files.get(next) + ".java")).replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
            for (String name : code.split("\\W+")) {
                if (names.add(name) && !files.contains(name) && new File(name + ".java").isFile()) {
                    files.add(name);
                }
            }
        }
        List<Class<?>> classes = new ArrayList<>();
        for (String name : new File(".").list((folder, file) -> names.contains(file.replace(".class", "")))) {
            try {
                classes.add(Class.forName(name.replace(".class", ""), false, SelfCheck.class.getClassLoader()));
            } catch (ClassNotFoundException notAClass) {
                continue;
            }
        }
        return classes;
    }

    // OnePlayer

    private String output(String seed) throws IOException, InterruptedException {
        doing = "java OnePlayer " + seed;
        if (outputs.getOrDefault(seed, "").isEmpty()) {
            outputs.put(seed, launch(seed, new File("."), Double.POSITIVE_INFINITY));
        }
        return outputs.get(seed);
    }

    /** What OnePlayer prints when it is run in that folder, or nothing if it fails. */
    private String launch(String seed, File folder, double seconds) throws IOException, InterruptedException {
        File output = File.createTempFile("self-check", null);
        File errors = File.createTempFile("self-check", null);
        output.deleteOnExit();
        errors.deleteOnExit();
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(place -> new File(place).getAbsolutePath()).collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(new File(System.getProperty("java.home"), "bin/java").getPath(), "-cp",
            classPath, "OnePlayer", seed).directory(folder).redirectOutput(output).redirectError(errors).start();
        running = process;
        process.getOutputStream().close();
        long start = System.nanoTime();
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            boolean isLate = System.nanoTime() - start > seconds * 1e9;
            if (isLate || output.length() + errors.length() > MOST_OUTPUT) {
                process.destroyForcibly().waitFor();
                fail(doing + (isLate ? "\nwas still running after " + Math.round(seconds) + " seconds."
                    : "\nprinted more than 8 MB. Take out your debugging output, or look for an endless loop."));
                return "";
            }
        }
        if (process.exitValue() != 0) {
            String text = read(errors);
            String[] lines = text.substring(Math.max(0, text.lastIndexOf("Exception in thread"))).split("\\R");
            fail(doing + "\nstopped with an error:\n" + Arrays.stream(lines).limit(4).map(String::trim)
                .collect(Collectors.joining("\n")));
            return "";
        }
        return read(output);
    }

    @Override
    void abandon() {
        if (running != null) {
            running.destroyForcibly();
        }
    }

    private static List<String> wordsIn(String output) {
        return Arrays.stream(output.toUpperCase(Locale.ROOT).split("\\R")).map(String::trim)
            .filter(line -> line.matches("[A-Z]{3,}")).collect(Collectors.toList());
    }

    private void form(String output, String faces, List<String> pointsByLength) {
        String letters = output.toUpperCase(Locale.ROOT).replaceAll("[^A-Z]", "");
        if (!Pattern.compile(faces.replace(" ", "").replace("Qu", "QU?")).matcher(letters).find()) {
            fail(doing + " should print the board" + picture(split(faces)));
        }
        int points = wordsIn(output).stream()
            .mapToInt(word -> Integer.parseInt(pointsByLength.get(Math.min(word.length(), 8)))).sum();
        Matcher ending = Pattern.compile("(\\d+) points\\s+[\\d.,E-]+ seconds").matcher(output);
        if (!ending.find()) {
            fail(doing + "\nshould end with two lines such as \"12 points\" and \"0.345 seconds\".");
        } else if (!ending.group(1).equals(String.valueOf(points))) {
            fail(doing + "\nsays " + ending.group(1) + " points, but the words that it prints score " + points + ".");
        }
    }

    /** The fields are the step, the seed, the faces, the words that must be found, and longer ones that may be. */
    private void words(String output, String[] fields) {
        doing = "On the board" + picture(split(fields[2])) + "\n" + doing;
        List<String> given = wordsIn(output);
        given.removeAll(split(fields[4]));
        compare(answers(fields[3]), given, word -> "that is not in " + WORD_FILE + ", or no path spells it");
    }

    /**
     * Passes a program that finds a very long word, or that is quick on a sorted list, which a plain tree is not.
     * No board has the words that are added to the list, since only one die has Z.
     */
    private void faster(String[] fields) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(split(read(new File(WORD_FILE))));
        for (int number = 0; words.size() < 100000; number++) {
            words.add("zzz" + (char) ('a' + number / 17576) + (char) ('a' + number / 676 % 26)
                + (char) ('a' + number / 26 % 26) + (char) ('a' + number % 26));
        }
        File folder = Files.createTempDirectory("self-check").toFile();
        File list = new File(folder, WORD_FILE);
        folder.deleteOnExit();
        list.deleteOnExit();
        Files.write(list.toPath(), Collections.singleton(fields[5]));
        doing = "With only the word " + fields[5] + ", java OnePlayer " + fields[1];
        if (wordsIn(launch(fields[1], folder, Double.POSITIVE_INFINITY)).contains(fields[5].toUpperCase(Locale.ROOT))) {
            return;
        }
        Collections.shuffle(words);
        double seconds = Double.POSITIVE_INFINITY;
        for (String order : Arrays.asList("no order", "alphabetical order")) {
            Files.write(list.toPath(), words);
            doing = "With " + words.size() + " words in " + order + ", java OnePlayer " + fields[1];
            long start = System.nanoTime();
            words(launch(fields[1], folder, seconds), fields);
            seconds = 3 + 3 * (System.nanoTime() - start) / 1e9;
            Collections.sort(words);
        }
    }
}
