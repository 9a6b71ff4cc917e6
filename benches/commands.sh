#!/usr/bin/env bash
# Times the commands as whole processes, and prints Markdown rows: median time and peak memory.
# Needs hyperfine and GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet -p watering -p linkpop -p yut -p nori
PATH=$PWD/target/release:$PATH
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# measure COMMAND...: runs it for about half a second, and at least three times, writing to a file.
measure() {
    command time -f '%e %M' -o once "$@" >out 2>/dev/null
    read -r seconds peak <once
    runs=$(awk "BEGIN { print 3 + int(0.5 / ($seconds + 0.002)) }")
    hyperfine -N --style none --runs "$runs" --output ./out --export-csv times "$*" 2>/dev/null
    awk -F, -v peak="$peak" -v row="| \`$*\` |" \
        'NR == 2 { printf "%s %.1f ms | %.1f MB |\n", row, $(NF - 4) * 1000, peak * 1024 / 1e6 }' times
}

# Each input is named after its size.
for side in 100 1000; do
    nori farm gen --rows $side --cols $side --seed 1 >farm-$side
    watering farm-$side >layout-$side
done
for side in 12 15 501; do
    awk "BEGIN { row = sprintf(\"%${side}s\", \"\"); gsub(/ /, \".\", row); while (n++ < $side) print row }" >square-$side
done
boards='linkpop gen --rows 30 --cols 30 --seed 1'
nori $boards --cases 30 >boards-30
nori $boards --cases 30 --even >boards-30-even
nori $boards --cases 3000 >boards-3000
nori linkpop gen --rows 8 --cols 18 --symbols 36 --headings D --solvable --seed 1 >deal-8x18
for moves in 100 1000000; do nori yut gen --moves $moves --seed 1 >moves-$moves; done
echo 0 >moves-0
nori yut solve --pieces 3 --out table-3 >/dev/null 2>&1

for input in farm-100 farm-1000; do measure watering $input; measure cat $input; done
for input in boards-30 boards-3000; do measure linkpop $input; measure cat $input; done
for input in moves-100 moves-1000000; do measure yut $input; measure cat $input; done
echo
for side in 100 1000; do
    measure nori farm gen --rows $side --cols $side
    measure nori farm solve farm-$side
    measure nori farm solve farm-$side --few-holes
    measure nori farm check farm-$side layout-$side
done
measure nori farm solve farm-100 --svg picture
for input in square-12 square-501; do
    for mode in '' --most --random '--list 100'; do measure nori tile $input $mode; done
done
measure nori tile square-12 --count
measure nori tile square-15 --count
measure nori tile square-15 --count --threads 2
measure nori linkpop gen --rows 30 --cols 30 --cases 3000
measure nori linkpop gen --rows 8 --cols 18 --symbols 36 --cases 1000 --solvable --seed 1
for input in deal-8x18 boards-30-even; do measure nori linkpop solve $input; done
for format in '' --json; do
    measure nori linkpop trace boards-30 $format
    mv out its-output
    measure cat its-output
done
measure nori linkpop odds --rows 8 --cols 18 --symbols 36 --games 100000
measure nori yut gen --moves 1000000
measure nori yut trace moves-100
measure nori yut trace moves-1000000 --json
measure nori yut advise moves-0 --team upper --throw mo,yut,geol --rules family
measure nori yut advise moves-0 --team upper --throw geol --table table-3
measure nori yut match --players best,greedy --games 1000 --rules family --seed 1
measure nori yut solve --pieces 3
measure nori farm stress --seed 1 -- watering
measure nori linkpop stress --seed 1 -- linkpop
measure nori yut stress --seed 1 -- yut
