#pragma once
#include <stdio.h>

#define SIZE 4

void load(char board[SIZE][SIZE]);
int flood(char board[SIZE][SIZE], int row, int col);
