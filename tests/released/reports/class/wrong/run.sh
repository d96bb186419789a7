echo hello
printf 'name? '
read name
echo "bye $name"
