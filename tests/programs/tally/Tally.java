import java.util.*;

public class Tally {
    public static void main(String[] args) {
        Map<String, Integer> counts = new TreeMap<>();
        int total = 0;
        for (Scanner in = new Scanner(System.in); in.hasNext(); total++) {
            counts.merge(in.next().toLowerCase(), 1, Integer::sum);
        }
        List<String> words = new ArrayList<>(counts.keySet());
        words.sort((a, b) -> counts.get(b) - counts.get(a));
        for (String word : words) {
            System.out.printf("%4d %s%n", counts.get(word), word);
        }
        System.out.printf("%4d in all%n", total);
    }
}
