import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Says what your BogglePlayer gets right so far. Run it with: java SelfCheck. You do not need to read it. */
public final class SelfCheck extends CheckRunner {
    private BogglePlayer player;
    private String dictionary;
    private Set<String> lexicon;
    private List<String> faces;
    private final Set<String> asked = new HashSet<>();

    public static void main(String[] args) throws Exception {
        new SelfCheck().run(args);
    }

    @Override
    void step(String[] fields) {
        switch (fields[0]) {
            case "player":
                makePlayer(Integer.parseInt(fields[1]));
                break;
            case "dictionary": // for each later lexicon that lists no words of its own
                dictionary = fields[1];
                break;
            case "lexicon":
                doing = "buildLexicon";
                lexicon = new HashSet<>(split(fields.length > 1 ? fields[1] : dictionary));
                player.buildLexicon(new HashSet<>(lexicon));
                break;
            case "board":
                faces = split(fields[1]);
                asked.clear();
                about("setBoard");
                player.setBoard(faces.toArray(new String[0]));
                break;
            case "listed":
                doing = "isInLexicon(\"" + fields[1] + "\")";
                if (player.isInLexicon(fields[1]) != lexicon.contains(fields[1])) {
                    fail(doing + " should give " + lexicon.contains(fields[1]) + " when the lexicon is " + lexicon);
                }
                break;
            case "path":
                path(fields[1], fields[2].replace(",", ", "), fields[3]);
                break;
            case "unready":
                doing = "getAllValidWords(3), " + fields[1] + ",";
                if (player.getAllValidWords(3) != null) {
                    fail(doing + " should give null.");
                }
                break;
            case "words":
                words(Integer.parseInt(fields[1]), fields[2]);
                break;
            case "loop":
                faces = split(fields[1]);
                loop(fields[2], fields[3]);
                break;
            default:
                throw new IllegalArgumentException("self-check.txt is damaged");
        }
    }

    /** As the game and the marking do, it makes a player for each size of board. */
    private void makePlayer(int size) {
        doing = "new BogglePlayer(3, " + size + ", " + size + ")";
        player = new BogglePlayer(3, size, size);
    }

    private void about(String call) {
        doing = "On the board" + picture(faces) + "\n" + call;
    }

    private void path(String word, String known, String whyNot) {
        about("isOnBoard(\"" + word + "\")");
        asked.add(word);
        List<?> path = player.isOnBoard(word);
        String fault = known.isEmpty() ? (path == null ? null : "it should give null: " + whyNot)
            : path == null ? "the word is at locations " + known : faultIn(path, word);
        if (fault != null) {
            fail(doing + "\ngave " + path + ", but " + fault + ".");
        }
    }

    private String faultIn(List<?> path, String word) {
        int size = (int) Math.round(Math.sqrt(faces.size()));
        String letters = "";
        for (int step = 0; step < path.size(); step++) {
            int at = path.get(step) instanceof Integer ? (Integer) path.get(step) : -1;
            if (at < 0 || at >= faces.size()) {
                return "each location must be an Integer from 0 to " + (faces.size() - 1);
            }
            if (path.indexOf(at) < step) {
                return "that uses location " + at + " twice";
            }
            int before = step == 0 ? at : (Integer) path.get(step - 1);
            if (Math.abs(at / size - before / size) > 1 || Math.abs(at % size - before % size) > 1) {
                return "locations " + before + " and " + at + " do not touch";
            }
            letters += faces.get(at).toLowerCase(Locale.ROOT);
        }
        return letters.equals(word) ? null : "that spells \"" + letters + "\"";
    }

    private void words(int minimum, String right) {
        about("getAllValidWords(" + minimum + ")");
        List<?> reply = player.getAllValidWords(minimum);
        if (reply == null) {
            fail(doing + "\ngave null, though the lexicon and the board are set.");
            return;
        }
        List<String> given = new ArrayList<>();
        reply.forEach(word -> given.add(String.valueOf(word).toLowerCase(Locale.ROOT)));
        compare(answers(right), given, word -> !lexicon.contains(word) ? "that is not in the lexicon"
            : word.length() < minimum ? "that is too short"
            : asked.contains(word) ? "isOnBoard had already found that" : "no path on this board spells that");
        List<String> sorted = new ArrayList<>(given);
        Collections.sort(sorted);
        if (!sorted.equals(given)) {
            fail(doing + "\ngave the right words, but not in alphabetical order.");
        }
    }

    /**
     * The words of `late` share one dead end. A search from the board follows it once, and a loop for each word.
     * No word of `early` gets past its second letter.
     */
    private void loop(String late, String early) {
        double ratio = timeRatio(late, early + " " + split(late).get(0));
        if (ratio < 6) {
            return;
        }
        String evidence = "took " + Math.round(ratio) + " times as long when 200 words shared one dead end, so it "
            + "follows that dead end again for each word.";
        if (callsIsOnBoard(early)) {
            fail(doing + "\n" + evidence);
        } else {
            remark = "getAllValidWords " + evidence + " If it tries each word in turn, it earns no points.";
        }
    }

    private boolean callsIsOnBoard(String words) {
        int searching = 0;
        int inIsOnBoard = 0;
        for (int round = 0; round < 200 && searching < 100; round++) {
            Thread searcher = new Thread(() -> timeRatio(words, words));
            searcher.start();
            while (searcher.isAlive()) {
                String calls = Arrays.toString(searcher.getStackTrace());
                searching += calls.contains(".getAllValidWords(") ? 1 : 0;
                inIsOnBoard += calls.contains(".isOnBoard(") ? 1 : 0;
            }
        }
        return inIsOnBoard > searching / 5;
    }

    /** How many times as long the search takes with one lexicon as with the other, at its quickest. */
    private double timeRatio(String... lexicons) {
        long[] quickest = {Long.MAX_VALUE, Long.MAX_VALUE};
        for (int tries = 0; tries < 10; tries++) {
            makePlayer(4);
            doing = "buildLexicon";
            player.buildLexicon(new HashSet<>(split(lexicons[tries % 2])));
            about("setBoard");
            player.setBoard(faces.toArray(new String[0]));
            about("getAllValidWords(3)");
            long start = System.nanoTime();
            player.getAllValidWords(3);
            quickest[tries % 2] = Math.min(quickest[tries % 2], System.nanoTime() - start);
        }
        return quickest[0] / Math.max(1.0, quickest[1]);
    }
}
