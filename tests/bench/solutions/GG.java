import java.util.Locale;
import java.util.Random;
import java.util.Scanner;
import java.util.TreeSet;

/** A right solution to the assignment. */
public class GG {
    static final Scanner INPUT = new Scanner(System.in);

    final TreeSet<Integer> wrong = new TreeSet<>();
    int number;
    boolean backdoored;
    String outcome;

    static String ask(String prompt) {
        System.out.print(prompt);
        if (!INPUT.hasNext()) System.exit(0);
        return INPUT.next();
    }

    String answer(int guess) {
        if (guess == -1) {
            outcome = "Quit";
            return "you're a quitter... the number was " + number;
        }
        if (guess == -314) {
            backdoored = true;
            return "...the number is " + number;
        }
        if (guess < 1) return "*** invalid input -- must be greater than 0";
        if (guess > 205) return "*** invalid input -- must be less than 206";
        if (guess == number) {
            outcome = "Won";
            return "you're a winner... # of guesses: " + (wrong.size() + 1);
        }
        if (!wrong.add(guess)) return "you've already guessed that wrong guess...";
        if (wrong.size() == 10) {
            outcome = "Lost";
            return "too many guesses entered... the number was " + number;
        }
        if (wrong.size() < 5) return "nope...";
        return guess < number ? "nope... higher" : "nope... lower";
    }

    void play() {
        while (outcome == null) {
            String word = ask("enter a guess between 1 and 205 (-1 to quit): ");
            try {
                System.out.println(answer(Integer.parseInt(word)));
            } catch (NumberFormatException error) {
                System.out.println("*** invalid input -- must be an whole number");
            }
        }
    }

    static boolean playsAgain() {
        while (true) {
            String word = ask("Do you want to play again (n or y)? ");
            if (word.equals("y") || word.equals("n")) return word.equals("y");
            System.out.println("*** invalid input -- must be n or y");
        }
    }

    static void summarize(GG[] games, int played) {
        int won = 0, lost = 0;
        for (int i = 0; i < played; i++) {
            if (games[i].outcome.equals("Won")) won++;
            if (games[i].outcome.equals("Lost")) lost++;
        }
        System.out.printf(Locale.ROOT, "games played: %d; won: %d; lost: %d; quit: %d; winning pct.: %.2f%%%n",
                played, won, lost, played - won - lost, 100.0 * won / played);
        for (int i = 0; i < played; i++) {
            GG game = games[i];
            int guesses = game.wrong.size() + (game.outcome.equals("Won") ? 1 : 0);
            System.out.printf("game %d: %s; the number was: %d; #guesses: %d; backdoored: %b%n",
                    i + 1, game.outcome, game.number, guesses, game.backdoored);
            if (game.wrong.isEmpty()) continue;
            System.out.print("...guesses in ascending order: ");
            for (int guess : game.wrong) System.out.print(guess + ",");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        boolean testing = args.length > 0;
        System.out.println("*** Hello! Have fun playing the CSC205AA guessing game. ***");
        GG[] games = new GG[4];
        int played = 0;
        do {
            GG game = games[played++] = new GG();
            game.number = testing ? 60 : 1 + new Random().nextInt(205);
            game.play();
        } while (played < 4 && playsAgain());
        if (played == 4) {
            System.out.println("Maximum number (4) of games " + (testing ? "played." : "have been played."));
        }
        System.out.println("*** Thanks for playing the CSC205AA guessing game. ***");
        summarize(games, played);
    }
}
