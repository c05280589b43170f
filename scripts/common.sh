# shellcheck shell=bash
# What the other scripts share. It prints to standard error alone, which leaves the output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
# For the sanitizers and the fuzzers. Debian's usual clang, version 14, fails on the standard library's ranges.
export clang=${CLANG:-clang++-19}

say() {
    echo "$*" >&2
}

# Prints the Debian packages of the named groups in packages.txt.
packages_for() {
    local group release
    release=$(sed -n 's/^VERSION_ID="\(.*\)"/\1/p' /etc/os-release)
    for group in "$@"; do
        awk -v group="$group" -v here="$group-$release" \
            '$1 == group || $1 == here { for (i = 2; i <= NF; ++i) print $i }' "$root/scripts/packages.txt"
    done
}

# Installs what is missing of the named groups.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt, so nothing is installed. scripts/packages.txt lists what is needed."
        return
    fi
    local package missing=() as_root=()
    for package in $(packages_for "$@"); do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update >&2 </dev/null || say "The package lists could not be updated; trying the old ones."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Sets up build/, passing options on to CMake.
configure() {
    if [[ ! -f $root/build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    cmake -S "$root" -B "$root/build" --log-level=WARNING "$@" >&2
}

# Builds targets in a folder of the project.
build_in() {
    cmake --build "$root/$1" --parallel "$jobs" --target "${@:2}" >&2 </dev/null
}

# Builds one target in build/.
build() {
    build_in build "$1"
}
