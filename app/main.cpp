#include "app/cli/commands.h"

int main(int argc, char** argv) {
    twoshot::Application application(argc, argv);
    return static_cast<int>(twoshot::dispatch(application));
}
