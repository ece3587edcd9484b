# shellcheck shell=bash
# The words come from the program's own lists, so they are never out of date.
_nimber() {
  local word=${COMP_WORDS[COMP_CWORD]} words
  case ${COMP_WORDS[COMP_CWORD - 1]} in --file | --checkpoint) return ;; esac
  words=$({ "$1" --help && "$1" games; } | sed -nE 's/^  ((--)?[a-z][a-z_-]+).*/\1/p' | sort -u)
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _nimber nimber
