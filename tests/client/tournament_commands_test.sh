#!/usr/bin/env bash
# Usage: tournament_commands_test.sh GOBANG_CLI
# Runs pair and standings as an arbiter would.
set -euo pipefail
# shellcheck source=tests/client/expect.sh
source "$(dirname "$0")/expect.sh"
friday=$(realpath "$(dirname "$0")/../fuzz/seeds/trf/friday.trf")
work_in_new_folder

cp "$friday" input
expect 0 pair - <<'END'
Round 3
Board  No.  First (w)  No.  Second (b)
    1    1  Ada (2)      4  Zoë van Dam (1.5)
    2    2  小明 (1)     5  Eve (1)
         3  Bo (0.5)        Bye
END
expect 0 pair "$friday" --json <<<'{"round":3,"pairs":[[1,4],[2,5]],"bye":3}'
expect 0 standings --tie-breaks Games_won,direct_encounter - <<'END'
#  Player       Points  Games won
1  Ada             2.0          2
2  Zoë van Dam     1.5          0
3  小明            1.0          0
3  Eve             1.0          0
5  Bo              0.5          0

Ties are broken in this order:
  Games won: Wins on the board, without byes and forfeits.
  Direct encounter: The games among those who are level.
END
"$cli" standings input --json | grep -qF '{"rank":3,"number":5,"name":"Eve","points":1,"buchholz":3,"buchholz_cut1":2,'
expect 1 pair - --system round_robin <<<'gobang-cli: Line 3: In round 1 the Berger tables give the opponent 5.'

echo 'XXP 1 2 3 4' >>input
expect 1 pair - <<'END'
gobang-cli: No pairing keeps to the rules. End the tournament here, or add one of these: --relax apart (Two who are kept apart may meet.)
END
expect 0 pair --relax apart - --json <<<'{"round":3,"pairs":[[1,4],[2,5]],"bye":3}'

echo 'XXZ 1 2 3 4' >>input
expect 1 pair - <<<'gobang-cli: Fewer than two players are left to pair.'

sed 's/XXR 4/XXR 2/' "$friday" >input
expect 1 pair - <<<"gobang-cli: Round 2 was the last. A line such as 'XXR 3' plans more."

sed 's/5 b 1/5 b/; s/1 w 0/1 w/; s/ 2\.0 /     /' "$friday" >input
expect 1 pair - <<<'gobang-cli: Line 2: The game of Ada and Eve in round 2 has no result.'
expect 1 pair - --lang zh <<<'gobang-cli: 第 2 行：Ada 与 Eve 在第 2 轮的对局还没有结果。'

printf '092 Round robin\n001    1      Ada\n001    2      Bo\n001    3      Eve\n' >input
expect 0 pair - --json <<<'{"round":1,"pairs":[[2,3]],"bye":1}'

expect 1 standings missing.trf <<<'gobang-cli: Cannot read missing.trf: No such file or directory.'
