#include <stdio.h>
#include <string.h>

struct score { char name[5]; int points; double time; };

int main(void) {
    char text[99], word[9];
    int a, b, used, c;
    scanf("%[^#]", text);
    c = getchar();
    ungetc('!', stdin);
    printf("[%s] %c", text, c);
    printf("%d", scanf("%2c %d%% %[a-c]%n", word, &a, text, &used));
    printf(" %.2s %d %s %d\n", word, a, text, used);

    FILE *file = fopen("maze.txt", "w");
    fprintf(file, "%d %d\n", 2, 3);
    fputs("#.#\n墙..", file);
    printf("%d %ld\n", fgetc(file), ftell(file));
    fclose(file);
    file = fopen("maze.txt", "a");
    fputc('\n', file);
    fclose(file);

    file = fopen("maze.txt", "r+");
    printf("%d", fscanf(file, "%d%d ", &a, &b));
    while (fgets(text, 4, file)) printf("<%s>%d", text, feof(file));
    printf("%d %d\n", feof(file), a * b);
    fseek(file, -3, SEEK_END);
    fputc('E', file);
    rewind(file);
    while (!feof(file)) printf("%d ", getc(file));
    fclose(file);

    struct score kept[2] = {{"ann", -7, 1.5}, {"bo", 300, 0.25}}, read[3];
    file = fopen("scores.dat", "wb+");
    printf("\n%zu", fwrite(kept, sizeof kept[0], 2, file));
    fwrite(&a, sizeof a, 1, file);
    printf(" %ld", ftell(file));
    fseek(file, 0, SEEK_SET);
    printf(" %zu", fread(read, sizeof read[0], 2, file));
    printf(" %zu", fread(&b, 1, sizeof b, file));
    printf(" %s %d %g %d\n", read[1].name, read[0].points, read[1].time, b);
    fclose(file);

    printf("%d", rename("maze.txt", "old.txt"));
    printf(" %d %d\n", fopen("maze.txt", "r") == NULL, remove("none"));
    freopen("old.txt", "r", stdin);
    while (scanf("%s", text) != EOF) puts(text);
    freopen("out.txt", "w", stdout);
    puts("not on the screen");
    return 0;
}
