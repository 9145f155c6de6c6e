package rulebook

import (
	"slices"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

func indexOf(s rules.Settings) *Index {
	e := tournament.New("Test", 1)
	e.Settings = s
	return NewIndex(All(e), locale.For(locale.English).Say, locale.For(locale.German).Say)
}

func TestSearchFindsEitherLanguage(t *testing.T) {
	x := indexOf(rules.DefaultSettings())
	for typed, want := range map[string]string{
		"Wald": "tables.title.all-attacks", "edge": "edge", "EDGEPUNKT ansparen": "edge", "wuerfel": "dice", "floating": "floating-critical",
		"panzerschock": "40k-tank-shock", "tank shock": "40k-tank-shock", "ksr": "tables.title.cluster", "freilos": "byes", "": "folder",
	} {
		if found := x.Search(typed); len(found) == 0 || found[0].ID != want {
			t.Errorf("%q finds %d topics, and not %s first", typed, len(found), want)
		}
	}
	if found := x.Search("xylophone"); len(found) > 0 {
		t.Errorf("found %s", found[0].ID)
	}
}

func TestARuleThatIsOffIsNamedAsOff(t *testing.T) {
	s := rules.DefaultSettings()
	s.RulesOff, s.Edge = []rules.HouseRule{rules.FloatingCritical}, rules.NoEdge
	x := indexOf(s)
	for typed, gone := range map[string]string{"floating": "floating-critical", "edge": "edge"} {
		has := func(id string) bool {
			return slices.ContainsFunc(x.Search(typed), func(f Found) bool { return f.ID == id })
		}
		if has(gone) || !has("off") {
			t.Errorf("%q finds the rule: %v, and that it is off: %v", typed, has(gone), has("off"))
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	x := indexOf(rules.DefaultSettings())
	for b.Loop() {
		x.Search("kritisch")
	}
}
