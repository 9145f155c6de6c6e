package roster

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// transliterations spell the letters that Unicode does not split into a base letter and a mark.
var transliterations = map[rune]string{
	'ß': "ss", 'ł': "l", 'ø': "o", 'đ': "d", 'ð': "d", 'ħ': "h", 'ı': "i",
	'æ': "ae", 'œ': "oe", 'þ': "th", 'ς': "σ",
}

var collapseUmlauts = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")

// Fold reduces text to what matters when it is compared: Müller, Mueller and
// muller all give "muller". Case, accents and apostrophes go, and any other
// punctuation becomes one space.
func Fold(text string) string { return collapseUmlauts.Replace(plain(text)) }

// plain is text in lower case without accents or punctuation: Müller gives "muller".
func plain(text string) string { return lowerWords(norm.NFKD.String(text)) }

// lowerWords is the words of text in lower case, with one space between them.
// It drops apostrophes, and the accents that are not composed with a letter.
func lowerWords(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	gap := false
	for _, r := range text {
		r = unicode.ToLower(r)
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf) || strings.ContainsRune("'’‘`ʼ", r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			gap = b.Len() > 0
			continue
		case gap:
			b.WriteByte(' ')
			gap = false
		}
		if letters, ok := transliterations[r]; ok {
			b.WriteString(letters)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
