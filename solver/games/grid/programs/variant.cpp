#include <iostream>
#include <string>
#include <vector>
using namespace std;

const vector<pair<int, int>> STEPS = {{0, 1}, {1, 0}, {1, 1}};
const bool SLIDES = false;
const bool MISERE = false;
const pair<int, int> START = {1, 1};

int main() {
    int h, w;
    cin >> h >> w;
    vector<string> board(h);
    for (string& row : board) cin >> row;
    auto is_free = [&](int r, int c) {
        return r <= h && c <= w && board[r - 1][c - 1] == '.';
    };
    vector<vector<bool>> win(h + 1, vector<bool>(w + 1));
    for (int r = h; r >= 1; r--)
        for (int c = w; c >= 1; c--) {
            bool stuck = true;
            for (auto step : STEPS) {
                int y = r + step.first, x = c + step.second;
                for (; is_free(y, x); y += step.first, x += step.second) {
                    stuck = false;
                    if (!win[y][x]) win[r][c] = true;
                    if (!SLIDES) break;
                }
            }
            if (stuck) win[r][c] = MISERE;
        }
    cout << (win[START.first][START.second] ? "First" : "Second") << endl;
}
