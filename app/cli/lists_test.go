package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/xuri/excelize/v2"

	"boutdesk/app/sharedtest"
)

func TestEverySampleListIntoOneEventAddsNobodyTwice(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "new", event)
	for _, sample := range []string{
		"excel-mac-roman.csv", "google-forms-direct.csv", "t3-players.gip", "excel-utf8-bom.csv",
		"excel-sep-line.csv", "google-forms-sheet.csv", "excel-unicode-text.txt", "excel-windows-1252.csv",
	} {
		s.run(Done, "import", "players", event, sharedtest.Path(t, "registration", sample))
	}
	players := rowsOf[map[string]any](s, "show", "players", event)
	if len(players) != 12 || players[2]["last_name"] != "Żółtowąsik" || players[6]["nickname"] != "Heuschrecke" {
		t.Errorf("%d players: %v", len(players), players)
	}
}

func TestRefusedImportsNameThePlaceAndChangeNothing(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "4", "--seed", "1")
	logged, _ := s.run(Done, "show", "log", event)
	const head = "bout,player,kills,losses\n1,1,2,0\n"
	for _, c := range []struct{ kind, content, want string }{
		{"results", head + "2,1,3,0\n", "in.csv: Line 3: "},
		{"results", head + "1,9,1,0\n", "Line 3: No player has the number 9"},
		{"results", head + "1,1,1,0\n", "is already in line 2"},
		{"players", head, "table of results"},
		{"players", "%PDF-1.7", "PDF"},
		{"players", "Name\n" + strings.Repeat("Jan Aue\n", 513), "at most 512"},
	} {
		if _, messages := s.run(Refused, "import", c.kind, event, s.file("in.csv", c.content)); !strings.Contains(messages, c.want) {
			t.Errorf("said %q, want %q in it", messages, c.want)
		}
	}
	if _, messages := s.run(Refused, "import", "players", event, event); !strings.Contains(messages, "Boutdesk event") {
		t.Errorf("an event as the list: %s", messages)
	}
	s.run(WrongCall, "import", "players", event, s.path("in.csv"), "--encoding", "klingon")
	if after, _ := s.run(Done, "show", "log", event); after != logged {
		t.Errorf("the log grew to\n%s", after)
	}
}

func TestLinesThatDisagreeAreStoredAndReported(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "2", "--seed", "1")
	_, messages := s.run(Done, "import", "results", event, s.file("r.csv", "bout,player,kills,losses\n1,1,2,0\n1,2,1,2\n2,2,2,1\n"))
	if strings.Count(messages, "Disagreement") != 1 {
		t.Errorf("said %s", messages)
	}
	if top := rowsOf[map[string]any](s, "show", "standings", event)[0]; fmt.Sprint(top["number"], top["points"], top["kills"]) != "2 2 2" {
		t.Errorf("the leader is %v", top)
	}
}

func TestExportsKeepNamesAsText(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "new", event, "--name", "<i>Cup")
	s.run(Done, "import", "players", event, s.file("p.csv", "Nachname;Verein;Mail\n=1+1;a||b;one@example.org\n<b>;Süd;\n"))
	s.run(Refused, "export", event, "-o", s.path("early.csv"))
	s.run(Done, "draw", event, "--in-order")
	for file, want := range map[string]string{"r.csv": ";'=1+1;;a||b;", "r.html": "<td>&lt;b&gt;</td>", "r.gep": "||=1+1||||||||a\xa6\xa6b||1||"} {
		s.run(Done, "export", event, "-o", s.path(file))
		data, err := os.ReadFile(s.path(file))
		if text := string(data); err != nil || !strings.Contains(text, want) || strings.Contains(text, "example.org") || strings.Contains(text, "<i>") {
			t.Errorf("%s lacks %q or gives too much away (%v):\n%s", file, want, err, data)
		}
	}
	s.run(WrongCall, "export", event, "-o", s.path("r.doc"))
	s.run(Refused, "export", event, "-o", event, "--format", "csv")

	s.run(Done, "export", event, "-o", s.path("p2.csv"), "--format", "players")
	if _, messages := s.run(Done, "import", "players", event, s.path("p2.csv")); !strings.Contains(messages, "0 new, 0 updated, 2 already") {
		t.Errorf("the exported list read back as: %s", messages)
	}
}

