package roster

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// phoneBook is shared under a lock, because a Collator is not safe for concurrent use.
var phoneBook = struct {
	sync.Mutex
	collator *collate.Collator
	buffer   collate.Buffer
}{collator: collate.New(language.MustParse("de-u-co-phonebk"), collate.Loose)}

// SortKey orders text as a German telephone book does (DIN 5007-2): ä counts
// as ae, a hyphen as a space, and case and other accents not at all.
func SortKey(text string) string {
	phoneBook.Lock()
	defer phoneBook.Unlock()
	phoneBook.buffer.Reset()
	return string(phoneBook.collator.KeyFromString(&phoneBook.buffer, lowerWords(norm.NFKC.String(text))))
}

// ListName is "Last, First", as lists sorted by name show it.
func (p Person) ListName() string {
	if p.FirstName == "" || p.LastName == "" {
		return p.Name()
	}
	return p.LastName + ", " + p.FirstName
}

// sortKey orders by last name, first name and nickname. "von der Aue" stands under A.
func (p Person) sortKey() string {
	words := strings.Fields(lowerWords(norm.NFKC.String(cmp.Or(p.LastName, p.Name()))))
	for len(words) > 1 && IsParticle(plain(words[0])) {
		words = words[1:]
	}
	const end = "\x00\x00" // sorts before the two-byte weight of any letter
	return SortKey(strings.Join(words, " ")) + end + SortKey(p.FirstName) + end + SortKey(p.Nickname)
}

// Compare orders two people by name.
func Compare(a, b Person) int { return strings.Compare(a.sortKey(), b.sortKey()) }

// SortedByName returns a copy of players in the order of their names.
func SortedByName(players []Player) []Player {
	keys := make(map[Person]string, len(players))
	for _, p := range players {
		keys[p.Person] = p.sortKey()
	}
	sorted := slices.Clone(players)
	slices.SortStableFunc(sorted, func(a, b Player) int { return strings.Compare(keys[a.Person], keys[b.Person]) })
	return sorted
}

// particles stand before a last name and are passed over when sorting.
var particles = strings.Fields("von vom van zu zum zur und der den dem de del della di da du le la ten ter")

// IsParticle reports whether a word is one like "von" that begins a last name.
func IsParticle(word string) bool { return slices.Contains(particles, word) }

// SplitName takes a whole name apart. A comma follows the last name; without
// one, the last name is the final word and any particles before it. With
// lastFirst it is the leading word and its particles instead.
func SplitName(name string, lastFirst bool) Person {
	if last, first, ok := strings.Cut(name, ","); ok {
		return Person{FirstName: first, LastName: last}.Clean()
	}
	words := strings.Fields(name)
	if len(words) < 2 {
		return Person{LastName: strings.Join(words, "")}
	}
	if lastFirst {
		end := 1 + max(0, slices.IndexFunc(words, func(word string) bool { return !IsParticle(word) }))
		return Person{FirstName: strings.Join(words[end:], " "), LastName: strings.Join(words[:end], " ")}
	}
	start := slices.IndexFunc(words, IsParticle)
	if start < 0 {
		start = len(words) - 1
	}
	return Person{FirstName: strings.Join(words[:start], " "), LastName: strings.Join(words[start:], " ")}
}
