#!/usr/bin/env bash
# Usage: record_commands_test.sh GOBANG_CLI
# Runs show and convert as a player would.
set -euo pipefail
cli=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export LANGUAGE=en

# expect STATUS ARGUMENT...: compares all that the command prints with standard input. Its own input is `input`.
expect() {
    local wanted=$1 status=0
    shift
    "$cli" "$@" <input >printed 2>&1 || status=$?
    diff -u - printed
    ((status == wanted)) || { echo "gobang-cli $*: status $status, not $wanted" && return 1; }
}

echo 'c4 a1 d4 a3 e3 a5 e2 pass' >input
expect 0 show - --rule renju --size 7 <<'END'
7×7 · Renju
X Black
O White

    a b c d e f g
 7  . . . . . . .  7
 6  . . . . . . .  6
 5  O . . . . . .  5
 4  . . X X ! . .  4
 3  O . . . X . .  3
 2  . . . . X . .  2
 1  O . . . . . .  1
    a b c d e f g

1. c4  2. a1  3. d4  4. a3  5. e3  6. a5  7. e2  8. pass
Black to play.
Forbidden to Black (!): e4
END

echo '(;SZ[5]RU[0]XO[swap1]PB[小明]PW[ada]DT[2025-03-09]
;B[ac]XC[choose:black];W[aa];B[bc];W[ba];B[cc];W[ca];B[dc];W[da];B[ec])' >input
expect 0 show - <<'END'
5×5 · Freestyle · Swap1 · 2025-03-09
X Black  小明
O White  ada

    a b c d e
 5  O O O O .  5
 4  . . . . .  4
 3 [X X X X X] 3
 2  . . . . .  2
 1  . . . . .  1
    a b c d e

1. a3  (Take Black)  2. a5  3. b3  4. b5  5. c3  6. c5  7. d3  8. d5  9. e3
Black wins · Five in a row
END

expect 0 convert - game.psq <<<"gobang-cli: This format does not keep the opening's choices, the players, the date. SGF keeps everything."
expect 1 convert game.psq ./game.psq <<<'gobang-cli: ./game.psq is the file being read. Choose another name.'
expect 1 convert missing.sgf game.psq <<<'gobang-cli: Cannot read missing.sgf: No such file or directory.'
expect 0 convert game.psq game.txt --rule freestyle <<<'gobang-cli: This format does not keep the board size. SGF keeps everything.'
diff game.txt - <<<'a3 a5 b3 b5 c3 c5 d3 d5 e3'

printf 'h8 i9 j10\na1 b2 c3 0-1\n' >input
expect 0 show - --game 2 --size 15 --json <<'END'
gobang-cli: This is game 2 of 2. --game N picks another.
gobang-cli: The record states no rule, so Freestyle is assumed.
{"type":"record","size":15,"rule":"freestyle","opening":"none","black":null,"white":null,"date":null,"moves":["a1","b2","c3"],"turn":null,"forbidden":[],"result":null,"winner":"white","format":"txt","games":2,"notes":["assumed_rule"]}
END

# A stream with no end is refused as soon as it passes the limit.
ln -sf /dev/zero input
expect 1 show - <<<'gobang-cli: A record can have at most 16 MiB.'
