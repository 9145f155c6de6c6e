package resultlist

import (
	"strings"
	"testing"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/rules"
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
	f.Fuzz(func(t *testing.T, data []byte) {
		if list, err := Read(data, rules.DefaultSettings().Pack(), table.Options{}); (err == nil) != (len(list.Results) > 0) {
			t.Errorf("%d results beside %v", len(list.Results), err)
		}
	})
}
