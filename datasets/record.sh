#!/bin/sh
# Records the built-in plans from their recipes: all of them, or those named.
# Usage: datasets/record.sh [NAME...]    (see docs/dev/datasets.md)
set -eu
cd "$(dirname "$0")/.."

tools=${PLANSCHOOL_RECORD_ENV:-}
if [ -z "$tools" ]; then
	tools=$PWD/.tools/record
	pins="terraform=1.15.5 opentofu=1.11.5 ansible-core=2.20.3
		terraform-provider-aws=6.46.0 terraform-provider-google=7.33.0
		terraform-provider-local=2.9.0 terraform-provider-null=3.3.0 terraform-provider-random=3.9.0"
	if [ "$(cat "$tools/pins" 2>/dev/null)" != "$pins" ]; then
		if ! command -v micromamba >/dev/null; then
			echo "record.sh: install micromamba, or set PLANSCHOOL_RECORD_ENV to an environment that has the tools" >&2
			exit 1
		fi
		# shellcheck disable=SC2086 # one argument for each pin
		micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge $pins
		echo "$pins" >"$tools/pins"
	fi
fi

exec go run ./datasets/internal/record -env "$tools" "$@"
