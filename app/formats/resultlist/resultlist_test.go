package resultlist

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

func TestTablesInEitherLanguageAndAnyOrder(t *testing.T) {
	for _, text := range []string{
		"\n\nbout,player,kills,losses\n3,7,2,1",
		"\nbout,player,kills,losses\n-,number,'Mechs,'Mechs\n3,7,2,1",
		"Ergebnisse\n\nVerluste;Spieler;Abschüsse;Spielernummer;Gefecht\n1;;2,0;07;3\n;;;;",
		"sep=;\n\n BOUT ;Player;Kills (0-2);Losses;Note\n3.00E+00;７;2;1;late",
	} {
		list, err := Read([]byte(text), rules.DefaultSettings().Pack(), table.Options{})
		got := list.Results
		if want := (Result{Place: Place{Line: 4}, Bout: 3, Player: 7, Tally: rules.NewTally(2, 1)}); err != nil || len(got) != 1 || got[0] != want {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
}

func TestFaultsNameTheLine(t *testing.T) {
	const head = "bout,player,kills,losses\n1,1,2,0\n"
	for text, want := range map[string]string{
		head + "1,2,1.5,0":                "Line=3 Cause=[resultlist.not_a_number",
		head + "NaN,2,1,0":                "Line=3 Cause=[resultlist.not_a_number",
		head + "1,2,1e99,0":               "Line=3 Cause=[resultlist.not_a_number",
		head + "\n1,2,1":                  "Line=4 Cause=[resultlist.empty_cell",
		"bout,player,kills\n1,1,2":        `Line=1 Cause=[resultlist.missing_column Column="losses"`,
		"Vorname;Nachname\nA;B":           "resultlist.no_headings",
		head + "1,2,1,0,0":                "Line=3 Cause=[resultlist.surplus_cell",
		head + "1 2 1 0":                  "Line=3 Cause=[resultlist.not_a_number",
		"bout,player,kills,losses\n1,1,,": "resultlist.no_results",
		"bout,player,kills,losses":        "resultlist.no_results",
	} {
		if _, err := Read([]byte(text), rules.DefaultSettings().Pack(), table.Options{}); err == nil || !strings.Contains(message.Of(err).Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("bout;player;kills;losses\n1;2;1,0;0"))
	f.Add([]byte("Runde 1\nNr;Spieler;kills;losses\n1;Jan (2);bye;\nRunde 2\n2 Eva;;1;1\nSumme;;1;1"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if list, err := Read(data, rules.DefaultSettings().Pack(), table.Options{}); (err == nil) != (len(list.Results) > 0) {
			t.Errorf("%d results beside %v", len(list.Results), err)
		}
	})
}

func brief(l List) string {
	rows := xslices.Map(l.Results, func(r Result) string { return strings.TrimSpace(fmt.Sprintf("%d/%d %s", r.Bout, r.Player, r.Name)) })
	return strings.Join(append(rows, xslices.Map(l.Notes, func(m message.Message) string {
		return regexp.MustCompile(`resultlist\.\w+|table\.sheets_left_out`).FindString(m.Error())
	})...), ", ")
}

func TestRowsBesideTheResults(t *testing.T) {
	const head = "bout;player;kills;losses\n"
	for text, want := range map[string]string{
		head + "1;1;2;0\n1;Total;2;0\n2;1;1;1":                      "1/1, 2/1, resultlist.total",
		head + "1;1;2;0\n2;1;1;1\n;;3;1":                            "1/1, 2/1, resultlist.total",
		head + "1;1;2;0\n;2;0;2\n2;1;1;1\n;3;1;1":                   "1/1, 1/2, 2/1, 2/3, resultlist.bout_carried",
		head + "Runde 1;07 Jan Aue;2;0\n1;Eva Ohm (12);0;2":         "1/7 Jan Aue, 1/12 Eva Ohm",
		head + "1;1;2;0\n1;Freilos;0;2\n\nStand: 12 Uhr":            "1/1, resultlist.passed_over, resultlist.passed_over",
		"Runde;Spieler;Nr.;kills;losses\n1;Jan Aue;7;2;0":           "1/7 Jan Aue",
		"Gefecht 1\nplayer;kills;losses\n1;2;0\n\nGefecht 2\n1;1;1": "1/1, 2/1",
	} {
		if l, err := Read([]byte(text), rules.DefaultSettings().Pack(), table.Options{}); err != nil || brief(l) != want {
			t.Errorf("%q\nread as %q (%v), want %q", text, brief(l), err, want)
		}
	}
	// A bout or a player that was forgotten is no merged cell and no sum.
	for _, text := range []string{head + "1;1;2;0\n1;2;0;2\n;1;1;1", head + "1;1;2;0\n2;1;1;1\n;;1;1"} {
		if _, err := Read([]byte(text), rules.DefaultSettings().Pack(), table.Options{}); !errors.Is(err, message.New("resultlist.empty_cell")) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestEverySheetIsReadOrNamed(t *testing.T) {
	scores := func(name string, row ...any) table.Sheet {
		return table.Sheet{Name: name, Headings: []string{"Player", "Kills", "Losses"}, Rows: [][]any{row}}
	}
	read := func(sheets ...table.Sheet) (List, error) {
		var file bytes.Buffer
		if err := table.WriteWorkbook(&file, sheets); err != nil {
			t.Fatal(err)
		}
		return Read(file.Bytes(), rules.DefaultSettings().Pack(), table.Options{})
	}
	l, err := read(scores("Standings", 1, 3, 1), scores("Bout 1", 1, 2, 0), scores("2. Runde", 1, 1, 1), scores("Bout 1 (old)", 1, 0, 0))
	if want := "1/1, 2/1, resultlist.missing_column, table.sheets_left_out"; err != nil || brief(l) != want {
		t.Errorf("read %q (%v), want %q", brief(l), err, want)
	}
	if _, err := read(scores("Bout 1", 1, 2, 0), scores("Bout 2", 1, "two", 0)); err == nil || !strings.Contains(err.Error(), `Sheet="Bout 2"`) {
		t.Errorf("the fault is not placed on its sheet: %v", err)
	}
}
