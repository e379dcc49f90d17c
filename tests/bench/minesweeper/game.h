#pragma once
#include <stdio.h>

#define SIDE 9

void lay(char mines[SIDE][SIDE], char shown[SIDE][SIDE]);
void show(char shown[SIDE][SIDE]);
void reveal(char mines[SIDE][SIDE], char shown[SIDE][SIDE], int row, int col);
