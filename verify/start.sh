# Starts `verify` or `lock` ($1) on the runner's Node. An earlier step can put any variable into GITHUB_ENV, so Node
# gets none: it reads them as data from its input. action.yml has emptied those that act on this shell.
set -e
# Where sh is bash, a variable can define a function. It cannot replace a special builtin such as `unset`.
unset -f [ command echo
unset TMPDIR
clean() { /usr/bin/env -i PATH=/usr/bin:/bin:/run/current-system/sw/bin "$@"; }

parent=$(clean readlink "/proc/$PPID/exe" 2>/dev/null || clean ps -o comm= -p "$PPID" 2>/dev/null) || :
case $parent in
  */Runner.Worker*) externals=${parent%/*/*}/externals ;;
  */externals*/node*/bin/node) externals=${parent%/*/*/*} ;; # macOS, with DYLD_INSERT_LIBRARIES
  *) externals=/__e ;;                                       # a `container:` job
esac
variant=
if [ "$externals" = /__e ] && [ -e /etc/alpine-release ]; then variant=_alpine; fi
node=$externals/node24$variant/bin/node
[ -x "$node" ] || node=$externals/node20$variant/bin/node
if [ ! -d "$externals" ] && [ -n "$ACT" ]; then node=$(command -v node); fi
if [ ! -x "$node" ]; then
  echo "::error::jobguard $1 cannot find the runner's Node in $externals."
  exit 1
fi

# dash drops names with a hyphen from what it passes on, and /proc still has them.
exec /usr/bin/env -i "$node" "$GITHUB_ACTION_PATH/../dist/$1/index.js" --variables-on-stdin <<END
$({ clean cat "/proc/$$/environ" 2>/dev/null || /usr/bin/env -0; } | clean base64)
END
