# shellcheck shell=bash
# Sourced by the scripts that make and play the packages.
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../scripts/common.sh"

emscripten_version=4.0.9

# Where this machine gets Debian from.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Created-By: Packages' | head -1 | grep . ||
        die "this machine's apt has no Debian source. Run apt-get update, or build on Debian 12"
}

# Puts emcc on the path. Debian 12's is too old for C++20.
use_emscripten() {
    local home=$cache/emscripten-$emscripten_version
    if [[ ! -x $home/bin/emcc ]]; then
        have micromamba || die "Emscripten comes from conda-forge. Install micromamba and try again"
        say "installing Emscripten $emscripten_version (2 GB) into $home"
        micromamba create --yes --quiet --prefix "$home" --channel conda-forge "emscripten=$emscripten_version" \
            'cmake>=3.26,<4' </dev/null >&2 || die "micromamba could not install Emscripten"
    fi
    export PATH=$home/bin:$PATH CONDA_PREFIX=$home
}
