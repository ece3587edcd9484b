#compdef nimber
# The words come from the program's own lists, so they are never out of date.
case $words[CURRENT-1] in
  --file | --checkpoint) _files ;;
  *) compadd -- $({ $words[1] --help && $words[1] games; } | sed -nE 's/^  ((--)?[a-z][a-z_-]+).*/\1/p') ;;
esac
