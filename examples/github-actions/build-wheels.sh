#!/usr/bin/env bash
# Builds Dynamo's two wheels with the crates of a frontend-crates checkout in place of the published ones.
#
#     build-wheels.sh DYNAMO_CHECKOUT CRATES_CHECKOUT OUT
#
# It edits the manifests in DYNAMO_CHECKOUT, so give it a checkout that you do not work in. It needs cargo, jq and uv.
set -euo pipefail
[ $# = 3 ] || { echo "usage: $0 DYNAMO_CHECKOUT CRATES_CHECKOUT OUT" >&2; exit 2; }
dynamo=$(realpath "$1") crates=$(realpath "$2") out=$(realpath -m "$3")
bindings=$dynamo/lib/bindings/python # a workspace of its own, so the patch goes here

# Every published crate is replaced, as they share types.
published=$(cargo metadata --no-deps --format-version 1 --manifest-path "$crates/Cargo.toml" |
    jq -r '.packages[] | select(.publish != []) | [.name, .version, .manifest_path] | @tsv')
mkdir -p "$bindings/.cargo"
patch=$bindings/.cargo/config.toml
touch "$patch"
sed -i '/^# frontend-crates$/,$d' "$patch" # from an earlier call
printf '\n# frontend-crates\n[patch.crates-io]\n' >>"$patch"
while IFS=$'\t' read -r name version manifest; do
    echo "$name = { path = \"$(dirname "$manifest")\" }" >>"$patch"
    # Cargo passes over a patch whose version does not meet Dynamo's pin, so the pin has to move.
    find "$dynamo" -name target -prune -o -name Cargo.toml -exec \
        sed -i -E "s/^($name *= *(\{[^}]*version *= *)?)\"[^\"]*\"/\1\"=$version\"/" {} +
done <<<"$published"

# With the published parsers on both sides, the gate would hold whatever the change did.
cd "$bindings"
cargo metadata --format-version 1 |
    jq -e '[.packages[] | select(.name | startswith("dynamo-parsers"))] | length > 0 and all(.source == null)' >/dev/null ||
    { echo "Dynamo would not be built with the parsers in $crates" >&2; exit 1; }

mkdir -p "$out"
rm -f "$out"/ai_dynamo*.whl
uvx --from 'maturin[patchelf]' maturin build --release --out "$out"
uv build --wheel --out-dir "$out" "$dynamo"
