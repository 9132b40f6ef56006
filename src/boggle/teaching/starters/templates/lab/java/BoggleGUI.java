import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.LayoutManager;
import java.awt.RenderingHints;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The game, which plays on your BogglePlayer. It is complete. Run it with: java BoggleGUI [WORDFILE [MINLENGTH]] */
public final class BoggleGUI {
    /** Q stands for the face Qu. */
    private static final String[] DICE = {
        "AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS", "AOOTTW", "CIMOTU", "DEILRX", "DELRVY",
        "DISTTY", "EEGHNW", "EEINSU", "EHRTVW", "EIOSST", "ELRTTY", "HIMNQU", "HLNNRZ",
    };
    private static final int SIZE = 4;
    private static final Color PAPER = new Color(0xF5F1E8);
    private static final Color INK = new Color(0x22303C);
    private static final Color TRAY = new Color(0x24476B);
    private static final Color LIT = new Color(0xFFD166);
    private static final Color LINE = new Color(0xE07A1F);
    private static final Color WRONG = new Color(0xB3261E);
    private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 15);

    private final Set<String> lexicon;
    private final int minLength;
    private final Random random = new Random();
    private final Tray tray = new Tray();
    private final Score human = new Score("You");
    private final Score computer = new Score("Computer");
    private final JTextField entry = new JTextField();
    private final JTextArea status = new JTextArea(2, 0);
    private BogglePlayer player;
    private boolean isHumansTurn;
    private boolean isWaiting;

    private BoggleGUI(Set<String> lexicon, int minLength) {
        this.lexicon = lexicon;
        this.minLength = minLength;
    }

    public static void main(String[] args) {
        String file = args.length > 0 ? args[0] : "dict.txt";
        String minimum = args.length > 1 ? args[1] : "3";
        if (args.length > 2 || !minimum.matches("[1-9][0-9]?")) {
            quit("Run it as: java BoggleGUI [WORDFILE [MINLENGTH]], where MINLENGTH is from 1 to 99.");
        }
        Set<String> words = new HashSet<>();
        try {
            String text = new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.UTF_8);
            words.addAll(Arrays.asList(text.toLowerCase(Locale.ROOT).split("[\\s,\\uFEFF]+")));
        } catch (IOException error) {
            quit("Cannot read the word file " + Paths.get(file).toAbsolutePath());
        }
        words.removeIf(word -> !word.matches("[a-z]+"));
        if (words.isEmpty()) {
            quit(file + " has no words. Save it as plain UTF-8 text, with a word on each line.");
        }
        System.setProperty("awt.useSystemAAFontSettings", "on"); // smooth text
        if (GraphicsEnvironment.isHeadless()) {
            quit("The game cannot open a window here. The self-check needs none: java SelfCheck");
        }
        SwingUtilities.invokeLater(() -> new BoggleGUI(words, Integer.parseInt(minimum)).open());
    }

    private static void quit(String message) {
        System.err.println(message);
        System.exit(2);
    }

    // The game

    private void newGame(boolean isCustom) {
        ask("setting up the board", () -> {
            if (player == null) {
                BogglePlayer made = new BogglePlayer(minLength, SIZE, SIZE);
                made.buildLexicon(new HashSet<>(lexicon));
                player = made;
            }
            String[] faces = isCustom ? player.getCustomBoard() : roll();
            if (faces == null || faces.length != SIZE * SIZE || Arrays.asList(faces).contains(null)) {
                throw new IllegalStateException("getCustomBoard must return 16 faces");
            }
            player.setBoard(faces.clone());
            return faces;
        }, faces -> {
            tray.faces = faces;
            tray.light(null);
            human.clear();
            computer.clear();
            isHumansTurn = true;
            say("Type a word of " + minLength + " letters or more, and press Enter.\n"
                + "When you can find no more, press Enter alone.", INK);
        });
    }

    private String[] roll() {
        List<String> faces = new ArrayList<>();
        for (String die : DICE) {
            char letter = die.charAt(random.nextInt(die.length()));
            faces.add(letter == 'Q' ? "Qu" : String.valueOf(letter));
        }
        Collections.shuffle(faces, random);
        return faces.toArray(new String[0]);
    }

    private void enter() {
        if (isWaiting) {
            return;
        }
        String word = entry.getText().trim().toLowerCase(Locale.ROOT);
        entry.setText("");
        tray.light(null);
        if (!isHumansTurn) {
            say("Choose New game to play again.", INK);
        } else if (word.isEmpty()) {
            computersTurn();
        } else if (word.length() < minLength) {
            say("\"" + word + "\" is too short. A word needs " + minLength + " letters.", WRONG);
        } else if (human.words.contains(word)) {
            say("You already have \"" + word + "\".", WRONG);
        } else {
            ask("isInLexicon", () -> player.isInLexicon(word), isListed -> {
                if (isListed) {
                    ask("isOnBoard", () -> player.isOnBoard(word), path -> judge(word, path));
                } else {
                    say("isInLexicon says that \"" + word + "\" is not a word.", WRONG);
                }
            });
        }
    }

    private void judge(String word, List<?> path) {
        if (path == null) {
            say("isOnBoard says that \"" + word + "\" is not on the board.", WRONG);
            return;
        }
        say("\"" + word + "\" scores " + points(word) + ": a point for each letter after the first " + minLength + ".",
            INK);
        if (light(path)) {
            human.add(Collections.singletonList(word));
        }
    }

    private void computersTurn() {
        ask("getAllValidWords", () -> player.getAllValidWords(minLength), (List<?> words) -> {
            isHumansTurn = false;
            if (words == null) {
                say("getAllValidWords returned null, though the lexicon and the board are set.", WRONG);
                return;
            }
            computer.add(words);
            String result = human.total == computer.total ? "It is a draw"
                : human.total > computer.total ? "You win" : "The computer wins";
            say(result + ", " + Math.max(human.total, computer.total) + " to " + Math.min(human.total, computer.total)
                + ".\nClick a word to see its path.", INK);
        });
    }

    private int points(String word) {
        return Math.max(0, word.length() - minLength);
    }

    /** Shows the path, and says whether it could be shown. */
    private boolean light(List<?> path) {
        boolean canShow = path != null
            && path.stream().allMatch(at -> at instanceof Integer && (Integer) at >= 0 && (Integer) at < SIZE * SIZE);
        if (!canShow) {
            say("isOnBoard returned " + path + ", which is not a list of locations from 0 to 15.", WRONG);
        }
        tray.light(canShow ? path : null);
        return canShow;
    }

    /** Calls your code on another thread, so that the window outlives an exception or an endless loop. */
    private <T> void ask(String what, Callable<T> call, Consumer<T> then) {
        if (isWaiting) {
            return;
        }
        isWaiting = true;
        Timer slow = new Timer(2000, event -> say("Still waiting for " + what + ". If it never ends, close the window "
            + "and look for an endless loop, or a search that does not turn back.", WRONG));
        slow.start();
        new Thread(() -> {
            Runnable next;
            try {
                T result = call.call();
                next = () -> then.accept(result);
            } catch (Throwable error) {
                error.printStackTrace();
                String place = Arrays.stream(error.getStackTrace())
                    .filter(frame -> "BogglePlayer.java".equals(frame.getFileName()))
                    .map(frame -> " at BogglePlayer.java, line " + frame.getLineNumber()).findFirst().orElse("");
                next = () -> say("An error in " + what + place + ":\n" + error, WRONG);
            }
            Runnable last = next;
            SwingUtilities.invokeLater(() -> {
                slow.stop();
                isWaiting = false;
                last.run();
            });
        }).start();
    }

    // The window

    private void open() {
        JLabel title = new JLabel("Boggle");
        title.setFont(PLAIN.deriveFont(Font.BOLD, 26f));
        title.setForeground(TRAY);
        JPanel top = panel(new BorderLayout(), title);
        top.add(panel(new FlowLayout(FlowLayout.RIGHT, 8, 0), button("New game", () -> newGame(false)),
            button("Custom board", () -> newGame(true))), BorderLayout.EAST);

        JPanel middle = panel(new BorderLayout(16, 0), tray);
        middle.add(panel(new GridLayout(1, 2, 12, 0), human.panel, computer.panel), BorderLayout.EAST);

        status.setFont(PLAIN);
        status.setOpaque(false);
        status.setEditable(false);
        status.setFocusable(false);
        status.setLineWrap(true);
        status.setWrapStyleWord(true);
        entry.setFont(PLAIN.deriveFont(22f));
        entry.setBorder(BorderFactory.createCompoundBorder(
            BorderFactory.createLineBorder(TRAY, 2), BorderFactory.createEmptyBorder(6, 10, 6, 10)));
        entry.addActionListener(event -> enter());
        JPanel bottom = panel(new BorderLayout(0, 8), status);
        bottom.add(entry, BorderLayout.SOUTH);

        JPanel all = panel(new BorderLayout(0, 12), middle);
        all.add(top, BorderLayout.NORTH);
        all.add(bottom, BorderLayout.SOUTH);
        all.setBorder(BorderFactory.createEmptyBorder(16, 16, 16, 16));
        JFrame frame = new JFrame("Boggle");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setContentPane(all);
        frame.pack();
        frame.setMinimumSize(frame.getSize());
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        entry.requestFocusInWindow();
        newGame(false);
    }

    private static JPanel panel(LayoutManager layout, Component... parts) {
        JPanel panel = new JPanel(layout);
        panel.setBackground(PAPER);
        for (Component part : parts) {
            panel.add(part);
        }
        return panel;
    }

    private JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.setFont(PLAIN);
        button.setBackground(Color.WHITE);
        button.addActionListener(event -> {
            action.run();
            entry.requestFocusInWindow();
        });
        return button;
    }

    private void say(String message, Color colour) {
        status.setText(message);
        status.setForeground(colour);
    }

    /** One player's words and points. */
    private final class Score {
        final DefaultListModel<String> words = new DefaultListModel<>();
        final JPanel panel;
        int total;
        private final String name;
        private final JLabel heading = new JLabel();

        Score(String name) {
            this.name = name;
            JList<String> list = new JList<>(words);
            list.setFont(PLAIN);
            list.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
            list.setSelectionBackground(LIT);
            list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
            list.addListSelectionListener(event -> {
                String word = list.getSelectedValue();
                if (word != null) {
                    ask("isOnBoard", () -> player.isOnBoard(word), path -> light(path));
                }
            });
            heading.setFont(PLAIN.deriveFont(Font.BOLD));
            heading.setForeground(INK);
            panel = panel(new BorderLayout(0, 6), new JScrollPane(list));
            panel.add(heading, BorderLayout.NORTH);
            panel.setPreferredSize(new Dimension(160, 0));
            clear();
        }

        void clear() {
            words.clear();
            total = 0;
            add(Collections.emptyList());
        }

        void add(List<?> more) {
            for (Object word : more) {
                words.addElement(String.valueOf(word));
                total += points(String.valueOf(word));
            }
            heading.setText(name + ": " + total);
        }
    }

    /** The dice, and a path through them. */
    private static final class Tray extends JComponent {
        private static final long serialVersionUID = 1;
        String[] faces = {};
        private int[] path = {};

        Tray() {
            setPreferredSize(new Dimension(380, 380));
        }

        void light(List<?> locations) {
            path = locations == null ? new int[0] : locations.stream().mapToInt(at -> (Integer) at).toArray();
            repaint();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D pen = (Graphics2D) graphics.create();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            // The tray is drawn 380 units wide, and then scaled to fit.
            double scale = Math.min(getWidth(), getHeight()) / 380.0;
            pen.scale(scale, scale);
            pen.setColor(TRAY);
            pen.fillRoundRect(0, 0, 380, 380, 28, 28);
            pen.setColor(LINE);
            pen.setStroke(new BasicStroke(12, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.drawPolyline(Arrays.stream(path).map(at -> centre(at % SIZE)).toArray(),
                Arrays.stream(path).map(at -> centre(at / SIZE)).toArray(), path.length);
            for (int at = 0; at < faces.length; at++) {
                int location = at;
                int x = centre(at % SIZE);
                int y = centre(at / SIZE);
                pen.setColor(Arrays.stream(path).anyMatch(step -> step == location) ? LIT : Color.WHITE);
                pen.fillRoundRect(x - 37, y - 37, 74, 74, 18, 18);
                pen.setColor(INK);
                pen.setFont(PLAIN.deriveFont(Font.BOLD, 72f / Math.max(2, faces[at].length())));
                FontMetrics font = pen.getFontMetrics();
                pen.drawString(faces[at], x - font.stringWidth(faces[at]) / 2,
                    y + (font.getAscent() - font.getDescent()) / 2);
            }
            pen.dispose();
        }

        private static int centre(int rowOrCol) {
            return 55 + 90 * rowOrCol;
        }
    }
}
