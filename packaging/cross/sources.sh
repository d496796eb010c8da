# shellcheck shell=bash
# Debian's packages, from the mirrors that apt already uses. Nothing in /etc changes, and root is not needed.

# source_apt FOLDER COMMAND...: apt-get or apt-cache, with its lists in that folder.
source_apt() {
    "$2" -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$1/lists" \
        -o "Dir::Cache=$1" -o APT::Sandbox::User="$(id -un)" "${@:3}"
}

# list_packages LISTS deb|deb-src [APT_FLAG...]
list_packages() {
    mkdir -p "$1/lists/partial"
    apt-get indextargets 'Origin: Debian' \
        --format "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] \$(REPO_URI) \$(RELEASE) main" |
        sort -u >"$1/sources.list"
    source_apt "$1" apt-get update -qq "${@:3}"
}

# unpack_packages LISTS ARCHITECTURE PACKAGE...: into the current folder. Prints their versions.
unpack_packages() {
    local file foreign=(-o "APT::Architecture=$2" -o "APT::Architectures=$2" -o Dir::State::status=/dev/null)
    list_packages "$1" deb "${foreign[@]}"
    source_apt "$1" apt-get download -qq "${foreign[@]}" "${@:3}"
    for file in *.deb; do
        dpkg-deb --extract "$file" .
        dpkg-deb --show "$file"
    done
}

# versions_of LISTS SOURCE: the newest first.
versions_of() { source_apt "$1" apt-cache showsrc --only-source "$2" | sed -n 's/^Version: //p' | sort -Vru; }

# unpack_source LISTS SOURCE: into ./source, from the newest version that the mirror has whole. Prints which that is.
# apt checks each file against the signed lists.
unpack_source() {
    local version
    for version in $(versions_of "$1" "$2"); do
        if source_apt "$1" apt-get source --only-source --download-only -qq "$2=$version" >&2; then
            dpkg-source --no-check --extract "$2_${version#*:}.dsc" source >/dev/null
            echo "$version"
            return
        fi
    done
    # A mirror may lack Debian's patches, and still have the authors' own release.
    mkdir source
    tar -xf "$2"_*.orig.tar.[bgx]z* -C source --strip-components=1
    echo "$version, without Debian's patches"
}
