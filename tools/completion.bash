# Bash completion for Cairn's tools. It reads the tool's --help, so it also serves a tool of your
# own: complete -o default -F _cairn my-opt

# Prints each flag of the tool $1 as its help spells it, such as --emit=llvm|asm or --trace[=all].
_cairn_flags() {
  "${1/#\~\//$HOME/}" --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\).*/\1/p'
}

_cairn() {
  # Bash splits words at '=', so the flag and its value come from the line.
  local line=${COMP_LINE:0:COMP_POINT} flag
  local word=${line##*[[:space:]]} candidates=()
  [[ $word == -* ]] || return 0
  while read -r flag; do
    if [[ $word == *=* ]]; then
      flag=${flag//[][]/}
      [[ $flag == "${word%%=*}="*'|'* ]] && IFS='|' read -ra candidates <<<"${flag#*=}"
    elif [[ $flag == *'[='* ]]; then
      candidates+=("${flag%%'[='*}")
    else
      candidates+=("${flag/=*/=}")
    fi
  done < <(_cairn_flags "$1")
  mapfile -t COMPREPLY < <(compgen -W "${candidates[*]}" -- "${word#*=}")
  [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace
}

complete -o default -F _cairn cairn-opt cairn-run cairn-tblgen cairn-translate
