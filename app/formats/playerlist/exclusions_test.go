package playerlist

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

func TestColumnsGoByWhatTheyHold(t *testing.T) {
	for text, want := range map[string]string{
		"First name,Last name,Attendee name\nUdo,Kauf,Jan Aue\nUdo,Kauf,Eva Ohm":                    "Jan/Aue; Eva/Ohm",
		"Name (Käufer);Ort (Käufer);Vorname;Nachname\nUdo Kauf;Bonn;Jan;Aue":                        "Jan/Aue",
		"Invoice address name,Event name,Ticket name,Attendee\nUdo Kauf,Big Cup,Early Bird,Jan Aue": "Jan/Aue",
		"Attendee name,Buyer name\n,Jan Aue\n,Eva Ohm":                                              "Jan/Aue; Eva/Ohm",
		"Name des Teilnehmers;Vorname\nAue;Jan":                                                     "Jan/Aue",
		"Name;Dein Name\nUdo Kauf;Jan Aue\n;Eva Ohm\n;Kim Roth":                                     "Jan/Aue; Eva/Ohm; Kim/Roth",
		"Name;Dein Name\nanonymous;Jan Aue":                                                         "Jan/Aue",
		"Spieler;Dein Name\n1;Jan Aue\n2;Eva Ohm":                                                   "Jan/Aue; Eva/Ohm",
		"Vorname;Nachname;Name\n;;Jan Aue":                                                          "Jan/Aue",
		"Name;Vorname\nAnna Lena Süß;Anna Lena":                                                     "Anna Lena/Süß",
		"Your name,Ticket\nJan Aue,Player\nEva Ohm,Player":                                          "Jan/Aue; Eva/Ohm",
		"Dein Vorname;Dein Nachname;Rolle\nJan;Aue;Spieler":                                         "Jan/Aue",
		"Name;T3;Verein\nJan Aue;keine;Nord\nJan Aue;keine;Süd":                                     "Jan/Aue//Nord; Jan/Aue//Süd",
		"Spieler;Lanze;Tonnen\nJan Aue;Atlas;100":                                                   "Jan/Aue",
		"Attendee first name,Attendee last name,Buyer first name,Buyer last name\n,Aue,Udo,Kauf":    "/Aue",
		"Name;Liste;BV\nJan 🎲;Atlas;1897":                                                           "Jan/🎲",
		"Name;BV\nJan Aue;2329":                                                                     "Jan/Aue",
	} {
		if l, err := Read([]byte(text), Options{}); err != nil || brief(l) != want {
			t.Errorf("%q\nread as %q (%v), want %q", text, brief(l), err, want)
		}
	}
}

func TestRowsThatAreLeftOutOrDoubtful(t *testing.T) {
	// Each row is + if it counts, ? if it is doubted too, - if it is excluded, and . if it has no name.
	for text, want := range map[string]string{
		"Name;Bestellstatus\nJan Aue;bezahlt\nEva Ohm;Storniert am 3.2.\nKim Roth;auf der Warteliste": "+--",
		"Name,Status\nJan Aue,Partially refunded\nEva Ohm,Rückerstattet":                              "+-",
		"Name,Cancelled\nJan Aue,FALSE\nEva Ohm,TRUE\nKim Roth,2026-02-03":                            "+--",
		"Name;Nimmst du teil?\nJan Aue;Ja\nEva Ohm;Nein, leider nicht":                                "+-",
		"Name,Afterparty\nJan Aue,Attending\nEva Ohm,Not attending":                                   "+?",
		"Name,Cancellation policy\nJan Aue,Yes":                                                       "+",
		"Name,Mail,Status\nJan Aue,a@example.org,paid\nJan Aue,a@example.org,cancelled":               "+-",
		"Jan Aue\nTom Waits\nWarteliste:\nKim Roth":                                                   "++--",
		"Nr;Vorname;Nachname\n1;Jan;Aue\nNachrücker;;\nNr;Vorname;Nachname\n1;Kim;Roth":               "+..-",
		"Vorname;Nachname\nJan;Aue\nEva;Ohm\n\nStand: 12.03.2026\nBitte pünktlich":                    "++--",
		"Vorname;Nachname\nJan;Aue\nErstellt von:;Udo\nSeite 1;":                                      "+--",
		"Name\nJan Aue\nJimmy Page\n\nFragen an die Orga":                                             "++-",
		"Name;Verein\nJan Aue;Nord\nSumme Teilnehmer;1":                                               "+.",
		"Name;Verein\nJan Aue;Nord\n\nOrt;Name\nBonn;Udo Kauf":                                        "+--",
		"Name;Verein\nJan Aue;Nord\nEva Ohm;Süd\n\nKim Roth;":                                         "++?",
		"Name;Verein\nJan Aue;Nord\nWarteliste;nach Eingang\nKim Roth;Süd":                            "+--",
		"Status;Name\npaid;Jan Aue\ncancelled;\npaid;Kim Roth":                                        "+.+",
		"Name\n\nJan Aue\n\nEva Ohm\n\nKim Roth":                                                      "+++",
		"Vorname;Nachname\nJan;Aue\nBo;\nEva;Ohm":                                                     "+++",
	} {
		l, err := Read([]byte(text), Options{})
		got := strings.Join(xslices.Map(l.Entries, markOf), "")
		if err != nil || got != want {
			t.Errorf("%q\nread as %s (%v), want %s", text, got, err, want)
		}
	}
}

func markOf(e Entry) string {
	switch {
	case e.Person.Name() == "":
		return "."
	case !e.Counts():
		return "-"
	case len(e.Doubts) > 0:
		return "?"
	}
	return "+"
}

func TestGuessesAreSaid(t *testing.T) {
	for text, want := range map[string]string{
		"Name\nJ\xf6rg Aue":        "playerlist.encoding_assumed",
		"Name\nJörg Aue":           "",
		"Buyer name\nJan Aue":      "playerlist.buyers",
		"Sommercup\nName\nJan Aue": "playerlist.titles",
	} {
		l, err := Read([]byte(text), Options{})
		if got := strings.Join(xslices.Map(l.Warnings, func(m message.Message) string { return m.Key }), " "); err != nil || got != want {
			t.Errorf("%q: warned of %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestANameMergedOverSeveralRowsIsOnePlayer(t *testing.T) {
	book := excelize.NewFile()
	var file bytes.Buffer
	if err := errors.Join(
		book.SetSheetCol("Sheet1", "A1", &[]string{"Name", "Jan Aue", "", "Eva Ohm"}),
		book.SetSheetCol("Sheet1", "B1", &[]string{"Mech", "Atlas", "Locust", "Wasp"}),
		book.MergeCell("Sheet1", "A2", "A3"), book.Write(&file), book.Close(),
	); err != nil {
		t.Fatal(err)
	}
	if l, err := Read(file.Bytes(), Options{}); err != nil || brief(l) != "Jan/Aue; Eva/Ohm" {
		t.Errorf("read %q, %v", brief(l), err)
	}
}
