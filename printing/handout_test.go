package printing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func handoutPages(t *testing.T, id string, settings rules.Settings, s Selection) []page.Page {
	t.Helper()
	e := tournament.New("Deutsche Meisterschaft", 7)
	e.Settings = settings
	plan, err := NewPlan(id, Source{Event: e}, s)
	if err != nil {
		t.Fatal(err)
	}
	return plan.pages
}

func otherSettings() rules.Settings {
	s := rules.DefaultSettings()
	s.Pairing, s.Bouts, s.Cut, s.Points.Win, s.Minutes.Bout = rules.Swiss, 5, 16, 3, 60
	s.ThirdPlaceBout, s.CarryLineUps, s.WipedOutLoses, s.MayRollDice = true, true, true, true
	s.Edge, s.RulesOff = rules.NoEdge, rules.HouseRules()
	return s
}

func TestHandoutsFitTheirLeaf(t *testing.T) {
	for id, sides := range map[string]int{"rules": 2, "tables": 2, "reference": 1, "vehicles-40k": 1, "checklist": 2} {
		for _, language := range locale.Languages() {
			for _, paper := range []tournament.Paper{tournament.A4, tournament.Letter} {
				t.Run(fmt.Sprint(id, "-", language, "-", paper), func(t *testing.T) {
					for _, settings := range []rules.Settings{otherSettings(), rules.DefaultSettings()} {
						pages := handoutPages(t, id, settings, Selection{Language: language, Paper: paper})
						if len(pages) != sides {
							t.Errorf("%d pages, want %d", len(pages), sides)
						}
						papertest.CheckLayout(t, pages)
						wantReadableType(t, pages)
					}
				})
			}
		}
	}
}

func wantReadableType(t *testing.T, pages []page.Page) {
	t.Helper()
	for _, p := range pages {
		for _, mark := range page.Trace(p) {
			if mark.Kind == page.TextMark && mark.Size < page.FloorSize {
				t.Errorf("%q is set in %.1f pt", mark.Text, mark.Size)
			}
		}
	}
}

func TestHandoutsBreakNoWordOfATable(t *testing.T) {
	settings := rules.DefaultSettings()
	for _, language := range locale.Languages() {
		var all strings.Builder
		for _, topic := range rulebook.Tables(settings).Topics {
			for _, cell := range slices.Concat(topic.Grid.Rows...) {
				all.WriteString(locale.For(language).Say(cell.Text) + " ")
			}
		}
		words := strings.Fields(all.String())
		for _, paper := range []tournament.Paper{tournament.A4, tournament.Letter} {
			chosen := Selection{Language: language, Paper: paper}
			for _, p := range append(handoutPages(t, "tables", settings, chosen), handoutPages(t, "reference", settings, chosen)...) {
				marks := slices.DeleteFunc(page.Trace(p), func(m page.Mark) bool { return m.Kind != page.TextMark })
				for i, line := range marks[1:] {
					if start := marks[i].Text; slices.Contains(words, start+line.Text) && !strings.HasSuffix(start, "/") && len(start) > 3 {
						t.Errorf("%s on %s: %q is broken off %q", language, paper, line.Text, start)
					}
				}
			}
		}
	}
}

func TestHandoutsHaveEveryTopic(t *testing.T) {
	settings := rules.DefaultSettings()
	gameTables := rulebook.Tables(settings)
	gameTables.Topics = gameTables.Topics[:len(gameTables.Topics)-1] // another sheet's misprints are not for players
	tables := rulebook.NewGameTables(settings)
	onReferencePage := func(topic rulebook.Topic) bool {
		return slices.Contains([]string{tables.QuadPunch.Title.Key, tables.QuadKick.Title.Key, tables.Piloting.Title.Key, tables.Falls.Title.Key}, topic.ID)
	}
	reference := rulebook.Chapter{Topics: xslices.Filter(gameTables.Topics, onReferencePage)}
	gameTables.Topics = slices.DeleteFunc(gameTables.Topics, func(topic rulebook.Topic) bool {
		return onReferencePage(topic) || topic.ID == tables.SuperheavyHits.Title.Key // such a vehicle's own sheet has that
	})
	for id, chapters := range map[string][]rulebook.Chapter{
		"rules": rulebook.Rules(settings), "tables": {gameTables}, "reference": {reference}, "vehicles-40k": rulebook.Vehicles40k(),
	} {
		for _, language := range locale.Languages() {
			t.Run(fmt.Sprint(id, "-", language), func(t *testing.T) {
				text := strings.ToUpper(papertest.Write(t, handoutPages(t, id, settings, Selection{Language: language})).AllText())
				for _, chapter := range chapters {
					for _, topic := range chapter.Topics {
						if title := locale.For(language).Say(topic.Title); !strings.Contains(text, strings.ToUpper(title)) {
							t.Errorf("%q is missing", title)
						}
					}
				}
			})
		}
	}
}

func TestHandoutsFollowTheSettings(t *testing.T) {
	english := Selection{Language: locale.English}
	papertest.Write(t, handoutPages(t, "rules", otherSettings(), english)).
		Want(1, "5 bouts of 60 minutes", "Swiss system", "wins and gets 3 points", "The top 16", "10 record sheets")
	papertest.Write(t, handoutPages(t, "tables", otherSettings(), english)).Want(2, "8 Front Rear Side, critical", "9 Left side *", "+4")
	papertest.Write(t, handoutPages(t, "tables", rules.DefaultSettings(), english)).Want(2, "8 Front Rear Side †", "9 Left side †", "+3 †")
}
