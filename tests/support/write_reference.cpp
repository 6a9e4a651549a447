#include "tests/support/reference.h"

#include <iostream>

int main() {
    return (std::cout << twoshot::test::settingsReference()).flush() ? 0 : 1;
}
