// Package assets holds the fonts, translations and rule packs that are built into the program.
package assets

import "embed"

// Translations has one folder per language and in it one TOML file per subject.
//
//go:embed translations
var Translations embed.FS

// Packs has the built-in rule packs other than the championship.
//
//go:embed packs
var Packs embed.FS

// FontRegular is Roboto Condensed. It is a string so that nobody can change it.
//
//go:embed fonts/RobotoCondensed-Regular.ttf
var FontRegular string

// FontBold is Roboto Condensed Bold.
//
//go:embed fonts/RobotoCondensed-Bold.ttf
var FontBold string
