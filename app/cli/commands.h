#pragma once

#include "app/cli/application.h"
#include "app/cli/arguments.h"

namespace twoshot {

Exit checkCommand(Arguments& arguments, Application& application);
Exit formatCommand(Arguments& arguments, Application& application);
Exit solveCommand(Arguments& arguments, Application& application);
Exit playCommand(Arguments& arguments, Application& application);
Exit exportCommand(Arguments& arguments, Application& application);
Exit auditCommand(Arguments& arguments, Application& application);
Exit mapCommand(Arguments& arguments, Application& application);
Exit importCommand(Arguments& arguments, Application& application);
Exit renderCommand(Arguments& arguments, Application& application);

/// Opens a file or folder, or else the last project when `path` is empty.
Exit runEditor(const QString& path, Application& application);

/// Does what the program's arguments ask.
Exit dispatch(Application& application);

} // namespace twoshot