func TestWorkbookOfAFinishedEvent(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "13", "--stage", "finished", "--seed", "1")
	s.run(Done, "export", event, "-o", s.path("r.xlsx"), "--lang", "de")
	book, err := excelize.OpenFile(s.path("r.xlsx"))
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	for sheet, want := range map[string]int{"Endstand": 13, "Hauptrunde": 7, "Vorrunde": 13, "Gefechte der Vorrunde": 28, "Spieler": 13} {
		if rows, err := book.GetRows(sheet); err != nil || len(rows) != want+1 {
			t.Errorf("%s has %d rows (%v), want %d and the headings", sheet, len(rows), err, want)
		}
	}
}

func TestImportingResultsAgainSaysWhatChanged(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "2", "--seed", "1")
	for _, step := range []struct{ rows, want string }{
		{"1,1,2,0\n2,1,,\n3,1,,\n", "1 line entered, 2 without a score skipped"},
		{"1,1,2,0\n2,1,1,1\n", "1 line entered, 1 already there"},
		{"1,1,0,2\n2,1,1,1\n", "1 line entered, 1 of them in place of an earlier one, 1 already there"},
	} {
		file := s.file("r.csv", "bout,player,kills,losses\n"+step.rows)
		if _, messages := s.run(Done, "import", "results", event, file); !strings.Contains(messages, step.want) {
			t.Errorf("said %q, want %q in it", messages, step.want)
		}
	}
	log := rowsOf[logRow](s, "show", "log", event)
	if last := log[len(log)-1].Description; !strings.Contains(last, "0:2") || !strings.Contains(last, "2:0") {
		t.Errorf("the log lacks the old and the new score: %s", last)
	}
}

func TestPlayersImportedAfterTheDrawAreSaidToHaveNoNumber(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "2", "--seed", "1")
	if _, messages := s.run(Done, "import", "players", event, s.file("p.csv", "Name\nJan Aue\n")); !strings.Contains(messages, "latecomers") {
		t.Errorf("said %q", messages)
	}
}

func TestAWriteProtectedFileIsNotReplaced(t *testing.T) {
	s := newShell(t)
	event, kept := s.path("e.boutdesk"), s.file("kept.csv", "mine")
	s.run(Done, "demo", event, "--players", "2", "--seed", "1")
	if err := os.Chmod(kept, 0o400); err != nil {
		t.Fatal(err)
	}
	s.run(Refused, "export", event, "-o", kept)
	if data, _ := os.ReadFile(kept); string(data) != "mine" {
		t.Errorf("the file now holds %q", data)
	}
}

func TestCommandsAtOnceTakeTurns(t *testing.T) {
	s := newShell(t)
	event := s.path("e.boutdesk")
	s.run(Done, "demo", event, "--players", "2", "--seed", "1")
	const commands = 3
	var done sync.WaitGroup
	var entered atomic.Int32
	for bout := 1; bout <= commands; bout++ {
		file := s.file(fmt.Sprint(bout, ".csv"), fmt.Sprintf("bout,player,kills,losses\n%d,1,1,0\n", bout))
		done.Go(func() {
			console := Console{Out: io.Discard, Err: io.Discard, Options: s.world.Options()}
			if console.Run([]string{"import", "results", event, file}) == Done {
				entered.Add(1)
			}
		})
	}
	done.Wait()
	// On a slow machine one may give up waiting, but none may be lost.
	if kills := rowsOf[struct{ Kills int }](s, "show", "standings", event)[0].Kills; kills != int(entered.Load()) || kills == 0 {
		t.Errorf("%d imports were acknowledged, and %d are there", entered.Load(), kills)
	}
}
