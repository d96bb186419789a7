echo hello
printf 'name? '
read name
echo "hi $name"
