# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the system packages, the virtual environment and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
screen_packages=(xvfb xauth libgl1 libglx-mesa0 libgl1-mesa-dri libglu1-mesa libegl1 fontconfig)
clang_packages=(clang libclang-rt-dev)  # the second holds the sanitizer

say() { echo "tilewalk: $*" >&2; }

on_linux() { [ "$(uname)" = Linux ]; }

has_display() { ! on_linux || [ -n "${DISPLAY:-}" ]; }

# Installs whichever of these Debian packages are missing, or stops with the command that would.
need_packages() {
    local package missing=() as_root=()
    command -v dpkg-query >/dev/null || return 0
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo -n)
    say "installing Debian packages: ${missing[*]}"
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends "${missing[@]}"; } >/dev/null; then
        say "couldn't install them. Run this, then try again:"
        echo "    sudo apt-get update && sudo apt-get install ${missing[*]}" >&2
        exit 1
    fi
}

on_virtual_screen() {
    if ! command -v xvfb-run >/dev/null; then
        say "there is no xvfb-run. Install your system's packages for Xvfb, Mesa and xdotool."
        exit 1
    fi
    LIBGL_ALWAYS_SOFTWARE=1 xvfb-run -a -s "-screen 0 1920x1200x24" "$@"
}

# Copies the files as they are now, less those that git ignores, such as the compiled kernels.
copy_checkout() {
    local file
    mkdir -p "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        while read -r -d '' file; do [ ! -e "$root/$file" ] || printf '%s\0' "$file"; done |
        tar -C "$root" --null -T - -cf - | tar -C "$1" -xf -
}

find_python() {
    local name
    for name in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python; do
        "$name" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null &&
            echo "$name" && return
    done
    say "the game needs Python 3.11, 3.12 or 3.13. Set PYTHON to one if it isn't on the PATH."
    exit 1
}

make_venv() {
    local python version
    python=$(find_python)
    version=$("$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
    # Debian ships its own Python without these parts.
    if [ "$("$python" -c 'import sys; print(sys.base_prefix)')" = /usr ]; then
        "$python" -c 'import ensurepip' 2>/dev/null || need_packages "$version-venv"
        ! on_linux || [ "$(uname -m)" = x86_64 ] || need_packages "$version-dev"
    fi
    # Arcade's physics library has no wheel for Arm Linux.
    ! on_linux || [ "$(uname -m)" = x86_64 ] || command -v cc >/dev/null ||
        need_packages gcc libc6-dev
    say "making a virtual environment in .venv"
    "$python" -m venv --clear "$venv"
}

# What goes into the build, and what came out, since a build by hand may have replaced that.
build_inputs() {
    echo "$root ${TILEWALK_KERNELS:-} ${CC:-}"
    cat "$root/pyproject.toml"
    find "$root/pathing/kernels" "$root/pathing/build_support" \
        \( -name '*.py' -o -name '*.pxd' -o -name '*.so' \) -exec cksum {} + | LC_ALL=C sort
}

# Installs the project with the given groups of extras. It does nothing if nothing has changed.
install_project() {
    local extra
    { [ -x "$venv/bin/pip" ] && "$venv/bin/python" -c ''; } || make_venv
    if [ "$(cat "$venv/built" 2>/dev/null)" != "$(build_inputs | cksum)" ]; then
        say "installing the dependencies and compiling the kernels; this can take a minute or two"
        rm -f "$venv"/built "$venv"/extra-*
        "$venv/bin/pip" install -q --disable-pip-version-check -e "$root"
        build_inputs | cksum >"$venv/built"
    fi
    for extra in "$@"; do
        [ ! -e "$venv/extra-$extra" ] || continue
        say "installing the $extra tools"
        # Asking pip for ".[$extra]" would compile the kernels again.
        "$venv/bin/python" -c '
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    print(*tomllib.load(file)["project"]["optional-dependencies"][sys.argv[2]], sep="\n")
' "$root/pyproject.toml" "$extra" >"$venv/requirements.txt"
        "$venv/bin/pip" install -q --disable-pip-version-check -r "$venv/requirements.txt"
        touch "$venv/extra-$extra"
    done
}
