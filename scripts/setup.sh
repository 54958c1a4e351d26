# Shared by the scripts, bench/compare and .ci/run: packages and the build.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
test_jobs=$((jobs + 2)) # tests of the window and the network mostly wait

game_packages=(
    gcc libc6-dev cmake ninja-build pkg-config
    libode-dev libcglm-dev libyaml-dev libjansson-dev libzstd-dev libpng-dev libuv1-dev
    libzip-dev libsodium-dev
    python3-glad libegl-dev libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri libglfw3-dev libx11-dev
    libfreetype-dev libfontconfig-dev fonts-dejavu-core libsdl2-dev libdecor-0-plugin-1-cairo
    libassimp-dev libturbojpeg0-dev libsndfile1-dev ffmpeg xdg-utils
)
python_packages=(python3-cffi python3-numpy)
test_packages=(
    libcmocka-dev xvfb xauth xdotool x11-xkb-utils parallel python3-jsonschema python3-yaml
    "${python_packages[@]}" python3-pytest g++ locales
)

# What Fedora and Arch call each of the game's packages. Fedora's ffmpeg goes by its file, since
# either of two packages may give it.
other_names() {
    cat <<'END'
gcc               gcc                 gcc
libc6-dev         glibc-devel         glibc
cmake             cmake               cmake
ninja-build       ninja-build         ninja
pkg-config        pkgconf-pkg-config  pkgconf
libode-dev        ode-devel           ode
libcglm-dev       cglm-devel          aur/cglm
libyaml-dev       libyaml-devel       libyaml
libjansson-dev    jansson-devel       jansson
libzstd-dev       libzstd-devel       zstd
libpng-dev        libpng-devel        libpng
libuv1-dev        libuv-devel         libuv
libzip-dev        libzip-devel        libzip
libsodium-dev     libsodium-devel     libsodium
python3-glad      glad2               glad
libegl-dev        libglvnd-devel      libglvnd
libegl-mesa0      mesa-libEGL         mesa
libgl1            libglvnd-glx        libglvnd
libglx-mesa0      mesa-libGL          mesa
libgl1-mesa-dri   mesa-dri-drivers    mesa
libglfw3-dev      glfw-devel          glfw
libx11-dev        libX11-devel        libx11
libfreetype-dev   freetype-devel      freetype2
libfontconfig-dev fontconfig-devel    fontconfig
fonts-dejavu-core dejavu-sans-fonts   ttf-dejavu
libsdl2-dev       SDL2-devel          sdl2-compat
libassimp-dev     assimp-devel        assimp
libturbojpeg0-dev turbojpeg-devel     libjpeg-turbo
libsndfile1-dev   libsndfile-devel    libsndfile
ffmpeg            /usr/bin/ffmpeg     ffmpeg
xdg-utils         xdg-utils           xdg-utils
libdecor-0-plugin-1-cairo libdecor    libdecor
END
}

# advise dnf|pacman PACKAGE...: says how to get those of Debian's packages that this system lacks.
advise() {
    local manager=$1 package dnf pacman missing=() aur=() unknown=()
    local -A names
    shift
    while read -r package dnf pacman; do
        if [[ $manager == dnf ]]; then names[$package]=$dnf; else names[$package]=$pacman; fi
    done < <(other_names)
    local command="dnf install" has=(rpm -q --whatprovides)
    [[ $manager == dnf ]] || command="pacman -S --needed" has=(pacman -T)
    for package in "$@"; do
        local name=${names[$package]-}
        if [[ -z $name ]]; then
            unknown+=("$package")
        elif [[ " ${missing[*]} " == *" $name "* ]] || "${has[@]}" "${name#aur/}" &>/dev/null; then
            continue
        elif [[ $name == aur/* ]]; then
            aur+=("${name#aur/}")
        else
            missing+=("$name")
        fi
    done
    ((!${#missing[@]})) || printf 'Some packages are missing. Run:\n    sudo %s\n' "$command ${missing[*]}"
    ((!${#aur[@]})) || echo "From the AUR, install: ${aur[*]}"
    ((!${#unknown[@]})) || echo "This also needs your system's equivalents of: ${unknown[*]}"
}

# Installs those of the packages named that are missing. Without apt it only names them, and goes
# on, since they may have been installed by other means.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        local manager
        for manager in dnf pacman; do
            command -v $manager >/dev/null || continue
            advice=$(advise $manager "$@")
            [[ -z $advice ]] || echo "$advice" >&2
            return
        done
        advice="This system has no apt, dnf or pacman. Install its equivalents of: $*"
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
    echo "${advice:-CMake could not set up $folder; delete that folder to start afresh.}" >&2
    exit 1
}

# build FOLDER [TARGET...]
build() {
    cmake --build "$1" --parallel "$jobs" ${2:+--target "${@:2}"} >&2 && return
    [[ -z ${advice-} ]] || echo "$advice" >&2
    return 1
}
