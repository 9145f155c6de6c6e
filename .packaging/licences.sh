#!/bin/sh
# Prints the licences of the Go modules that are built into Boutdesk on any system.
set -eu
export LC_ALL=C CGO_ENABLED=1

modules=$(for system in linux windows darwin; do
	GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' . || exit 1
done)

echo "$modules" | sort -u | while read -r module version folder; do
	# Licences further down cover code that a module brings along. Fyne's fonts have entries of their own.
	files=$(find "$folder" \( -name testdata -o -path "$folder/cmd" -o -path "$folder/theme/font" \) -prune -o \
		-type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -name '*.go' -print | sort)
	if [ -z "$files" ]; then
		echo "$0: $module has no licence file" >&2
		exit 1
	fi
	printf '======== %s\n\n%s %s\n\n' "$module" "$module" "$version"
	echo "$files" | while read -r file; do
		printf -- '-------- %s\n\n' "${file#"$folder"/}"
		tr -d '\r' < "$file"
		printf '\n\n'
	done
done
