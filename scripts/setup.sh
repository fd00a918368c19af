# shellcheck shell=bash
# Sourced by the other scripts: installs what the machine lacks, or names it.

# Takes the task to prepare for. All output goes to standard error, clear of the program's own.
require() {
    local packages=(gcc libc6-dev)
    local desktop_packages=(
        pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
    )
    case $1 in
        play) packages+=("${desktop_packages[@]}") ;;
        test) packages+=("${desktop_packages[@]}" xvfb xauth xdotool xclip) ;;
        web) ;;
        web-test) [[ ${CHROMIUM-} ]] || packages+=(chromium) ;;
        package-linux) packages+=("${desktop_packages[@]}" zip) ;;
        package-windows) packages+=(gcc-mingw-w64-x86-64-win32 zip) ;;
        package-macos) packages+=(zip) ;;
    esac

    if ! has cargo; then
        echo "Rust is not installed, or cargo is not on PATH. Get it from https://rustup.rs"
        return 1
    elif has apt-get && has dpkg-query; then
        install_missing "${packages[@]}"
    else
        case $(uname -s) in
            Darwin) echo "This needs Xcode's command-line tools: xcode-select --install" ;;
            MINGW* | MSYS* | CYGWIN*) echo "This needs Visual Studio's C++ build tools." ;;
            *) echo "This needs your system's equivalents of these Debian packages: ${packages[*]}" ;;
        esac
    fi
} >&2

# Installs the standard library for the Rust target $1, unless it is there.
require_target() {
    if [[ ! -d $(rustc --print target-libdir --target "$1") ]] && ! rustup target add "$1"; then
        echo "The Rust target $1 is missing, and rustup cannot install it."
        return 1
    fi
} >&2

# Prints the absolute path of Cargo's target directory.
get_target_directory() {
    cargo metadata --no-deps --format-version 1 | sed -E 's/.*"target_directory":"([^"]*)".*/\1/'
}

has() {
    command -v "$1" >/dev/null
}

is_installed() {
    grep -qx installed <<<"$(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null)"
}

install_missing() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120)
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    if (($(id -u) != 0)); then
        if ! has sudo; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing the system packages that are missing: ${missing[*]}"
    # One unreachable third-party source fails the update, yet need not stop the install.
    "${apt[@]}" update || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}
