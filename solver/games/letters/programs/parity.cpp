#include <iostream>
#include <string>
using namespace std;

int main() {
    // The string comes last, with or without its length.
    string s, word;
    while (cin >> word) s = word;
    bool odd = s.size() % 2 == 1;
    bool ends_equal = s.front() == s.back();
    cout << (odd != ends_equal ? "First" : "Second") << endl;
}
