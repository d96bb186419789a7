import java.util.Scanner;

public class Dice {
    private long state;

    Dice(long seed) {
        state = seed;
    }

    int roll() {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int) (state >> 16) % 6 + 1;
    }

    public static void main(String[] args) {
        Dice dice = new Dice(args.length > 0 ? Long.parseLong(args[0]) : System.nanoTime());
        Scanner in = new Scanner(System.in);
        int banked = 0;
        int turn = 0;
        do {
            System.out.println("Banked " + banked + ", turn " + turn + ". Roll or hold (r/h)?");
            String answer = in.nextLine();
            if (answer.equals("h")) {
                banked += turn;
                turn = 0;
            } else if (answer.equals("r")) {
                int die = dice.roll();
                turn = die == 1 ? 0 : turn + die;
                System.out.println("You rolled a " + die + "." + (die == 1 ? "\nBust!" : ""));
            }
        } while (banked < 20);
        System.out.println("You win with " + banked + " points!");
    }
}
