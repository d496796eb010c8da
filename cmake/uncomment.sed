# Takes the JSDoc and the whole-line comments out of a script, and leaves each line at its number.
s#/\*\*([^*]|\*[^/])*\*/ ?##g
\#^ */\*\*#,\#\*/$#s/.*//
s#^ *//.*##
