// Package glossary holds each language's words for the terms of the tournament and the game.
// It translates equipment, which units name in English; its tests hold all other texts to the terms.
package glossary

import (
	"embed"
	"regexp"
	"strings"
	"sync"

	"boutdesk/assets/locale"
)

//go:embed *.csv
var files embed.FS

// Glossary maps English names to those of one language. An N in both stands for a number.
type Glossary map[string]string

var glossaries = sync.OnceValue(func() map[locale.Language]Glossary {
	all := map[locale.Language]Glossary{}
	for _, language := range locale.Languages() {
		all[language] = Glossary{}
		for _, row := range rows(language) {
			all[language][row[0]] = row[1]
		}
	}
	return all
})

// rows reads a language's file. A language without one keeps the English names.
func rows(language locale.Language) (rows [][]string) {
	text, _ := files.ReadFile(string(language) + ".csv")
	for line := range strings.Lines(string(text)) {
		if row := strings.SplitN(strings.TrimSpace(line), ",", 3); len(row) > 1 && !strings.HasPrefix(line, "#") {
			rows = append(rows, row)
		}
	}
	return rows
}

// For returns the glossary of a language. Do not change it.
func For(language locale.Language) Glossary { return glossaries()[language] }

var (
	number      = regexp.MustCompile(`\b\d+\b`)
	placeholder = regexp.MustCompile(`\bN\b`)
)

// Name translates a whole name, or returns it as it is. An addition in brackets, such as "(OS)", is kept.
func (g Glossary) Name(english string) string {
	own, _ := g.LookUp(english)
	return own
}

// LookUp is like Name, and also reports whether the glossary lists the name.
func (g Glossary) LookUp(english string) (name string, listed bool) {
	if own, ok := g[english]; ok {
		return own, true
	}
	size := number.FindString(english)
	if own, ok := g[strings.Replace(english, size, "N", 1)]; ok && size != "" {
		return placeholder.ReplaceAllLiteralString(own, size), true
	}
	if plain, addition, ok := strings.Cut(english, " ("); ok {
		own, listed := g.LookUp(plain)
		return own + " (" + addition, listed
	}
	return english, false
}

// Ammunition translates a weapon's name that a kind of round may follow, as in "SRM 6 Inferno".
func (g Glossary) Ammunition(english string) string {
	for end := len(english); end > 0; end = strings.LastIndex(english[:end], " ") {
		weapon, round := english[:end], strings.TrimSpace(english[end:])
		// One word before others is only a part of a name, as in "Light Rifle".
		if own := g.Name(weapon); own != weapon && (round == "" || strings.ContainsAny(weapon, " /")) {
			return strings.TrimSpace(own + " " + g.Name(round))
		}
	}
	// A launcher that keeps its name may still fire rounds that do not.
	words := strings.Fields(english)
	for i := 1; i < len(words); i++ {
		if number.MatchString(words[i-1]) {
			words[i] = g.Name(words[i])
		}
	}
	return strings.Join(words, " ")
}
