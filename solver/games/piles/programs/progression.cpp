#include <algorithm>
#include <array>
#include <iostream>
using namespace std;

int main() {
    array<long long, 3> piles;
    for (long long& size : piles) cin >> size;
    cout << "First" << endl;  // endl flushes
    long long locked = 0;     // the size of the locked pile
    while (true) {
        auto sorted = piles;
        sort(sorted.begin(), sorted.end());
        long long a = sorted[0], b = sorted[1], c = sorted[2];
        long long y = 2 * c - a - b;
        if (locked == c && b - a == c - b) y = c - b;
        cout << y << endl;
        int reply;
        if (!(cin >> reply) || reply <= 0) break;
        locked = piles[reply - 1] += y;
    }
}
