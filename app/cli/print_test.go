package cli

import (
	"strings"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/printing/papertest"
)

func TestPrintWritesWhatIsAskedFor(t *testing.T) {
	s := newShell(t)
	event, file := s.path("e.boutdesk"), s.path("out.pdf")
	s.run(Done, "demo", event, "--players", "12")
	s.run(Done, "print", "tournament-sheets", event, "-o", file, "--proof")
	_, said := s.run(Done, "print", "folders", event, "-o", file, "--players", "1-2,12", "--paper", "letter", "--lang", "de")
	pdf := papertest.Open(t, file)
	if pdf.Pages() != 27 || !strings.Contains(said, "27 Seiten") {
		t.Errorf("%d pages; %s", pdf.Pages(), said)
	}
	pdf.Want(19, "Turnierbogen", "Spieler 12 · Bogen 1 von 9")
	rows := rowsOf[folderRow](s, "show", "folders", event)
	if rows[1].State != "printed" || rows[2].State != "not-printed" || rows[2].Unprinted != "1-9" {
		t.Errorf("got %+v", rows[:3])
	}
}

func TestPrintRefuses(t *testing.T) {
	s := newShell(t)
	event, file := s.path("e.boutdesk"), s.path("out.pdf")
	s.run(Done, "demo", event, "--players", "4")
	for _, c := range []struct {
		status int
		args   []string
		want   string
	}{
		{WrongCall, []string{"menu", event, "-o", file}, "seeded-list"},
		{WrongCall, []string{"folders", event}, "-o"},
		{WrongCall, []string{"folders", event, "-o", file, "--players", "3-1"}, "3-1"},
		{WrongCall, []string{"folders", event, "-o", file, "--paper", "a3"}, "a3 does not apply"},
		{WrongCall, []string{"standings", event, "-o", file, "--covers"}, "--covers does not apply"},
		{Refused, []string{"folders", event, "-o", file, "--players", "5"}, "no player 05"},
		{Refused, []string{"briefings", event, "-o", file}, "have no scenarios"},
		{Refused, []string{"folders", event, "-o", event}, "e.boutdesk"},
		{Refused, []string{"folders", event, "-o", s.path("nowhere/out.pdf")}, "nowhere"},
	} {
		if _, said := s.run(c.status, append([]string{"print"}, c.args...)...); !strings.Contains(said, c.want) {
			t.Errorf("%v: %s", c.args, said)
		}
	}
}

func TestPrintOnAPrinter(t *testing.T) {
	printer, s := apptest.NewPrinter(t), newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "4")
	if out, _ := s.run(Done, "printers"); !strings.Contains(out, apptest.PrinterName+",true") {
		t.Errorf("printers: %s", out)
	}
	s.run(Done, "print", "tournament-sheets", event, "--printer", apptest.PrinterName, "--after", "2")
	papertest.Open(t, printer.Output()[0]).Want(1, "Player 03")
}
