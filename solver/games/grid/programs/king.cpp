#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int h, w;
    cin >> h >> w;
    vector<string> board(h);
    for (string& row : board) cin >> row;
    // lose[r][c]: a free cell, lost for the player to move.
    vector<vector<bool>> lose(h + 1, vector<bool>(w + 1));
    for (int r = h - 1; r >= 0; r--)
        for (int c = w - 1; c >= 0; c--)
            lose[r][c] = board[r][c] == '.' && !lose[r][c + 1]
                && !lose[r + 1][c] && !lose[r + 1][c + 1];
    cout << (lose[0][0] ? "Second" : "First") << endl;
}
