import java.io.*;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.*;

public class Shop {
    static class Item {
        String name;
        double price;
        int count;
    }

    static final Scanner keyboard = new Scanner(System.in);
    static final List<Item> items = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.US);
        load();
        boolean open = true;
        while (open) {
            System.out.println();
            System.out.println("1) List  2) Sell  3) Quit");
            System.out.print("Choice: ");
            switch (keyboard.next()) {
                case "1":
                    for (Item item : items) {
                        System.out.printf("%-8s%6.2f%4d%n", item.name, item.price, item.count);
                    }
                    break;
                case "2":
                    sell();
                    break;
                case "3":
                    open = false;
                    break;
                default:
                    System.out.println("Please choose 1, 2 or 3.");
            }
        }
        try (PrintWriter file = new PrintWriter("stock.txt")) {
            for (Item item : items) {
                file.printf("%s,%.2f,%d%n", item.name, item.price, item.count);
            }
        }
        System.out.println("Goodbye!");
    }

    static void load() throws IOException {
        try (Scanner file = new Scanner(new File("stock.txt"))) {
            while (file.hasNextLine()) {
                String[] fields = file.nextLine().split(",");
                Item item = new Item();
                item.name = fields[0];
                item.price = Double.parseDouble(fields[1]);
                item.count = Integer.parseInt(fields[2]);
                items.add(item);
            }
        }
    }

    static void sell() throws IOException {
        System.out.print("Item: ");
        String name = keyboard.next();
        Item item = items.stream().filter(i -> i.name.equals(name)).findFirst().orElse(null);
        if (item == null) {
            System.err.println("Error: no such item: " + name);
            return;
        }
        System.out.print("How many? ");
        int wanted = keyboard.nextInt();
        if (wanted > item.count) {
            System.out.println("Only " + item.count + " left.");
            return;
        }
        item.count -= wanted;
        System.out.printf("That is $%.2f.%n", item.price * wanted);
        String now = LocalDateTime.now().format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss"));
        try (PrintWriter file = new PrintWriter(new FileWriter("receipts.txt", true))) {
            file.println(now + " sold " + wanted + " " + name);
        }
    }
}
