# complete.bash SCRIPT LINE: prints what the completion in SCRIPT offers at the end of LINE.
source "$1"
compopt() { :; }
COMP_LINE=$2 COMP_POINT=${#2}
tool=${2%% *}
"$(complete -p "$tool" | sed 's/.* -F \([^ ]*\).*/\1/')" "$tool"
echo "${COMPREPLY[*]}"
