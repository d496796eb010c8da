#!/usr/bin/env bash
# Usage: study_commands_test.sh GOBANG_CLI
# Runs analyse and solve as a student would. No answer that is checked depends on how fast the engine is.
set -euo pipefail
# shellcheck source=tests/client/expect.sh
source "$(dirname "$0")/expect.sh"
work_in_new_folder
piped=(- --rule freestyle --size 15)

echo 'h8 g8 i8 a1 j8 a15 k9 o15 k10 o1' >input
"$cli" solve "${piped[@]}" --time 600 --json <input | grep -E '"verdict":"win","moves":\["k8","l8"(,"k[0-9]+"){3}\]'
"$cli" analyse "${piped[@]}" --time 600 --lines 1 --json <input | grep -E '"lines":\[\{"moves":\["k8","l8",[^]]*\],"win_chance":1\.0,"plies_to_five":5\}\]'

echo 'h8 h9 j10 g7 k7' >input
"$cli" analyse "${piped[@]}" --time 0.01 --lines 2 --json <input | grep -E '"win_chance":0\.[0-9]{3}'

echo 'h8 g8 i8 a15 j8 o1 k8 o15' >input
expect 0 solve "${piped[@]}" <<<'Black wins by force: l8'
expect 0 --lang zh solve "${piped[@]}" <<<'黑方必胜：l8'
expect 0 analyse "${piped[@]}" <<'END'
The best moves for Black, with the chance to win, at depth 1:
 100%  l8
END

echo 'h8 a1 i8 a15 j8 o1 k8' >input
expect 0 solve "${piped[@]}" <<<'No win was found for White. There may still be one.'
"$cli" solve "${piped[@]}" --json <input | grep -E '"verdict":"unknown"\}'

echo 'h8 a1 i8 a15 j8 o1 k8 o15 l8' >input
expect 1 solve "${piped[@]}" <<<'gobang-cli: The game is over.'
for flags in '--time 0' '--time nan' '--lines 0' '--lines 6'; do
    status=0
    # shellcheck disable=SC2086
    "$cli" analyse "${piped[@]}" $flags <input || status=$?
    ((status == 2))
done
