#include <stdio.h>
#include <string.h>
#include <time.h>

struct item {
    char name[32];
    double price;
    int count;
} items[100];
int item_count;

void sell(void) {
    char name[32], now[32];
    int i = 0, wanted;
    printf("Item: ");
    scanf("%31s", name);
    while (i < item_count && strcmp(items[i].name, name) != 0) i++;
    if (i == item_count) {
        fprintf(stderr, "Error: no such item: %s\n", name);
        return;
    }
    printf("How many? ");
    scanf("%d", &wanted);
    if (wanted > items[i].count) {
        printf("Only %d left.\n", items[i].count);
        return;
    }
    items[i].count -= wanted;
    printf("That is $%.2f.\n", items[i].price * wanted);

    time_t seconds = time(NULL);
    strftime(now, sizeof now, "%Y-%m-%d %H:%M:%S", localtime(&seconds));
    FILE *file = fopen("receipts.txt", "a");
    fprintf(file, "%s sold %d %s\n", now, wanted, name);
    fclose(file);
}

int main(void) {
    FILE *file = fopen("stock.txt", "r");
    struct item item;
    while (fscanf(file, " %31[^,],%lf,%d", item.name, &item.price, &item.count) == 3)
        items[item_count++] = item;
    fclose(file);

    char choice = 0;
    while (choice != '3') {
        printf("1) List  2) Sell  3) Quit\nChoice: ");
        if (scanf(" %c", &choice) != 1) return 1;
        if (choice == '1') {
            for (int i = 0; i < item_count; i++)
                printf("%-8s%6.2f%4d\n", items[i].name, items[i].price, items[i].count);
        } else if (choice == '2') {
            sell();
        } else if (choice != '3') {
            puts("Please choose 1, 2 or 3.");
        }
    }

    file = fopen("stock.txt", "w");
    for (int i = 0; i < item_count; i++)
        fprintf(file, "%s,%.2f,%d\n", items[i].name, items[i].price, items[i].count);
    fclose(file);
    puts("Goodbye!");
    return 0;
}
