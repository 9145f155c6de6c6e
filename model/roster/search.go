package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Text is text made ready for searching. Keep it to search many times.
type Text struct {
	// Both forms are kept, since folding "Manuel" loses the "el" that one may type.
	plain, folded string
}

// NewText prepares the parts of one item, such as a name and a club.
func NewText(parts ...string) Text {
	words := " " + plain(strings.Join(parts, " "))
	return Text{plain: words, folded: collapseUmlauts.Replace(words)}
}

// Query is what somebody typed into a search box.
type Query struct{ words []Text }

// NewQuery prepares typed text.
func NewQuery(typed string) Query {
	var q Query
	for word := range strings.FieldsSeq(plain(typed)) {
		q.words = append(q.words, NewText(word))
	}
	return q
}

// Matches reports whether every typed word occurs in t. An empty query matches all.
func (q Query) Matches(t Text) bool { return q.occursIn(t, 1) }

// Begins reports whether every typed word is the start of a word in t.
func (q Query) Begins(t Text) bool { return q.occursIn(t, 0) }

// occursIn looks for each word from its byte at skip; byte 0 is the space before it.
func (q Query) occursIn(t Text, skip int) bool {
	for _, word := range q.words {
		if !strings.Contains(t.plain, word.plain[skip:]) && !strings.Contains(t.folded, word.folded[skip:]) {
			return false
		}
	}
	return true
}

// Search returns the players who match what was typed, the likeliest first: the
// holder of that number, then names that begin so, then any other match in name,
// nickname, club or city. Equally likely players keep their order.
func Search(players []Player, typed string) []Player {
	query := NewQuery(typed)
	number, _ := strconv.Atoi(strings.TrimSpace(typed))
	var byNumber, byName, byNickname, others []Player
	for _, p := range players {
		switch {
		case number > 0 && int(p.Number) == number:
			byNumber = append(byNumber, p)
		case query.Begins(NewText(p.FirstName, p.LastName)):
			byName = append(byName, p)
		case query.Begins(NewText(p.FirstName, p.LastName, p.Nickname)):
			byNickname = append(byNickname, p)
		case query.Matches(NewText(p.FirstName, p.LastName, p.Nickname, p.Club, p.City)):
			others = append(others, p)
		}
	}
	return slices.Concat(byNumber, byName, byNickname, others)
}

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
