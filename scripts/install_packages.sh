#!/bin/sh
# Installs those of the named Debian packages that are missing, and says which.
set -eu

if ! command -v apt-get >/dev/null; then
  echo "This system has no apt-get; going on in the hope that it has the likes of: $*" >&2
  exit 0
fi

missing=
for package in "$@"; do
  dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
    grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing the missing Debian packages:$missing"
sudo=
[ "$(id -u)" -eq 0 ] || sudo=sudo
$sudo apt-get update -qq
# shellcheck disable=SC2086 # One word per package.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
