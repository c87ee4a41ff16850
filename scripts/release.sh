#!/usr/bin/env bash
# Builds release archives and their checksums into dist/.
# Usage: scripts/release.sh VERSION [OS/ARCH...]
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! ${1:-} =~ ^v?[0-9][0-9A-Za-z.+-]*$ ]]; then
	echo "Usage: scripts/release.sh VERSION [OS/ARCH...], as in: scripts/release.sh v1.0.0 linux/amd64" >&2
	exit 2
fi
version=$1
shift
[ $# -gt 0 ] || set -- {linux,darwin,windows}/{amd64,arm64}

mkdir -p dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

for target; do
	os=${target%/*} arch=${target#*/}
	name=planschool_${version}_${os}_$arch
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.release=$version" -o "$stage/$name/" ./cmd/planschool
	cp -R README.md CHANGELOG.md CONTRIBUTING.md LICENSE docs "$stage/$name"
	if [ "$os" = windows ]; then
		archive=$name.zip
		# Git can write a zip file, and is on every machine that has this script.
		(cd "$stage" && git init -q && git -c core.autocrlf=false add -f "$name" &&
			git archive --format=zip "$(git write-tree)" "$name") >"dist/$archive"
	else
		archive=$name.tar.gz
		tar -C "$stage" -czf "dist/$archive" "$name"
	fi
	echo "dist/$archive"
done

cd dist
checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
"${checksum[@]}" planschool_"$version"_* >"planschool_$version.sha256"
