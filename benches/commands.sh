#!/usr/bin/env bash
# Times the commands as whole processes, and prints Markdown rows: median time and peak memory.
# Needs hyperfine and GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet -p watering -p linkpop -p yut -p nori
PATH=$PWD/target/release:$PATH
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# measure COMMAND GENERATOR: runs COMMAND on a file made by `nori GENERATOR`, writing to a file.
measure() {
    nori $2 --seed 1 >"$scratch/in"
    hyperfine -N --style none --warmup 2 --min-runs 5 --max-runs 500 --output "$scratch/out" \
        --export-csv "$scratch/times" "$1 $scratch/in" 2>/dev/null
    command time -f %M -o "$scratch/peak" $1 "$scratch/in" >/dev/null 2>&1
    awk -F, -v peak="$(cat "$scratch/peak")" -v row="| \`$1\` | \`$2\` |" \
        'NR == 2 { printf "%s %.1f ms | %.1f MB |\n", row, $4 * 1000, peak * 1024 / 1e6 }' "$scratch/times"
}

boards='linkpop gen --rows 30 --cols 30'

measure watering 'farm gen --rows 1 --cols 1'
measure watering 'farm gen --rows 100 --cols 100'
for options in '--symbols 1' '--symbols 4' '--symbols 26' '--headings S' '--headings D'; do
    measure linkpop "$boards --cases 30 $options"
done
measure 'taskset -c 0 linkpop' "$boards --cases 30 --symbols 26"
measure yut 'yut gen --moves 100'
measure 'nori farm solve --few-holes' 'farm gen --rows 100 --cols 100'
measure 'nori linkpop solve' "$boards --cases 30 --even"
measure 'nori linkpop trace' "$boards --cases 30"

echo
measure watering 'farm gen --rows 316 --cols 316'
measure watering 'farm gen --rows 1000 --cols 1000'
measure linkpop "$boards --cases 300"
measure linkpop "$boards --cases 3000"
for moves in 1000 10000 1000000; do
    measure yut "yut gen --moves $moves"
done
