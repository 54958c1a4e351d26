#include "app/levelmaker/levelmaker.h"

const EditorKind levelmaker_kind = {0};

void levelmaker_open(App *app) {
    (void)app;
    (void)app;
}
