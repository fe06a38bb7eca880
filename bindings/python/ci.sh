# shellcheck shell=sh
# What the CI steps that install the Python package share. It needs scripts/need.sh.

# The system's own Python, since that is the one that sees the system's packages.
python=${PYTHON:-/usr/bin/python3}

need_c_tools git:git patchelf:patchelf python3-mesonpy python3-pip python3-venv

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    quietly_output=$("$@" 2>&1) || {
        echo "$quietly_output" >&2
        return 1
    }
}

# install_sto VENV SOURCE: installs the package in a new environment, with no package index.
install_sto() {
    "$python" -m venv --clear --system-site-packages --without-pip "$1"
    quietly "$1/bin/python" -m pip install --no-index --no-build-isolation --no-cache-dir \
        --ignore-installed "$2"
}
