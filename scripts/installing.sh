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

# Usage: install_from_conda PREFIX CONDA_PACKAGE
install_from_conda() {
    for conda in micromamba mamba conda; do
        have $conda || continue
        echo "$name is missing. Installing it from conda-forge in $1, with $conda."
        $conda create --yes --quiet --prefix "$1" --override-channels -c conda-forge "$2"
        finish_if_present
    done
}

# Usage: install_as_root_or_exit COMMAND
install_as_root_or_exit() {
    # sudo may ask for a password only where someone can type it.
    if [ -z "$sudo" ] || { have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; }; then
        install_with "$1"
    fi
    give_up "$1"
}

# Usage: install_or_exit PREFIX CONDA_PACKAGE
# The caller names the system packages in $for_apt and its like.
install_or_exit() {
    # conda-forge comes first: it needs no root and starts no system service.
    install_from_conda "$1" "$2"

    if have brew; then
        sudo=""
        line="brew install $for_brew"
    elif have apt-get; then
        line="${sudo}apt-get update && ${sudo}apt-get install -y $for_apt"
    elif have dnf; then
        line=""
        for package in $for_dnf_one_of; do
            line="${line:+$line || }${sudo}dnf install -y $package"
        done
    elif have apk; then
        line="${sudo}apk add $for_apk"
    elif have pacman; then
        line="${sudo}pacman -S --noconfirm $for_pacman"
    elif have zypper; then
        line="${sudo}zypper --non-interactive install $for_zypper"
    else
        echo "$name is missing, and so is a package manager. Install micromamba, then run:" >&2
        echo "    micromamba create -y -p '$1' -c conda-forge $2" >&2
        exit 1
    fi

    install_as_root_or_exit "$line"
}
