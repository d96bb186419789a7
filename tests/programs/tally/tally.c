#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct entry {
    char word[64];
    int count;
} entries[1000];

int most_frequent_first(const void *left, const void *right) {
    const struct entry *a = left, *b = right;
    return a->count != b->count ? b->count - a->count : strcmp(a->word, b->word);
}

int main(void) {
    char word[64];
    int used = 0, total = 0;
    while (used < 1000 && scanf("%63s", word) == 1) {
        for (char *c = word; *c; c++) *c = tolower((unsigned char)*c);
        int i = 0;
        while (i < used && strcmp(entries[i].word, word) != 0) i++;
        if (i == used) strcpy(entries[used++].word, word);
        entries[i].count++;
        total++;
    }
    qsort(entries, used, sizeof *entries, most_frequent_first);
    for (int i = 0; i < used; i++) printf("%4d %s\n", entries[i].count, entries[i].word);
    printf("%4d in all\n", total);
    return 0;
}
