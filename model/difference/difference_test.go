package difference_test

import (
	"slices"
	"strings"
	"testing"

	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/difference"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

func demoDesk(t *testing.T, stage tournament.Stage) *tournament.Event {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 9, Stage: stage, Seed: 1, Language: locale.English})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func rows(language locale.Language, before, after *tournament.Event) (rows []string) {
	loc := locale.For(language)
	for _, d := range difference.Between(before, after) {
		rows = append(rows, loc.Say(d.Subject)+" | "+loc.Say(d.Before)+" | "+loc.Say(d.After))
	}
	return rows
}

func TestAWholeDayIsPutIntoWords(t *testing.T) {
	for _, language := range locale.Languages() {
		text := strings.Join(rows(language, tournament.New("Cup", 1), demoDesk(t, tournament.Finished)), "\n")
		if strings.ContainsAny(text, "{}[]") {
			t.Errorf("raw values in:\n%s", text)
		}
		t.Log(text)
	}
}

func TestOnlyWhatChangedIsListed(t *testing.T) {
	e := demoDesk(t, tournament.Finished)
	p, line := e.Players[0], e.Lines[0]
	adjustment := tournament.Ruling{Kind: tournament.AdjustPoints, Player: p.ID, Points: -1, Reason: "late"}
	for name, c := range map[string]struct {
		change func(*tournament.Event)
		want   []string
	}{
		"nothing": {func(*tournament.Event) {}, nil},
		"a setting": {
			func(e *tournament.Event) { e.Settings.Minutes.Final = 90 },
			[]string{"| 120 | 90"},
		},
		"a name, which stands in pairings and results too": {
			func(e *tournament.Event) { e.Players[0].Person = roster.Person{FirstName: "Ada", LastName: "King"} },
			[]string{"| Ada, King"},
		},
		"a line that is cleared": {
			func(e *tournament.Event) { e.Lines = e.Lines[1:] },
			[]string{e.Label(line.Player) + ", bout 1 | " + locale.For(locale.English).Say(line.Describe(e.Settings.Pack())) + " | "},
		},
		"the same ruling twice": {
			func(e *tournament.Event) { e.Rulings = append(e.Rulings, adjustment, adjustment) },
			[]string{"“late”", "“late”"},
		},
		"a line-up": {
			func(e *tournament.Event) { e.Main.Logs[0].LineUp = []int{9, 1} },
			[]string{"| 9, 1"},
		},
	} {
		after := demoDesk(t, tournament.Finished)
		c.change(after)
		if got := rows(locale.English, e, after); !slices.EqualFunc(got, c.want, strings.HasSuffix) {
			t.Errorf("%s: got %q, want rows that end in %q", name, got, c.want)
		}
	}
}
