# Usage: LAUNCHER pwsh ... -File SCRIPT ARGUMENTS...
# On a terminal the script runs plainly. Otherwise the launcher goes in after -File, and runs it.
launcher=$1
shift
[ -t 0 ] && exec "$@"

for word; do
    shift
    set -- "$@" "$word"
    if [ "$word" = -File ] && [ "$launcher" ]; then
        set -- "$@" "$launcher"
        launcher=
    fi
done
exec "$@"
