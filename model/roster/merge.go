package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boutdesk/model/xslices"
)

// matchWeights say how much each detail speaks for and against two entries of one name being one person.
var matchWeights = []struct {
	field         Field
	same, differs int
}{
	{T3Number, 10, -10}, {Email, 10, -5}, {Nickname, 2, -3}, {Club, 1, -1}, {City, 1, -1},
}

// profile is a person made ready for many comparisons.
type profile struct {
	Person
	name, first, last string
	// damaged is set if the name has lost letters.
	damaged bool
	details []string
}

func profileOf(p Person) *profile {
	pr := &profile{Person: p, damaged: hasLostLetters(p.Name()), name: Fold(p.Name()), first: Fold(p.FirstName), last: Fold(p.LastName)}
	if pr.name == "" {
		pr.name = p.Name() // a name of symbols alone
	}
	for _, e := range matchWeights {
		detail := Fold(p.Get(e.field))
		switch {
		case e.field == Email && !strings.Contains(p.Email, "@"), e.field == T3Number && !strings.ContainsAny(detail, "123456789"):
			detail = "" // "anonymous" or "none", which anybody may have
		case e.field == Email:
			detail = strings.ToLower(p.Email)
		case e.field == Club:
			detail = p.ClubKey()
		case hasLostLetters(p.Get(e.field)):
			detail = ""
		}
		pr.details = append(pr.details, detail)
	}
	return pr
}

// matchScore sums the weights of the details that both have.
func matchScore(a, b *profile) int {
	sum := 0
	for i, e := range matchWeights {
		switch {
		case a.details[i] == "" || b.details[i] == "":
		case a.details[i] == b.details[i]:
			sum += e.same
		default:
			sum += e.differs
		}
	}
	return sum
}

// sureScore is the matchScore that leaves no doubt: the same address or T3 number, or nickname, club and city together.
const sureScore = 4

// SurelySame reports whether two entries in one list are one person who registered twice.
func SurelySame(a, b Person) bool {
	pa, pb := profileOf(a), profileOf(b)
	return pa.name == pb.name && matchScore(pa, pb) >= sureScore
}

// similarity rates two entries as one person; it is not ok if their names rule that out.
func similarity(a, b *profile) (score int, ok bool) {
	if a.name == b.name || a.damaged && garbled(a.Name(), b.Name()) || b.damaged && garbled(b.Name(), a.Name()) {
		return matchScore(a, b), true
	}
	// The name may have been corrected since. The same email is not enough, as a family may share one.
	related := a.first != "" && a.first == b.first || a.last == b.last && a.Nickname != "" && a.Nickname == b.Nickname
	if related && matchScore(a, b) >= sureScore {
		return 0, true
	}
	return 0, false
}

// Recognise finds the people of a list among the players: for each, the ID of
// the player that they already are, or zero. No player is found twice, so two
// people with one name stay two.
func Recognise(players []Player, list []Person) []ID {
	type pair struct{ player, entry, score int }
	known := xslices.Map(players, func(p Player) *profile { return profileOf(p.Person) })
	var pairs []pair
	for entry, person := range list {
		listed := profileOf(person)
		for player := range known {
			if score, ok := similarity(known[player], listed); ok {
				pairs = append(pairs, pair{player, entry, score})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
	ids := make([]ID, len(list))
	taken := map[int]bool{}
	for _, p := range pairs {
		// In a list that holds most of the players again, a namesake who differs in one detail has changed it.
		const oneDetail = -3
		sameListAgain := len(taken)*2 > len(players)
		if ids[p.entry] == 0 && !taken[p.player] && (p.score >= 0 || sameListAgain && p.score >= oneDetail) {
			ids[p.entry], taken[p.player] = players[p.player].ID, true
		}
	}
	return ids
}

// UpdatedFrom returns the person with what a newer list adds or changes. It
// never empties a detail, renames anybody or takes a poorer spelling.
func (p Person) UpdatedFrom(listed Person) Person {
	updated := p
	for _, f := range Fields() {
		old, next := p.Get(f), listed.Get(f)
		isName := f == FirstName || f == LastName
		switch {
		case next == "" || garbled(next, old):
		case garbled(old, next), Fold(old) == Fold(next) && accents(next) > accents(old), !isName && Fold(old) != Fold(next):
			updated = updated.With(f, next)
		}
	}
	return updated
}

func accents(text string) int {
	return xslices.Count([]rune(text), func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) })
}

const lostMarks = "?_\ufffd"

func hasLostLetters(text string) bool { return strings.ContainsAny(text, lostMarks) }

// garbled reports whether damaged is whole with some accented letters lost: "?ucja" and "Łucja".
func garbled(damaged, whole string) bool {
	if damaged == whole || !hasLostLetters(damaged) {
		return false
	}
	return slices.EqualFunc([]rune(damaged), []rune(whole), func(d, w rune) bool {
		return d == w || w >= utf8.RuneSelf && (strings.ContainsRune(lostMarks, d) || Fold(string(d)) == Fold(string(w)))
	})
}

// Namesake finds another player of this name, however it is spelt.
func (p Player) Namesake(players []Player) (Player, bool) {
	name := Fold(p.Name())
	return xslices.Find(players, func(other Player) bool { return name != "" && other.ID != p.ID && Fold(other.Name()) == name })
}

// SharingAName marks the players who have a namesake, however the name is spelt.
func SharingAName(players []Player) map[ID]bool {
	first, shared := map[string]ID{}, map[ID]bool{}
	for _, p := range players {
		name := cmp.Or(Fold(p.Name()), p.Name())
		if other, seen := first[name]; seen {
			shared[other], shared[p.ID] = true, true
		}
		first[name] = p.ID
	}
	return shared
}
