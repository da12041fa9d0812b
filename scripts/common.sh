# shellcheck shell=bash
# Sourced by the project's scripts. Nothing here reads standard input or writes to standard output: those are the game's.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck disable=SC2034 # The scripts that source this use it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gwimun

game_packages=(
    g++ cmake ninja-build pkg-config libsdl2-dev libopenal-dev libfreetype-dev libstb-dev libtomlplusplus-dev
    nlohmann-json3-dev libcli11-dev libfmt-dev libgles-dev libgl1 libgl1-mesa-dri libegl1 libegl-mesa0
    libglm-dev libtinygltf-dev librecast-dev zlib1g-dev fonts-nanum fonts-nanum-extra
)
test_packages=(
    ccache libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xauth xdotool
    g++-mingw-w64-x86-64-posix wine wine64 libbox2d-dev libchipmunk-dev
)
# Filled on a system without dpkg, where nothing can be looked up and only a failure shows that something is missing.
unverified_packages=()

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

die() {
    say "$@"
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints those of the named packages that are not installed for this machine's architecture.
missing_packages() {
    local installed architecture package
    # dpkg-query fails when it has never heard of one of them, but still lists the others.
    installed=$(dpkg-query --show --showformat='<${Package} ${Architecture} ${db:Status-Status}>' "$@" 2>/dev/null) || true
    architecture=$(dpkg --print-architecture)
    for package in "$@"; do
        if [[ $installed != *"<$package $architecture installed>"* && $installed != *"<$package all installed>"* ]]; then
            printf '%s\n' "$package"
        fi
    done
}

install_packages() {
    if ! have dpkg-query; then
        unverified_packages+=("$@")
        return
    fi
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    have apt-get || die "there is no apt-get here. Install these packages, then try again: ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || die "packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    say "installing ${missing[*]}"
    # One unreachable source fails the update, while the others may well have everything.
    "${apt[@]}" update </dev/null >&2 || say "could not update the package lists; trying the present ones"
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        die "the installation failed. As root, run: apt-get install ${missing[*]}"
}

install_game_packages() { install_packages "${game_packages[@]}"; }

install_test_packages() { install_packages "${game_packages[@]}" "${test_packages[@]}"; }

# Paths are made relative to the checkout, so that clones in other folders hit the same cache entries.
use_ccache() {
    have ccache || return 0
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime # What it needs to cache precompiled headers.
}

configure_if_needed() {
    local preset=$1 folder=build/$1 configured_for
    configured_for=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt" 2>/dev/null) || true
    if [[ ! $configured_for -ef $root ]]; then
        # A new checkout, or one that was moved or copied along with its build folder.
        say "configuring $folder"
        rm -f "$folder/build.ninja"
        cmake --preset "$preset" --fresh --log-level=WARNING
    elif [[ CMakePresets.json -nt $folder/build.ninja ]]; then
        cmake --preset "$preset" --log-level=WARNING
    fi
}

# build_preset PRESET [OPTION...]: brings build/PRESET up to date, silently if it already is. The options go to
# `cmake --build`.
build_preset() {
    local preset=$1
    shift
    mkdir -p "$root/build" || die "cannot write to $root"
    (
        cd "$root" || exit
        # Two builds in one folder would overwrite each other's files.
        if have flock; then flock 9; fi
        configure_if_needed "$preset" || exit
        cmake --build --preset "$preset" "$@" |
            sed -u -e '/^ninja: no work to do/d' -e '/Re-checking globbed directories/d'
        exit "${PIPESTATUS[0]}"
    ) </dev/null >&2 9>"$root/build/$preset.lock" && return

    if ((${#unverified_packages[@]} > 0)); then
        say "there is no apt here, so install your system's equivalents of: ${unverified_packages[*]}"
    fi
    die "could not build build/$preset"
}
