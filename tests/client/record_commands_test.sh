#!/usr/bin/env bash
# Usage: record_commands_test.sh GOBANG_CLI GOBANG_SERVER
# Runs show, convert, diagram and export as a player would.
set -euo pipefail
# shellcheck source=tests/client/expect.sh
source "$(dirname "$0")/expect.sh"
server=$(realpath "$2")
work_in_new_folder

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

expect 0 convert - game.psq <<<"gobang-cli: This format does not keep the opening's choices, the players or the date. SGF keeps everything."
expect 1 convert game.psq ./game.psq <<<'gobang-cli: ./game.psq is the file being read. Choose another name.'
expect 1 convert missing.sgf game.psq <<<'gobang-cli: Cannot read missing.sgf: No such file or directory.'
expect 0 convert game.psq game.txt --rule freestyle <<<'gobang-cli: This format does not keep the board size. SGF keeps everything.'
diff game.txt - <<<'a3 a5 b3 b5 c3 c5 d3 d5 e3'

printf 'h8 i9 j10\na1 b2 c3 0-1\n' >input
expect 0 show - --game 2 --size 15 --json <<'END'
gobang-cli: This is game 2 of 2. --game N picks another.
gobang-cli: The record states no rule, so Freestyle is assumed.
{"type":"record","size":15,"rule":"freestyle","opening":"none","black":null,"white":null,"date":null,"moves":["a1","b2","c3"],"turn":null,"forbidden":[],"result":null,"winner":"white","format":"txt","games":2,"variations":1,"notes":["assumed_rule"]}
END

printf '(;SZ[15]RU[renju]PB[\xA4p\xA9\xFA];B[hh](;W[hg];B[ig]LB[aa:\xA4p])(;W[aa]))(;SZ[15];B[aa])' >input
expect 0 convert - both.sgf --all --encoding big5 </dev/null
diff both.sgf - <<'END'
(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[小明]
;B[hh]
(;W[hg];B[ig]LB[aa:小])
(;W[aa]))
(;FF[4]GM[4]CA[UTF-8]SZ[15]
;B[aa])
END
expect 0 convert - both.lib --all <<'END'
gobang-cli: The record states no encoding that fits its text, so GB18030 is assumed.
gobang-cli: --encoding NAME picks another.
gobang-cli: This format does not keep the players. SGF keeps everything.
END
expect 1 convert both.sgf game.txt --all <<<'gobang-cli: Only .sgf and .lib can hold all 2 games.'
diff game.txt - <<<'a3 a5 b3 b5 c3 c5 d3 d5 e3'
expect 0 diagram both.sgf game.svg <<<'gobang-cli: This is game 1 of 2. --game N picks another.'
grep -qF '<title>小明 · D4 Kagetsu</title>' game.svg
expect 1 diagram both.sgf game.gif <<<'gobang-cli: game.gif: The name must end in .svg or .png.'

mkfifo ready
"$server" --host 127.0.0.1 --port 0 --data data --no-rate-limits >ready 2>server.log &
exec 3<ready
read -r _ _ address <&3
exec {ada}<>"/dev/tcp/${address/://}" {ming}<>"/dev/tcp/${address/://}"

# ask PLAYER TYPE FIELDS: sends a request, and leaves its reply in $reply.
ask() {
    echo "{\"type\":\"$2\",$3}" >&"$1"
    while read -r -u "$1" reply && [[ $reply != '{"type":"ok"'* ]]; do
        [[ $reply != '{"type":"error"'* ]] || { echo "$2: $reply" && return 1; }
    done
}

# play_swap1 POINT: Ada opens there, and Ming takes Black and wins by resignation. The game's ID is left in $game.
play_swap1() {
    ask "$ada" create '"color":"black","rule":"standard","opening":"swap1"'
    [[ $reply =~ \"room\":\"[^\"]+\" ]]
    local room=${BASH_REMATCH[0]}
    ask "$ming" join "$room"
    [[ $reply =~ \"game\":\"([^\"]+)\" ]]
    game=${BASH_REMATCH[1]}
    ask "$ada" move "$room,\"at\":\"$1\""
    ask "$ming" choose "$room,\"option\":\"black\""
    ask "$ada" move "$room,\"at\":\"o1\""
    ask "$ada" resign "$room"
    ask "$ada" leave "$room"
    ask "$ming" leave "$room"
}

ask "$ada" hello '"name":"ada"'
ask "$ming" hello '"name":"小明"'
# One more than a page of the server's list.
for _ in {1..100}; do play_swap1 a15; done
play_swap1 h8

expect 0 export one.sgf --game "$game" --server "$address" </dev/null
diff <(sed -E 's/DT\[[0-9]{4}-[0-9]{2}-[0-9]{2}\]/DT[today]/' one.sgf) - <<'END'
(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[standard]XO[swap1]PB[小明]PW[ada]DT[today]RE[B+R]
;B[hh]XC[choose:black];W[oo])
END
expect 0 export all.sgf --player ada --server "$address" <<<'Saved 101 games.'
expect 0 convert all.sgf last.sgf --game 101 <<'END'
gobang-cli: This is game 101 of 101. --game N picks another.
gobang-cli: Only this game is saved. --all keeps every game.
END
diff one.sgf last.sgf
expect 1 export all.sgf --player nobody --server "$address" <<<'gobang-cli: nobody has no games to save.'
expect 1 export one.sgf --game none --server "$address" <<<'gobang-cli: There is no such game.'
diff one.sgf last.sgf

# A stream with no end is refused as soon as it passes the limit.
ln -sf /dev/zero input
expect 1 show - <<<'gobang-cli: A record can have at most 220 MiB.'
