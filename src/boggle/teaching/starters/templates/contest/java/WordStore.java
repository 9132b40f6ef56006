import java.util.LinkedList;
import java.util.Queue;

/**
 * Your data structure, which holds Strings. Write it yourself: it may not keep its words in one of Java's own.
 * Step 1 is a binary search tree, and step 2 is something faster. You may rename this class, and add methods to it.
 */
public class WordStore {
    // TODO: add your fields, and a class for the nodes if you need one.

    /** Adds the word, unless it is already here. */
    public void insert(String word) {
        // TODO
    }

    /** Says whether the word is here. */
    public boolean find(String word) {
        // TODO
        return false;
    }

    /** Returns every word that is here, once each. Java's own Queue is allowed for this. */
    public Queue<String> traverse() {
        // TODO
        return new LinkedList<>();
    }
}
