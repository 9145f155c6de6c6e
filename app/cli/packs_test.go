package cli

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// readCases groups the rows of a file of reference cases by case, each row by column.
func readCases(t *testing.T, name string) (cases map[string][]map[string]string, columns []string) {
	t.Helper()
	records, err := csv.NewReader(bytes.NewReader(sharedtest.Read(t, "packs", "cases", name))).ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s has no cases: %v", name, err)
	}
	cases = map[string][]map[string]string{}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		cases[row["case"]] = append(cases[row["case"]], row)
	}
	return cases, records[0]
}

// drawnWithPack makes an event whose players are numbered in order.
func (s *shell) drawnWithPack(players int, flags ...string) (event string) {
	s.t.Helper()
	event, list := s.path("open.boutdesk"), []string{"First name,Last name"}
	for n := 1; n <= players; n++ {
		list = append(list, fmt.Sprintf("Pilot,Number %c", 'A'+n-1))
	}
	s.run(Done, append([]string{"new", event, "--pack"}, flags...)...)
	s.run(Done, "import", "players", event, s.file("players.csv", strings.Join(list, "\n")))
	s.run(Done, "draw", event, "--in-order")
	return event
}

// seat replaces the schedule by a case's, which no command can do.
func (s *shell) seat(event string, bouts []map[string]string) {
	s.t.Helper()
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		if err != nil {
			s.t.Fatal(err)
		}
		return n
	}
	err := (&Console{Err: io.Discard, Options: s.world.Options(), Locale: locale.For(locale.English)}).change(event, func(d *app.Desk) error {
		return d.Do(func(e *tournament.Event) (app.Action, error) {
			e.Pairings = nil
			for i, row := range bouts {
				p := tournament.Pairing{Bout: number(row["bout"]), A: roster.ID(number(row["player"])), B: roster.ID(number(row["opponent"]))}
				if !p.IsBye() {
					p.Table = i + 1
				}
				e.Pairings = append(e.Pairings, p)
			}
			return app.Action{Kind: "test", What: message.Plain("seated")}, e.CheckConsistency()
		})
	})
	if err != nil {
		s.t.Fatal(err)
	}
}

func TestPackCasesGiveTheirStandings(t *testing.T) {
	for _, pack := range []string{"objective-open", "twenty-nil"} {
		bouts, columns := readCases(t, pack+"-bouts.csv")
		standings, _ := readCases(t, pack+"-standings.csv")
		columns = slices.DeleteFunc(columns, func(c string) bool { return c == "case" || c == "opponent" })
		for name, want := range standings {
			t.Run(pack+" "+name, func(t *testing.T) {
				s := newShell(t)
				event := s.drawnWithPack(len(want), sharedtest.Path(t, "packs", pack+".toml"))
				s.seat(event, bouts[name])
				lines := []string{strings.Join(columns, ",")}
				for _, row := range bouts[name] {
					if row["opponent"] != "0" {
						lines = append(lines, strings.Join(xslices.Map(columns, func(c string) string { return row[c] }), ","))
					}
				}
				s.run(Done, "import", "results", event, s.file("results.csv", strings.Join(lines, "\n")))
				got := map[string]string{}
				for _, row := range rowsOf[standingRow](s, "show", "standings", event) {
					got[strconv.Itoa(int(row.Number))] = fmt.Sprint(row.Place, row.Points, row.Provisional)
				}
				for _, row := range want {
					if figures := row["place"] + " " + row["points"] + " false"; got[row["player"]] != figures {
						t.Errorf("player %s has place, points and provisional %q, want %q", row["player"], got[row["player"]], figures)
					}
				}
			})
		}
	}
}

func TestEveryListedPackStartsAnEventAndIsSavedAgain(t *testing.T) {
	packs := rowsOf[struct{ Name, Description string }](newShell(t), "packs")
	if len(packs) != 4 || packs[0].Name != "championship" {
		t.Fatalf("the packs are %v", packs)
	}
	for _, pack := range packs {
		s := newShell(t)
		event, copied := s.drawnWithPack(5, pack.Name), s.path("copy.boutdesk")
		s.run(Done, "save-pack", event, s.path("saved.toml"))
		s.run(Done, "new", copied, "--pack", s.path("saved.toml"))
		if !reflect.DeepEqual(apptest.Stored(t, event).Event.Settings, apptest.Stored(t, copied).Event.Settings) || pack.Description == "" {
			t.Errorf("%+v is not saved as it is", pack)
		}
	}
}

func TestASwissEventWithoutACutRunsToItsEnd(t *testing.T) {
	type row struct {
		Bout, Player, Opponent, Number, Place, Points, Mark int
		Made                                                int `json:"bv"`
		Conceded                                            int `json:"bv_against"`
	}
	s := newShell(t)
	event := s.drawnWithPack(5, "twenty-points")
	for bout := 1; bout <= 3; bout++ {
		s.run(Refused, "close", event)
		if bout > 1 {
			s.run(Done, "pair", event)
		}
		lines := []string{"bout;player;bv;bv_against"}
		for _, r := range rowsOf[row](s, "show", "pairings", event) {
			if r.Bout == bout && r.Opponent != 0 {
				lines = append(lines, fmt.Sprintf("%d;%d;4000;500", bout, min(r.Player, r.Opponent)))
			}
		}
		s.run(Done, "import", "results", event, s.file("results.csv", strings.Join(lines, "\n")))
	}
	s.run(Done, "award", event, "painting", "1", "7")
	s.run(Refused, "award", event, "painting", "2", "11")
	s.run(Refused, "award", event, "singing", "2", "1")
	s.run(WrongCall, "award", event, "painting", "2", "good")
	s.run(Done, "close", event)
	if first := rowsOf[row](s, "show", "standings", event)[0]; first != (row{Number: 1, Place: 1, Points: 67, Made: 12000, Conceded: 1500}) {
		t.Errorf("first is %+v", first)
	}
	if marks := rowsOf[row](s, "show", "awards", event); !slices.Equal(marks, []row{{Number: 1, Place: 1, Mark: 7}}) {
		t.Errorf("the marks are %+v", marks)
	}
	if final := rowsOf[finalRow](s, "show", "final-standings", event); len(final) != 5 || final[0].Number != 1 || len(rowsOf[bracketRow](s, "show", "bracket", event)) != 0 {
		t.Errorf("the final standings are %+v", final)
	}
}

func TestAFaultyPackCreatesNoEvent(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	for pack, want := range map[string]string{
		s.file("typo.toml", "format = 1\nname = 'Cup'\n[rounds]\ncuont = 3"): "typo.toml, line 4, key rounds.cuont: There is no such key. Did you mean “count”?",
		"swis": "championship, swiss, twenty-points, round-robin",
		s.dir:  s.dir,
	} {
		if _, messages := s.run(Refused, "new", event, "--pack", pack); !strings.Contains(messages, want) {
			t.Errorf("%s: says %q, want %q in it", pack, messages, want)
		}
	}
	s.run(WrongCall, "new", event, "--pack", "swiss", "--bouts", "16")
	s.run(WrongCall, "new", event, "--pairing", "round-robin")
	if _, err := os.Stat(event); err == nil {
		t.Error("the event was created")
	}
}
