import java.io.*;
import java.util.Locale;

public class Calculator {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int status = 0;
        System.out.println("Enter a calculation, or q to quit.");
        while (true) {
            System.out.print("> ");
            String line = reader.readLine();
            if (line.equals("q")) System.exit(status);
            try {
                System.out.printf(Locale.US, "= %.2f%n", evaluate(line.trim().split("\\s+")));
            } catch (ArithmeticException e) {
                System.out.println("Cannot divide by zero.");
                status = 2;
            } catch (IllegalArgumentException e) {
                System.out.println("I do not understand that.");
                status = 2;
            }
        }
    }

    static double evaluate(String[] words) {
        if (words.length != 3) throw new IllegalArgumentException();
        double a = Double.parseDouble(words[0]);
        double b = Double.parseDouble(words[2]);
        if (words[1].equals("+")) return a + b;
        if (words[1].equals("-")) return a - b;
        if (words[1].equals("*")) return a * b;
        if (!words[1].equals("/")) throw new IllegalArgumentException();
        if (b == 0) throw new ArithmeticException();
        return a / b;
    }
}
