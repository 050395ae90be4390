# shellcheck shell=bash
# Building libraries from Debian's source packages, for the scripts beside this file. They source it after prepare.sh,
# and set `work` to the folder to build in.
: "${root:?}" "${work:?}"

# source_of PACKAGE: prints the folder of a source package, which is fetched the first time. The list of sources that
# this needs is kept apart from the system's.
source_of() {
    local folder=$root/build-sources
    if ! compgen -G "$folder/$1-[0-9]*/" >/dev/null; then
        mkdir -p "$folder/lists/partial"
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Component: main' |
            sort -u >"$folder/sources.list"
        local private=(-qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null
            -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o APT::Sandbox::User="$(id -un)")
        (cd "$folder" && apt-get "${private[@]}" update && apt-get "${private[@]}" source --only-source "$1") >&2
    fi
    compgen -G "$folder/$1-[0-9]*/"
}

# logged NAME COMMAND...: keeps the command's output in a log, and shows its end only if it fails.
logged() {
    mkdir -p "$work"
    "${@:2}" >>"$work/$1.log" 2>&1 || { tail -n 30 "$work/$1.log" >&2 && say "$1 did not build; see $work/$1.log" && exit 1; }
}

# make_in FOLDER SOURCE CMAKE_ARGUMENT...
make_in() {
    logged "$1" cmake -S "$2" -B "$work/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release "${@:3}"
    logged "$1" cmake --build "$work/$1" -j "$(jobs_at_once)"
}
