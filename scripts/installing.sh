# What the ensure-*.sh scripts share. Each sets $name, and defines finish_if_present.

have() { command -v "$1" >/dev/null 2>&1; }

sudo="sudo "
if [ "$(id -u)" = 0 ]; then sudo=""; fi

install_with() {
    echo "$name is missing. Installing it with: $1"
    eval "$1"
    finish_if_present
}

give_up() {
    echo "$name could not be installed. To install it, run:" >&2
    echo "    $1" >&2
    exit 1
}

# Usage: install_from_conda PREFIX CONDA_PACKAGES
install_from_conda() {
    for conda in micromamba mamba conda; do
        have $conda || continue
        echo "$name is missing. Installing it from conda-forge in $1, with $conda."
        $conda create --yes --quiet --prefix "$1" --override-channels -c conda-forge $2
        finish_if_present
    done
}

# Usage: conda_line PREFIX CONDA_PACKAGE
conda_line() { echo "micromamba create -y -p '$1' -c conda-forge $2"; }

# Usage: apt_line PACKAGES
apt_line() { echo "${sudo}apt-get update && ${sudo}apt-get install -y $1"; }

# sudo may ask for a password only where someone can type it.
can_be_root() { [ -z "$sudo" ] || { have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; }

# Usage: install_from_apt_or_exit PACKAGES
install_from_apt_or_exit() {
    if can_be_root; then install_with "$(apt_line "$1")"; fi
    give_up "$(apt_line "$1")"
}

# Usage: install_or_exit PREFIX CONDA_PACKAGE
# The caller names the system packages in $for_brew and $for_apt.
install_or_exit() {
    # conda-forge comes first: it needs no root and starts no system service.
    install_from_conda "$1" "$2"

    if have brew; then
        install_with "brew install $for_brew"
        give_up "brew install $for_brew"
    elif have apt-get; then
        install_from_apt_or_exit "$for_apt"
    fi
    echo "$name is missing. Install it with your system's package manager, or run:" >&2
    echo "    $(conda_line "$1" "$2")" >&2
    exit 1
}
