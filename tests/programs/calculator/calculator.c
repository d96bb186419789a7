#include <stdio.h>
#include <string.h>

int main(void) {
    char line[256], symbol;
    double a, b;
    int status = 0;
    puts("Enter a calculation, or q to quit.");
    for (;;) {
        printf("> ");
        if (!fgets(line, sizeof line, stdin) || strcmp(line, "q\n") == 0) return status;
        if (sscanf(line, "%lf %c %lf", &a, &symbol, &b) != 3 || !strchr("+-*/", symbol)) {
            puts("I do not understand that.");
            status = 2;
        } else if (symbol == '/' && b == 0) {
            puts("Cannot divide by zero.");
            status = 2;
        } else {
            double result = symbol == '+' ? a + b : symbol == '-' ? a - b : symbol == '*' ? a * b : a / b;
            printf("= %g\n", result);
        }
    }
}
