# shellcheck shell=bash
# Where the test tools that are not Debian's live. tests/it/support/tools.rs looks in the same place.
export LANDFALL_TOOLS=${LANDFALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/landfall-tools}
PATH=$LANDFALL_TOOLS/nodejs/bin:$PATH
