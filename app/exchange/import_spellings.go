package exchange

import (
	"unicode"

	"boutdesk/app/formats/charset"
	"boutdesk/app/formats/table"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// spellings ties the texts of a list to what they become in a wrong encoding,
// so that a second import of a file finds the players of the first.
type spellings struct {
	// names and details lead from a misreading to what the list has.
	names   map[string]roster.Person
	details map[string]string
	// guessed is set if the list's own encoding is in doubt.
	guessed bool
}

var detailFields = []roster.Field{roster.Nickname, roster.Club, roster.City, roster.Faction}

func spellingsOf(people []roster.Person, t table.Table) spellings {
	s := spellings{map[string]roster.Person{}, map[string]string{}, t.Assumed != ""}
	for _, p := range people {
		for _, misread := range charset.Misreadings(p.Name(), t.Encoding) {
			s.names[roster.CleanText(misread)] = p
		}
		for _, f := range detailFields {
			for _, misread := range charset.Misreadings(p.Get(f), t.Encoding) {
				s.details[roster.CleanText(misread)] = p.Get(f)
			}
		}
	}
	for _, p := range people {
		delete(s.names, p.Name()) // the list has this very spelling too
	}
	delete(s.details, "")
	return s
}

// asListed spells a player as the list does.
func (s spellings) asListed(p roster.Player) roster.Player {
	if listed, ok := s.names[p.Name()]; ok {
		p.FirstName, p.LastName = listed.FirstName, listed.LastName
	}
	for _, f := range detailFields {
		if listed, ok := s.details[p.Get(f)]; ok {
			p.Person = p.With(f, listed)
		}
	}
	return p
}

// update is Person.UpdatedFrom that also corrects a misreading, and never brings one back.
func (s spellings) update(old roster.Player, listed roster.Person) roster.Person {
	respelt := s.asListed(old).Person
	updated := respelt.UpdatedFrom(listed)
	if gain := symbols(old.Person) - symbols(respelt); gain > 0 || gain == 0 && !s.guessed {
		return updated
	}
	for _, f := range roster.Fields() {
		if updated.Get(f) == respelt.Get(f) {
			updated = updated.With(f, old.Get(f))
		}
	}
	return updated
}

// symbols counts the characters that a wrong encoding makes of letters, as in "£ukasz".
func symbols(p roster.Person) (count int) {
	for _, f := range roster.Fields() {
		count += xslices.Count([]rune(p.Get(f)), func(r rune) bool { return r > unicode.MaxASCII && !unicode.IsLetter(r) })
	}
	return count
}
