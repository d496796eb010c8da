# shellcheck shell=bash
# For the scripts that test gobang-cli, whose path they give as their first argument.
cli=$(realpath "$1")

# Goes to a new folder, which is the client's home too. At the end it is removed, and the script's jobs are stopped.
work_in_new_folder() {
    folder=$(mktemp -d)
    trap 'jobs -p | xargs -r kill; wait; rm -rf "$folder"' EXIT
    cd "$folder" || return
    export LANGUAGE=en XDG_CONFIG_HOME=$folder XDG_DATA_HOME=$folder
}

# expect STATUS ARGUMENT...: compares all that the command prints with standard input. Its own input is `input`.
expect() {
    local wanted=$1 status=0
    shift
    "$cli" "$@" <input >printed 2>&1 || status=$?
    diff -u - printed
    ((status == wanted)) || { echo "gobang-cli $*: status $status, not $wanted" && return 1; }
}
