#!/bin/sh
# The Phoronix Test Suite runs this in the profile's own folder, which is also $HOME. It measures the cubetab
# that is installed, and leaves a script that runs it.

if ! program=$(command -v cubetab); then
  echo "cubetab was not found in PATH. Its README says how to build and install it."
  echo 2 >~/install-exit-status
  exit 2
fi

cat >cubetab <<SCRIPT
#!/bin/sh
'$program' bench --quiet "\$@" >"\$LOG_FILE" 2>&1
status=\$?
echo \$status >~/test-exit-status
# The suite shows a line of the log only if it has such a word.
[ \$status -eq 0 ] || sed -i 's/^cubetab:/error:/' "\$LOG_FILE"
grep -E '^(cubetab|compiler) |not quotable' "\$LOG_FILE" | sed 's/^ *//' | tr -s ' ' | sort -u | paste -s -d ';' >~/pts-footnote
SCRIPT
chmod +x cubetab
echo 0 >~/install-exit-status
