#!/bin/sh
# The Phoronix Test Suite runs this in the profile's own folder, which is also $HOME. It measures the cubetab
# that is installed, and leaves a script that runs it.

if ! program=$(command -v cubetab); then
  echo "ERROR: cubetab is not in PATH. Its README says how to build and install it."
  echo 2 >~/install-exit-status
  exit 2
fi

cat >cubetab <<SCRIPT
#!/bin/sh
'$program' bench --quiet "\$@" >"\$LOG_FILE" 2>&1
echo \$? >~/test-exit-status
grep -E '^(cubetab|compiler) |not quotable' "\$LOG_FILE" | tr -s ' ' | sort -u | paste -s -d ';' >~/pts-footnote
SCRIPT
chmod +x cubetab
echo 0 >~/install-exit-status
