package roster

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"boutdesk/model/message"
)

func TestSpellingsOfOneNameFoldAlike(t *testing.T) {
	for _, spellings := range [][]string{
		{"Müller", "Mueller", "muller", "MÜLLER", "Mu\u0308ller"},
		{"Großhäuptl", "Grosshaeuptl", "GROẞHAUPTL"},
		{"Łucja Żółtowąsik", "lucja  zoltowasik"},
		{"O'Tarrowby", "O’Tarrowby", "otarrowby"},
		{"Karl-Heinz", "karl heinz"},
		{"Søren", "Sören", "Soeren"},
	} {
		for _, other := range spellings[1:] {
			if Fold(other) != Fold(spellings[0]) {
				t.Errorf("%q folds to %q, but %q to %q", other, Fold(other), spellings[0], Fold(spellings[0]))
			}
		}
	}
}

func TestSearchPutsTheLikeliestFirst(t *testing.T) {
	players := []Player{
		{ID: 1, Person: Person{FirstName: "Anna", LastName: "Obermüller", Club: "Lanze 7"}},
		{ID: 2, Person: Person{FirstName: "Manuel", LastName: "Mueller"}, Number: 7},
		{ID: 3, Person: Person{FirstName: "Jan", LastName: "Müller", City: "Köln"}},
	}
	for typed, want := range map[string][]ID{
		"müll": {2, 3, 1}, "muller": {2, 3, 1}, "mue ja": {3}, "koeln": {3},
		"7": {2, 1}, "07": {2}, "uel man": {2}, "": {1, 2, 3}, "x": nil,
	} {
		var got []ID
		for _, p := range Search(players, typed) {
			got = append(got, p.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", typed, got, want)
		}
	}
}

func TestNamesSortAsInATelephoneBook(t *testing.T) {
	want := []string{"Ärmel", "von der Aue", "Łoś", "Mudra", "Mueller", "Müllerin", "Muffe", "Öhl", "Ohm", "zander"}
	var players []Player
	for _, name := range slices.Backward(want) {
		players = append(players, Player{Person: Person{LastName: name}})
	}
	for i, p := range SortedByName(players) {
		if p.LastName != want[i] {
			t.Errorf("place %d is %s, want %s", i, p.LastName, want[i])
		}
	}
}

func TestClubMates(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{"Stahlgarde Köln e. V.", "stahlgarde koeln", true},
		{"Isar-Lanze", "Isarlanze eV", true},
		{"Isar-Lanze", "Donau-Lanze", false},
		{"", "", false}, {"-", "-", false}, {"keiner", "Keiner", false},
	} {
		a, b := Person{Club: c.a}.ClubKey(), Person{Club: c.b}.ClubKey()
		if got := a != "" && a == b; got != c.want {
			t.Errorf("%q and %q: %v", c.a, c.b, got)
		}
	}
}

func TestCleanAndValidate(t *testing.T) {
	p := Person{FirstName: "\ufeff Jo\u0308rg\x00\u00a0", LastName: "von\r\nAue\u200b"}.Clean()
	if p.Name() != "Jörg von Aue" || p.Validate() != nil {
		t.Errorf("cleaned to %q, %v", p.Name(), p.Validate())
	}
	if err := (Person{FirstName: " \t", Club: "Lanze"}).Validate(); !errors.Is(err, message.New("roster.no_name")) {
		t.Errorf("no name: %v", err)
	}
	if err := (Person{LastName: strings.Repeat("ä", MaxFieldLength+1)}).Validate(); !errors.Is(err, message.New("roster.too_long")) {
		t.Errorf("overlong name: %v", err)
	}
}

func TestLostLetters(t *testing.T) {
	for person, want := range map[Person]string{
		{FirstName: "?ucja"}: "?ucja", {City: "Alt Wroc_aw"}: "Wroc_aw", {Nickname: "?rebi?"}: "?rebi?",
		{Nickname: "dark_lord"}: "", {Club: "Wer sonst?"}: "",
	} {
		if got, _ := person.LostLetters(); got != want {
			t.Errorf("%+v: %q, want %q", person, got, want)
		}
	}
}
