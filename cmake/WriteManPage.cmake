# A script: writes the man page OUTPUT from what the program TOOL, of VERSION, says to --help.

cmake_path(GET TOOL FILENAME name)
execute_process(COMMAND ${TOOL} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REPLACE "'" "\\(aq" help "${help}")
string(REPLACE "|" "|\\:" help "${help}") # A long list of choices may break there.
string(REGEX MATCH "^Usage: ([^ ]+) ([^\n]*)\n\n([^\n]*)\n(.*)" parts "${help}")
if(NOT parts)
  message(FATAL_ERROR "${name} --help does not start with a usage line and a summary")
endif()
set(command "${CMAKE_MATCH_1}")
set(usage "${CMAKE_MATCH_2}")
set(summary "${CMAKE_MATCH_3}")

# A row's term is indented by two spaces, or six for a pass's option; wrapped help is further in.
string(REGEX REPLACE "\n        +" "  " rows "${CMAKE_MATCH_4}")
set(row "([^ \n]+( [^ \n]+)?) *([^\n]*)")
string(REGEX REPLACE "\n      ${row}" "\n.RS\n.TP\n.B \\1\n\\\\&\\3\n.RE" rows "${rows}")
string(REGEX REPLACE "\n  ${row}" "\n.TP\n.B \\1\n\\\\&\\3" rows "${rows}")
string(REGEX REPLACE "\n([A-Z][^\n]*):\n" ".SH \\1\n" rows "${rows}")
string(REPLACE ".SH Options" ".SH OPTIONS" rows "${rows}")
string(REPLACE ".SH Passes" ".SH PASSES" rows "${rows}")

string(TOUPPER ${name} title)
file(WRITE ${OUTPUT} ".TH ${title} 1 \"\" \"Cairn ${VERSION}\"
.nh
.ad l
.SH NAME
${command} \\- ${summary}
.SH SYNOPSIS
.B ${command}
${usage}
${rows}.SH EXIT STATUS
0 on success, and not 0 after an error.
.SH SEE ALSO
The manual in share/doc/cairn, under the folder where Cairn is installed.
")
