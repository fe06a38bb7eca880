# shellcheck shell=sh
# What the CI steps that install the Python package share. It needs scripts/need.sh.

# The system's own Python, since that is the one that sees the system's packages.
python=${PYTHON:-/usr/bin/python3}

need_c_tools git:git patchelf:patchelf pkg-config:pkg-config python3-dev python3-mesonpy \
    python3-pip python3-venv python3-wheel

# install_sto VENV SOURCE [PYTHON [PIP-OPTION...]]: installs the package in a new environment, with
# no package index. The build uses the tools that lie beside that Python.
install_sto() (
    venv=$1
    source=$2
    base=${3:-$python}
    shift $(($# < 3 ? 2 : 3))
    PATH=$(dirname "$base"):$PATH
    "$base" -m venv --clear --system-site-packages --without-pip "$venv"
    quietly "$venv/bin/python" -m pip install --no-index --no-build-isolation --no-cache-dir \
        --ignore-installed "$@" "$source"
)
