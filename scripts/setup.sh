# Sourced by the other scripts: the system packages, the virtual environment and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
screen_packages=(xvfb xauth libgl1 libglx-mesa0 libgl1-mesa-dri libglu1-mesa libegl1 fontconfig)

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

# Installs the project with one group of extras, or none. It does nothing if nothing has changed.
install_project() {
    local extra=${1:-} state
    [ -x "$venv/bin/pip" ] && "$venv/bin/python" -c '' || make_venv
    state=$({ echo "$root"; cat "$root/pyproject.toml" "$root"/pathing/kernels/*.{py,pxd}; } | cksum)
    if [ "$(cat "$venv/built" 2>/dev/null)" != "$state" ]; then
        say "installing the dependencies and compiling the kernels; this takes a minute or two"
        # A stale build would hide the sources if the compiler has gone since.
        rm -f "$root"/pathing/kernels/*.so "$venv"/built "$venv"/extra-*
        "$venv/bin/pip" install -q --disable-pip-version-check -e "$root"
        echo "$state" >"$venv/built"
    fi
    if [ -n "$extra" ] && [ ! -e "$venv/extra-$extra" ]; then
        say "installing the $extra tools"
        # Asking pip for ".[$extra]" would compile the kernels again.
        "$venv/bin/python" -c '
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    print(*tomllib.load(file)["project"]["optional-dependencies"][sys.argv[2]], sep="\n")
' "$root/pyproject.toml" "$extra" >"$venv/requirements.txt"
        "$venv/bin/pip" install -q --disable-pip-version-check -r "$venv/requirements.txt"
        touch "$venv/extra-$extra"
    fi
}
