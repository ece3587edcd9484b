// The baseline for start-up.
#include <iostream>

int main() { std::cout << "\n"; }
