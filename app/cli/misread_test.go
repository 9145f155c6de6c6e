package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/sharedtest"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func (s *shell) wantSaid(messages string, wanted ...string) {
	s.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(messages, want) {
			s.t.Errorf("%q is missing from:\n%s", want, messages)
		}
	}
}

// players gives an event's players as "first/last/club/city".
func (s *shell) players(event string) string {
	s.t.Helper()
	var all []string
	for _, p := range rowsOf[map[string]any](s, "show", "players", event) {
		all = append(all, strings.TrimRight(fmt.Sprintf("%v/%v/%v/%v", p["first_name"], p["last_name"], p["club"], p["city"]), "/"))
	}
	return strings.Join(all, "; ")
}

func TestListsOfShopsFormsAndWorkbooks(t *testing.T) {
	const two, three = "Ansa/Torfeld; Bero/Quillach", "Ansa/Torfeld; Bero/Quillach; Cilla/Rennweg"
	const withClubs = "Ansa/Torfeld/Moorlanze; Bero/Quillach/Deichwacht"
	for _, c := range []struct{ file, want, said string }{
		{"heading-becomes-player.csv", three, "3 new"},
		{"buyer-beats-attendee.csv", three, "not from “Buyer first name”"},
		{"cancelled-ticket.csv", "Ansa/Torfeld", "Line 3: “Bero Quillach” – Left out: “Attendee Status: Not Attending”"},
		{"empty-name-column.csv", withClubs, "2 new"},
		{"empty-name-column-de.csv", two, "2 new"},
		{"anonymous-email.csv", "Ansa/Torfeld/Moorlanze/Kiel; Ansa/Torfeld/Deichwacht/Passau", "More than one player"},
		{"name-list-bv.csv", two, "2 new"},
		{"last-year-first.xlsx", withClubs, "The sheet “2025” was left out"},
		{"merged-club.xlsx", "Ansa/Torfeld/Moorlanze; Bero/Quillach/Moorlanze; Cilla/Rennweg/Deichwacht", "3 new"},
		{"hidden-row.xlsx", "Ansa/Torfeld/Moorlanze; Cilla/Rennweg/Deichwacht; Bero/Quillach/Deichwacht", "Line 3: The row of Cilla Rennweg is hidden"},
		{"waiting-list.xlsx", withClubs, "“Cilla Rennweg” – Left out: under “Warteliste”"},
		{"list.ods", withClubs, "2 new"},
	} {
		s := newShell(t)
		event := s.path("e.boutdesk")
		s.run(Done, "new", event)
		_, messages := s.run(Done, "import", "players", event, sharedtest.Path(t, "faults", c.file))
		if s.wantSaid(messages, c.said); s.players(event) != c.want {
			t.Errorf("%s gave %s", c.file, s.players(event))
		}
	}
}

func TestAnotherSheetCanBeChosen(t *testing.T) {
	s := newShell(t)
	event, list := s.path("e.boutdesk"), sharedtest.Path(t, "faults", "last-year-first.xlsx")
	s.run(Done, "new", event)
	_, messages := s.run(Refused, "import", "players", event, list, "--sheet", "2024")
	s.wantSaid(messages, "“2025”, “2026”")
	s.run(Done, "import", "players", event, list, "--sheet", "2025")
	s.wantSaid(s.players(event), "Dorn/Eschwig")
}

func TestASecondImportCorrectsTheEncoding(t *testing.T) {
	const want = "Łukasz/Żółtawy; Jiří/Dvořánek"
	s := newShell(t)
	event, list := s.path("e.boutdesk"), sharedtest.Path(t, "faults", "windows-1250.csv")
	s.run(Done, "new", event)
	_, messages := s.run(Done, "import", "players", event, list)
	s.wantSaid(messages, "was assumed", "Windows-1250")
	_, messages = s.run(Done, "import", "players", event, list, "--encoding", "windows-1250")
	if s.wantSaid(messages, "0 new, 2 updated"); s.players(event) != want || strings.Contains(messages, "assumed") {
		t.Errorf("corrected to %s, saying %s", s.players(event), messages)
	}
	if s.run(Done, "import", "players", event, list); s.players(event) != want {
		t.Errorf("a third import with the guess gave %s", s.players(event))
	}
}

