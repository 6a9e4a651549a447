#include "check.h"

#include <stdio.h>
#include <string.h>

static int passed = 0;
static int failed = 0;

void check(int holds, const char* file, int line, const char* claim) {
    if (holds) {
        ++passed;
    } else {
        ++failed;
        printf("%s:%d: %s\n", file, line, claim);
    }
}

TwoshotAsset* load(const char* text) {
    TwoshotAsset* asset = NULL;
    CHECK(twoshot_asset_load(text, strlen(text), NULL, &asset, NULL, 0) == TWOSHOT_OK);
    return asset;
}

int main(void) {
    test_locks_and_shots();
    test_rigs();
    printf("%d passed, %d failed\n", passed, failed);
    return failed == 0 ? 0 : 1;
}
