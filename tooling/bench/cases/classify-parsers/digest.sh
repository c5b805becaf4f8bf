while read -r path; do
  if program=$(shfmt --minify --language-dialect bash "$path" 2>/dev/null); then md5sum <<<"$program"; else echo; fi
done
