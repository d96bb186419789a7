#include <stdio.h>
#include <stdlib.h>
#include <termios.h>

enum { WIDTH = 6 };
const char maze[] = "#####\n#  ##\n## E#\n#####\n";
struct termios saved;

void restore(void) { tcsetattr(0, TCSANOW, &saved); }

void draw(int place) {
    printf("\033[H\033[2J");
    for (int i = 0; maze[i]; i++) putchar(i == place ? '@' : maze[i]);
}

int main(void) {
    tcgetattr(0, &saved);
    atexit(restore);
    struct termios single_keys = saved;
    single_keys.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &single_keys);

    int place = WIDTH + 1, steps = 0;
    draw(place);
    while (maze[place] != 'E') {
        int key = getchar(), next = place;
        if (key == '\033' && getchar() == '[') key = "wsda"[(getchar() - 'A') & 3];
        switch (key) {
        case 'w': next -= WIDTH; break;
        case 's': next += WIDTH; break;
        case 'a': next--; break;
        case 'd': next++; break;
        case 'q':
        case EOF: fputs("You gave up.\n", stderr); return 1;
        default: continue;
        }
        if (maze[next] == '#') {
            puts("Ouch, a wall.");
        } else {
            place = next;
            steps++;
            draw(place);
        }
    }
    printf("Out in %d steps!\n", steps);
    return 0;
}
