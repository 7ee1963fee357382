#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const vector<pair<int, int>> STEPS = {{0, 1}, {1, 0}, {1, 1}};
const bool SLIDES = false;
const vector<pair<int, int>> PIECES = {{1, 1}};

int main() {
    int h, w;
    cin >> h >> w;
    vector<string> board(h);
    for (string& row : board) cin >> row;
    auto is_free = [&](int r, int c) {
        return r <= h && c <= w && board[r - 1][c - 1] == '.';
    };
    vector<vector<int>> grundy(h + 1, vector<int>(w + 1));
    for (int r = h; r >= 1; r--)
        for (int c = w; c >= 1; c--) {
            set<int> taken;
            for (auto step : STEPS) {
                int y = r + step.first, x = c + step.second;
                for (; is_free(y, x); y += step.first, x += step.second) {
                    taken.insert(grundy[y][x]);
                    if (!SLIDES) break;
                }
            }
            while (taken.count(grundy[r][c])) grundy[r][c]++;
        }
    int total = 0;
    for (auto piece : PIECES) total ^= grundy[piece.first][piece.second];
    cout << (total ? "First" : "Second") << endl;
}
