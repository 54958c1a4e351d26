# Shared by the scripts, bench/compare and .ci/run: packages and the build.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
test_jobs=$((jobs + 1)) # tests of the window and the network mostly wait

game_packages=(
    gcc libc6-dev cmake ninja-build pkg-config
    libode-dev libcglm-dev libyaml-dev libjansson-dev libzstd-dev libpng-dev libuv1-dev
    libzip-dev libsodium-dev
    python3-glad libegl-dev libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri libglfw3-dev libx11-dev
    libfreetype-dev libfontconfig-dev fonts-dejavu-core libsdl2-dev
    libassimp-dev libturbojpeg0-dev libsndfile1-dev ffmpeg xdg-utils
)
python_packages=(python3-cffi python3-numpy)
test_packages=(
    libcmocka-dev xvfb xauth xdotool x11-xkb-utils parallel python3-jsonschema python3-yaml
    "${python_packages[@]}" python3-pytest g++ locales
)

# Installs those of the packages named that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        other_system="This is not Debian or Ubuntu. Install your system's equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # A stale third-party source fails the update without harming the install.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" "$@" >/dev/null && return
    echo "${other_system:-CMake could not set up $folder; delete that folder to start afresh.}" >&2
    exit 1
}

# build FOLDER [TARGET...]
build() {
    cmake --build "$1" --parallel "$jobs" ${2:+--target "${@:2}"} >&2
}
