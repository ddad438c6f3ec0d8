#!/usr/bin/env bash
# tools/check-system-calls passes the source, and catches each kind of planted call outside platform.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

check=$tests/../tools/check-system-calls
"$check"

mkdir -p src/{platform,store}
cat >src/platform/allowed.c <<'END'
FILE *file = fopen(path, "rb");
remove(path);
stream = open_memstream(&text, &size);
flockfile(stream);
home = getenv("HOME");
path_format(&path, error, "%s/%s", folder, name);
slash = strrchr(path, '/');
fseek(file, offset, SEEK_SET);
offset = ftell(file);
END
cat >src/store/innocent.c <<'END'
file_remove(path, error);
list->remove(item);
printf("%d/%d</%s>", done, total, tag);
END
"$check" src

cp src/platform/allowed.c src/store/planted.c
echo 'bytes = malloc(size);' >>src/store/planted.c
if "$check" src 2>faults.txt; then
    fail "the planted calls passed"
fi
expect "faults" "$(seq -f 'store/planted.c:%g' 10 | xargs)" "$(cut -d: -f1,2 faults.txt | sort -V | xargs)"
