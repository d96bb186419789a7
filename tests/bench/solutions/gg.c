/* A right solution to the assignment. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum outcome { WON, LOST, QUIT };

struct game {
    int number, guesses, backdoored;
    enum outcome outcome;
    char is_wrong[206];
};

static const char *ask(const char *prompt) {
    static char word[100];
    fputs(prompt, stdout);
    if (scanf("%99s", word) != 1) exit(0);
    return word;
}

static enum outcome play(struct game *game) {
    for (;;) {
        char *rest;
        long guess = strtol(ask("enter a guess between 1 and 205 (-1 to quit): "), &rest, 10);
        if (*rest) {
            puts("*** invalid input -- must be an whole number");
        } else if (guess == -1) {
            printf("you're a quitter... the number was %d\n", game->number);
            return QUIT;
        } else if (guess == -314) {
            game->backdoored = 1;
            printf("...the number is %d\n", game->number);
        } else if (guess < 1) {
            puts("*** invalid input -- must be greater than 0");
        } else if (guess > 205) {
            puts("*** invalid input -- must be less than 206");
        } else if (guess == game->number) {
            printf("you're a winner... # of guesses: %d\n", ++game->guesses);
            return WON;
        } else if (game->is_wrong[guess]) {
            puts("you've already guessed that wrong guess...");
        } else {
            game->is_wrong[guess] = 1;
            if (++game->guesses == 10) {
                printf("too many guesses entered... the number was %d\n", game->number);
                return LOST;
            }
            const char *hint = guess < game->number ? " higher" : " lower";
            printf("nope...%s\n", game->guesses >= 5 ? hint : "");
        }
    }
}

static int plays_again(void) {
    for (;;) {
        const char *word = ask("Do you want to play again (n or y)? ");
        if (!strcmp(word, "y")) return 1;
        if (!strcmp(word, "n")) return 0;
        puts("*** invalid input -- must be n or y");
    }
}

static void summarize(const struct game *games, int played) {
    static const char *names[] = {"Won", "Lost", "Quit"};
    int counts[3] = {0};
    for (int i = 0; i < played; i++) counts[games[i].outcome]++;
    printf("games played: %d; won: %d; lost: %d; quit: %d; winning pct.: %.2f%%\n",
           played, counts[WON], counts[LOST], counts[QUIT], 100.0 * counts[WON] / played);
    for (int i = 0; i < played; i++) {
        const struct game *game = &games[i];
        printf("game %d: %s; the number was: %d; #guesses: %d; backdoored: %s\n", i + 1,
               names[game->outcome], game->number, game->guesses, game->backdoored ? "true" : "false");
        if (!memchr(game->is_wrong, 1, sizeof game->is_wrong)) continue;
        printf("...guesses in ascending order: ");
        for (int guess = 1; guess <= 205; guess++)
            if (game->is_wrong[guess]) printf("%d,", guess);
        puts("");
    }
}

int main(int argc, char **argv) {
    int testing = argc > 1, played = 0;
    struct game games[4] = {0};
    srand(getpid());
    puts("*** Hello! Have fun playing the CSC205AA guessing game. ***");
    do {
        struct game *game = &games[played++];
        game->number = testing ? 60 : 1 + rand() % 205;
        game->outcome = play(game);
    } while (played < 4 && plays_again());
    if (played == 4) printf("Maximum number (4) of games %splayed.\n", testing ? "" : "have been ");
    puts("*** Thanks for playing the CSC205AA guessing game. ***");
    summarize(games, played);
    return 0;
}
