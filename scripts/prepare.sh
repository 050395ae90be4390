# shellcheck shell=bash
# Installing and building, for the scripts beside this file, which source it.

root=$(cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

# Prints the "package description" lines of packages.txt for the groups named.
packages_of() {
    local group rest
    while read -r group rest; do
        if [[ -n $group && " $* " == *" $group "* ]]; then printf '%s\n' "$rest"; fi
    done <"$root/scripts/packages.txt"
}

is_installed() {
    local name
    for name in ${1//|/ }; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$name" 2>/dev/null) =~ (^|$'\n')installed ]]; then return 0; fi
    done
    return 1
}

known_to_apt() {
    local name
    for name in ${1//|/ }; do
        if apt-cache show "$name" >/dev/null 2>&1; then break; fi
    done
    printf '%s\n' "$name"
}

list_needs() {
    local package description
    say "There is no apt here, so nothing is installed for you. Ridgeline needs:"
    while read -r package description; do
        say "    $description (on Debian, ${package%%|*})"
    done < <(packages_of "$@")
}

# Installs what is missing from the groups named.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        # Once a build has been configured, the list would only be in the way.
        [[ -x $root/build/ridgeline && $* == play ]] || list_needs "$@"
        return 0
    fi
    local package missing=() names=() as_root=()
    while read -r package _; do
        is_installed "$package" || missing+=("$package")
    done < <(packages_of "$@")
    ((${#missing[@]} > 0)) || return 0

    say "Installing with apt: ${missing[*]%%|*}"
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            say "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]%%|*}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the lists already here"
    for package in "${missing[@]}"; do names+=("$(known_to_apt "$package")"); done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "${names[@]}" >&2 </dev/null
}

# make_debian SUITE TARGET OPTION...: makes a Debian system with mmdebstrap, from the archive that apt uses here.
make_debian() {
    local as_root=() mirror
    # shellcheck disable=SC2016
    archives() { apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' 'Label: Debian' | sort -u; }
    (($(id -u) == 0)) || as_root=(sudo)
    [[ -n $(archives) ]] || "${as_root[@]}" apt-get update -qq
    mirror=$(archives | head -n 1)
    if [[ -z $mirror ]]; then
        say "apt has no Debian archive here to make a system from"
        return 1
    fi
    "${as_root[@]}" mmdebstrap --mode=root --aptopt="$(apt-config dump Acquire::Check-Valid-Until)" "${@:3}" \
        "$1" "$2" "deb $mirror $1 main"
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }
jobs_at_once() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}"; }

# announce_wait WHAT MINUTES CORE_MINUTES: the first figure is spent installing, and the second is shared by the cores.
announce_wait() {
    local count
    count=$(jobs_at_once)
    say "$1, which takes about $(($2 + ($3 + count - 1) / count)) minutes on $count cores. Later ones are far quicker."
}

# Configures build/ with the CMake arguments given. A folder that is already there keeps its generator.
configure() {
    local generator=()
    if [[ ! -f $root/build/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
    cmake -S "$root" -B "$root/build" --log-level=WARNING ${generator[@]+"${generator[@]}"} "$@" >&2
}

# Standard output is left to the program that runs afterwards, and so is standard input.
build() { cmake --build "$root/build" --parallel "$(jobs_at_once)" "$@" >&2 </dev/null; }