func TestACancellationOfAPlayerWhoIsThereIsPointedOut(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "new", event)
	s.run(Done, "import", "players", event, s.file("p.csv", "Name,Status\nJan Aue,paid\n"))
	_, messages := s.run(Done, "import", "players", event, s.file("p.csv", "Name,Status\nJan Aue,refunded\n"))
	s.wantSaid(messages, "Jan Aue is in the event already", "1 left out")
}

// drawn makes an event of players who are numbered in order.
func (s *shell) drawn(names ...string) string {
	s.t.Helper()
	event := s.path("e.boutdesk")
	s.run(Done, "new", event)
	s.run(Done, "import", "players", event, s.file("p.csv", "Name\n"+strings.Join(names, "\n")))
	s.run(Done, "draw", event, "--in-order")
	return event
}

func TestResultsAsPeopleKeepThem(t *testing.T) {
	for file, said := range map[string]string{"sheet-per-bout.xlsx": "2 lines", "merged-bout.xlsx": "3 lines", "totals-row.csv": "Line 4: “Summe, 3, 0” is a row of sums"} {
		s := newShell(t)
		event := s.drawn(strings.Fields("Aue Berg Claus Dorn Esch Falk Gast Horn")...)
		_, messages := s.run(Done, "import", "results", event, sharedtest.Path(t, "faults", file))
		s.wantSaid(messages, said)
		if top := rowsOf[struct{ Number, Points, Kills int }](s, "show", "standings", event)[0]; fmt.Sprint(top) != "{1 4 3}" {
			t.Errorf("%s: the leader is %v", file, top)
		}
	}
}

func TestResultsWithNamesAndByes(t *testing.T) {
	s := newShell(t)
	names := []string{"Jan Aue", "Eva Ohm", "Kim Roth"}
	event := s.drawn(names...)
	bye, _ := xslices.Find(apptest.Stored(t, event).Event.Pairings, tournament.Pairing.IsBye)
	idle := int(bye.A) - 1
	busy := (idle + 1) % len(names)
	for _, c := range []struct {
		number       int
		name, scores string
		status       int
		said         string
	}{
		{idle, names[idle], "Freilos;", Done, "has a bye in bout 1"},
		{idle, names[idle], "0;0", Done, "0 lines entered"},
		{idle, names[idle], "9;0", Refused, "Line 2"},
		{busy, names[busy], "Freilos;", Refused, "has none in bout 1"},
		{busy, names[idle], "2;0", Refused, "Correct the number or the name"},
		{busy, names[busy], "2;0", Done, "1 line entered"},
		{busy, "Nobody", "2;1", Done, "No player is called “Nobody”"},
	} {
		file := s.file("r.csv", fmt.Sprintf("Gefecht;Nr;Spieler;Abschüsse;Verluste\n1;%d;%s;%s\n", c.number+1, c.name, c.scores))
		_, messages := s.run(c.status, "import", "results", event, file)
		s.wantSaid(messages, c.said)
	}
}

func TestTheT3ExportSaysWhoseLettersAreLost(t *testing.T) {
	s := newShell(t)
	event := s.drawn("Łucja Żak", "Ана Ohm", "Kim? Roth")
	_, messages := s.run(Done, "export", event, "-o", s.path("r.gep"))
	if s.wantSaid(messages, "letters of 02 Ана Ohm, and has “???”"); strings.Count(messages, "letters of") != 1 {
		t.Errorf("said %s", messages)
	}
}

func TestTheSeparatorOfAnExport(t *testing.T) {
	s := newShell(t)
	event := s.drawn("Jan Aue", "Eva Ohm")
	for flags, want := range map[string]string{"--lang en": "Jan;Aue", "--separator comma": "Jan,Aue", "--separator tab --format players": "Jan\tAue"} {
		s.run(Done, append([]string{"export", event, "-o", s.path("r.csv")}, strings.Fields(flags)...)...)
		data, _ := os.ReadFile(s.path("r.csv"))
		s.wantSaid(string(data), want)
	}
	s.run(WrongCall, "export", event, "-o", s.path("r.csv"), "--separator", "dash")
}

func TestAQualifierWhoWithdrewKeepsTheAnnouncedPlace(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "import", "json", event, sharedtest.Path(t, "faults", "qualifier-withdrawn.json"))
	if order := fmt.Sprint(rowsOf[struct{ Number int }](s, "show", "standings", event)); order != "[{1} {3} {4} {2}]" {
		t.Errorf("the standings read %s", order)
	}
}
