#ifndef TWOSHOT_TESTS_CHECK_H
#define TWOSHOT_TESTS_CHECK_H

#include <twoshot.h>

void check(int holds, const char* file, int line, const char* claim);
#define CHECK(claim) check((claim) ? 1 : 0, __FILE__, __LINE__, #claim)

TwoshotAsset* load(const char* text);

void test_locks_and_shots(void);
void test_rigs(void);

#endif
