package playerlist

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/sharedtest"
	"boutdesk/model/message"
)

func people(l List) (rows [][]string) {
	for _, e := range l.Entries {
		if p := e.Person; e.Counts() {
			rows = append(rows, []string{p.FirstName, p.LastName, p.Nickname, p.Club, p.City})
		}
	}
	return rows
}

func brief(l List) string {
	var rows []string
	for _, row := range people(l) {
		rows = append(rows, strings.TrimRight(strings.Join(row, "/"), "/"))
	}
	return strings.Join(rows, "; ")
}

func TestEverySampleGivesItsExpectedReading(t *testing.T) {
	for expected, samples := range map[string][]string{
		"expected.csv":      {"expected.csv", "excel-utf8-bom.csv", "excel-unicode-text.txt", "google-forms-sheet.csv", "google-forms-direct.csv"},
		"expected-8bit.csv": {"excel-windows-1252.csv", "excel-mac-roman.csv", "excel-sep-line.csv", "t3-players.gip", "t3-results.gep"},
	} {
		want, err := csv.NewReader(bytes.NewReader(sharedtest.Read(t, "registration", expected))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, sample := range samples {
			l, err := Read(sharedtest.Read(t, "registration", sample), Options{})
			if got := people(l); err != nil || !slices.EqualFunc(got, want[1:], slices.Equal) {
				t.Errorf("%s: %v\n%q", sample, err, got)
			}
		}
	}
}

func TestLayoutsAreFoundUnaided(t *testing.T) {
	for text, want := range map[string]string{
		"Teilnehmer Sommerturnier\n\nName;Verein\nJan Aue;Team Nord":                  "Jan/Aue//Team Nord",
		"Spieler\nNr.;Name;Vorname\n1;Aue;Jan\n;Summe;\n":                             "Jan/Aue",
		"Name:;Sommerturnier\nOrt:;Köln\n\nName;Ort\nJan Aue;Bonn":                    "Jan/Aue///Bonn",
		"Player no,Player name,Team name,E-mail\n1,Jan Aue,Nord,a@example.org":        "Jan/Aue//Nord",
		"firstName,last_name,Callsign,Town\nJan,Aue,Axt,Bonn":                         "Jan/Aue/Axt//Bonn",
		"Name\nAue, Jan\nKarl-Heinz von der Aue\nAnna Lena Süß\nBo":                   "Jan/Aue; Karl-Heinz/von der Aue; Anna Lena/Süß; /Bo",
		"Name Vorname;Club\nvon Aue Jan Ole;Nord":                                     "Jan Ole/von Aue//Nord",
		"Name, Vorname\nAue, Jan":                                                     "Jan/Aue",
		"Wie heißt du? (Vor- und Nachname),Name des Vereins\nJan Aue,Nord":            "Jan/Aue//Nord",
		"Ich stimme zu dass Name und Ort erscheinen;Dein Name;Ort\nJa;Jan Aue;Bonn":   "Jan/Aue///Bonn",
		"Vorname;Nachname\nJan;Aue\nVorname;Nachname\nEva;Ohm":                        "Jan/Aue; Eva/Ohm",
		"Teilnehmer\nName\nJan Aue":                                                   "Jan/Aue",
		"Sommerturnier\nName\nJan Aue":                                                "Jan/Aue",
		"Spieler\nJan;Aue\nEva;Ohm":                                                   "Jan/Aue; Eva/Ohm",
		"Nick;Aue\nEva;Ohm":                                                           "Nick/Aue; Eva/Ohm",
		"Jan;Aue\nEva;Spieler\nKim;Roth":                                              "Jan/Aue; Eva/Spieler; Kim/Roth",
		"Jan Aue\nEva Spieler\nKim Roth":                                              "Jan/Aue; Eva/Spieler; Kim/Roth",
		"Eva Spieler\nKim Roth":                                                       "Eva/Spieler; Kim/Roth",
		"First,Last\nJan,Aue":                                                         "Jan/Aue",
		"Name\nPlayer 1\nPlayer 2":                                                    "Player/1; Player/2",
		"Player 1\nPlayer 2":                                                          "Player/1; Player/2",
		"Jan Aue\nEva Ohm":                                                            "Jan/Aue; Eva/Ohm",
		"Jan Aue\nOhm, Eva\nBo Lind\nKim Roth":                                        "Jan/Aue; Eva/Ohm; Bo/Lind; Kim/Roth",
		"Anmeldungen 2026:\n1. Jan \"Axt\" Aue (Nord)\n2. Eva Ohm":                    "Jan/Aue/Axt/Nord; Eva/Ohm",
		"Aue, Ole\nOhm, Eva":                                                          "Ole/Aue; Eva/Ohm",
		"1\tAue\tJan\tTeam Nord\n2\tOhm\tEva\t":                                       "Jan/Aue//Team Nord; Eva/Ohm",
		"Jan Aue, Nord\nEva Ohm, Süd":                                                 "Jan/Aue//Nord; Eva/Ohm//Süd",
		"Name\nJan Aue\nJan Aue":                                                      "Jan/Aue; Jan/Aue",
		"Name;Verein\nJan Aue;Nord\nJan Aue;Nord\nJan Aue;Süd":                        "Jan/Aue//Nord; Jan/Aue//Süd",
		"Name;Mail\nJan Aue;aue@example.org\nEva Aue;aue@example.org":                 "Jan/Aue; Eva/Aue",
		"Vorname;Nachname\n'=1+1;<b>\nx;a||b":                                         "=1+1/<b>; x/a||b",
		"v1.3.3\r\nCup\r\n7\r\n1\r\n0||Jan||Aue||\"A||Haus||Bonn||||0||||0||0||x\r\n": `Jan/Aue/"A//Bonn`,
	} {
		if l, err := Read([]byte(text), Options{}); err != nil || brief(l) != want {
			t.Errorf("%q\nread as %q (%v), want %q", text, brief(l), err, want)
		}
	}
}

func TestEachGuessCanBeOverruled(t *testing.T) {
	text := []byte("Wer;Woher\njan aue;Bonn\neva ohm;Köln")
	l, err := Read(text, Options{})
	if !errors.Is(err, message.New("playerlist.no_names")) || len(l.Entries) == 0 {
		t.Fatalf("want the rows beside the refusal, got %d and %v", len(l.Entries), err)
	}
	l, err = Read(text, Options{HeadingLine: 1, Roles: []Role{FullName, city}})
	if want := "jan/aue///Bonn; eva/ohm///Köln"; err != nil || brief(l) != want {
		t.Errorf("read %q (%v), want %q", brief(l), err, want)
	}
}

func TestT3FileKeepsItsNumbersAndWarnsOfAWrongCount(t *testing.T) {
	l, err := Read([]byte("v1.3.3\nCup\n4711\n3\n12||Jan||Aue||||Haus||Bonn||||0||||0||0||x\n0||Eva||Ohm||||Clan||||||0||||0||0||x"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	jan, eva := l.Entries[0].Person, l.Entries[1].Person
	if l.T3Event != "4711" || jan.T3Number != "12" || jan.Faction != "Haus" || eva.T3Number != "" {
		t.Errorf("event %q with %+v and %+v", l.T3Event, jan, eva)
	}
	if len(l.Warnings) != 1 || l.Warnings[0].Key != "t3.wrong_count" {
		t.Errorf("warnings: %v", l.Warnings)
	}
}

func TestASeparatorWithinACellIsPointedOut(t *testing.T) {
	l, err := Read([]byte("Name,Club,City\nJan Aue,Nord,Bonn\nEva Ohm,Würfel, Stahl,Köln"), Options{})
	if err != nil || len(l.Warnings) != 1 || !strings.Contains(l.Warnings[0].Error(), "Lines=[plain Text=\"3\"]") {
		t.Errorf("warnings %v, error %v", l.Warnings, err)
	}
}

func TestOtherFilesAreNoPlayerLists(t *testing.T) {
	for text, key := range map[string]string{
		"bout,player,kills,losses\n1,1,2,0":                             "playerlist.is_results",
		"name,tons,bv\nAtlas,100,1897":                                  "playerlist.is_units",
		"Name;BV\nAtlas AS7-D;1897":                                     "playerlist.is_units",
		"Vorname;Nachname\n":                                            "playerlist.no_players",
		"this is not a player list\n":                                   "playerlist.no_names",
		"This file has no player in it.\nIt is only text.\n":            "playerlist.no_names",
		"Artikel;Preis\nSchraube;1,20\nMutter;0,30\n":                   "playerlist.no_names",
		"Datum;Betrag\n01.02.2026;12,50\n":                              "playerlist.no_names",
		"Name\n" + strings.Repeat("a", 501):                             "roster.too_long",
		"v1.3.3\nCup\n1\n2\n1||A||B||||C||D||||0||||0||0||x\n2||Eva||O": "t3.short_line",
	} {
		if l, err := Read([]byte(text), Options{}); !errors.Is(err, message.New(key)) {
			t.Errorf("%.40q: got %q and %v, want %s", text, brief(l), err, key)
		}
	}
	for _, path := range []string{
		"units/equipment.csv", "units/reference-bv.csv", "units/mtf/Atlas_AS7-D.mtf", "units/blk/Skimmer.blk", "units/mul/MercBrawl.mul",
		"cases/standings.csv", "cases/verdicts.csv", "rules/cluster-hits.csv", "rules/TABLES.md", "rules/CHAMPIONSHIP.md",
		"registration/FORMATS.md", "DESIGN.md", "COMMAND-LINE.md", "README.md",
	} {
		if l, err := Read(sharedtest.Read(t, path), Options{}); err == nil {
			t.Errorf("%s was read as %.80q", path, brief(l))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("Titel\n\nName;Verein\n1. Jan \"Axt\" von Aue (Nord);\"a\nb\""), 0)
	f.Add([]byte("v1.3.3\nCup\n1\n1\n1||A||B||||C||D||||0||||0||0||x"), 0)
	f.Add([]byte("Buyer name;Name2;Status\nA B;C D;cancelled\n;E F\n\nWarteliste\nG H;I\n\nStand: 1"), 0)
	f.Add([]byte("Aue, Jan\nOhm, Eva"), 1)
	f.Fuzz(func(t *testing.T, data []byte, headingLine int) {
		l, err := Read(data, Options{HeadingLine: headingLine})
		for _, e := range l.Entries {
			if err == nil && e.Counts() && e.Person.Validate() != nil {
				t.Errorf("line %d gave the invalid %+v", e.Row.Line, e.Person)
			}
		}
	})
}
