package rehearsal

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"boutdesk/app/store"
	"boutdesk/assets/invented"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing/papertest"
)

const (
	players = 32
	// toastGone is how long a picture waits for the note of the last action to fade.
	toastGone = 8 * time.Second
)

// killsOf makes up the results. The schedule follows from the numbers, so the
// standings by number are the same whatever the lot.
func killsOf(n roster.Number, bout int) int { return (5*int(n) + int(n*n)*bout + 3*bout) % 11 % 3 }

// seeds were worked out from killsOf apart from the program. 02 and 24 are level for eighth, and 24 wins the sword fight.
var seeds = []roster.Number{5, 27, 14, 25, 16, 18, 3, 24}

// rehearse runs a day in a window of its own: in one language, or for the manual's pictures in all.
func rehearse(t *testing.T, language locale.Language, name string, play func(*day)) {
	t.Helper()
	languages := []locale.Language{language}
	if os.Getenv("BOUTDESK_MANUAL") != "" {
		languages = locale.Languages()
	}
	for _, language := range languages {
		t.Run(string(language), func(t *testing.T) {
			l := newLaptop(t, language)
			d := &day{t: t, program: l.build("."), language: language, file: l.path(name + ".boutdesk")}
			d.window = l.open(d.program)
			play(d)
		})
	}
}

func TestChampionshipOf32(t *testing.T) {
	rehearse(t, locale.German, "Meisterschaft", func(d *day) {
		d.register()
		d.drawAndPrint()
		d.enterFolders(1, players/2)
		d.killAndRestart()
		d.enterFolders(players/2+1, players)
		d.qualify()
		d.playQuarterFinals()
		d.playToTheEnd()
		d.finish()
	})
}

// day is the desk at work.
type day struct {
	*window
	t             *testing.T
	program, file string
	language      locale.Language
	// event is what the file held when it was last looked at.
	event *tournament.Event
}

// expect waits until the event file shows something. It reads a copy, as the window holds the file.
func (d *day) expect(what string, holds func(e *tournament.Event) bool) {
	d.t.Helper()
	d.waitFor(what, func() bool {
		data, _ := os.ReadFile(d.file)
		image, err := store.Read(d.write("copy", string(data)))
		if err == nil {
			d.event = image.Event
		}
		return err == nil && holds(d.event)
	})
}

// detail is a picture for the pages of the manual that exist only in English.
func (d *day) detail(name string) {
	if d.language == locale.English {
		d.picture(name)
	}
}

func (d *day) picture(name string) {
	if folder := os.Getenv("BOUTDESK_MANUAL"); folder != "" {
		time.Sleep(toastGone)
		d.screenshot(filepath.Join(folder, string(d.language), name+".png"))
	}
}

// save answers the question where a PDF goes, and reads it once the viewer has been given it.
func (d *day) save(name string) *papertest.PDF {
	d.t.Helper()
	d.enter(name + "\n")
	d.waitFor(name+" in the viewer", func() bool {
		viewed, _ := os.ReadFile(d.path("viewed"))
		return strings.HasSuffix(string(viewed), d.path(name)+"\n")
	})
	d.settle()
	return papertest.Open(d.t, d.path(name))
}

func (d *day) holder(n roster.Number) roster.Player {
	p, _ := d.event.PlayerByNumber(n)
	return p
}

func (d *day) register() {
	people := invented.People(players+1, rand.New(rand.NewPCG(1, 1)))
	list := "Vorname;Nachname;Spitzname;Verein;Ort\r\n"
	for _, p := range people {
		list += strings.Join([]string{p.FirstName, p.LastName, p.Nickname, p.Club, p.City}, ";") + "\r\n"
	}
	d.write("Anmeldung.csv", list)

	d.picture("start")
	d.press("ctrl+n")
	d.enter("Meisterschaft\n")
	d.press("Return", "ctrl+2", "ctrl+i")
	d.enter("Anmeldung.csv\n")
	d.press("Return")
	d.expect("the players", func(e *tournament.Event) bool { return len(e.Players) == len(people) })

	// The last on the list never comes.
	for i, p := range people[:players] {
		if d.enter(roster.Fold(p.Name()) + "\n"); i == players*2/3 {
			d.picture("players")
		}
	}
	d.expect("the check-in", func(e *tournament.Event) bool { return e.CheckedIn() == players && !e.Players[players].CheckedIn })

	d.press("ctrl+3", "ctrl+b")
	d.expect("the units", func(e *tournament.Event) bool { return len(e.BoutsWithoutUnits()) == 0 })
	d.picture("units")
}

func (d *day) drawAndPrint() {
	d.press("ctrl+4", "Return")
	d.expect("the draw", func(e *tournament.Event) bool { return len(e.Field()) == players })
	d.picture("draw")

	d.press("ctrl+5", "ctrl+s")
	folders := d.save("folders.pdf")
	if folders.Pages() != 9*players {
		d.t.Errorf("the folders have %d pages", folders.Pages())
	}
	folders.Want(9*6+1, d.holder(7).Name(), d.holder(8).Name())
	folders.Want(9*6+2, d.event.BoutEntries(1, tournament.SideA)[0].Unit.Name())
	if codes := folders.Barcodes(9*6 + 1); !slices.Equal(codes, []string{d.code(7)}) {
		d.t.Errorf("the barcode of folder 07 reads %q", codes)
	}
	d.press("ctrl+0")
	d.detail("print")
	d.press("ctrl+5", "F4")
	d.picture("folders")
}

func (d *day) code(n roster.Number) string {
	return sheetcode.Code{Event: d.event.Details.Code, Folder: int(n), Sheet: sheetcode.TournamentSheet}.String()
}

// enterFolders opens the first folder with the scanner, from another screen, and the others by number.
func (d *day) enterFolders(first, last roster.Number) {
	d.press("ctrl+2")
	for n := first; n <= last; n++ {
		opening, digits := fmt.Sprint(int(n)), ""
		if n == first {
			opening = d.code(n)
		}
		for bout := 1; bout <= 4; bout++ {
			p, _ := d.event.PairingOf(bout, d.holder(n).ID)
			opponent, _ := d.event.Player(p.Opponent(d.holder(n).ID))
			digits += fmt.Sprintf("%d%d", killsOf(n, bout), killsOf(opponent.Number, bout))
		}
		if n == players-2 {
			d.enter(opening + "\n" + digits[:5])
			d.picture("bouts")
			d.enter(digits[5:] + "\n")
		} else {
			d.enter(opening + "\n" + digits + "\n")
		}
	}
	d.expect("the folders", func(e *tournament.Event) bool { return len(e.Lines) == 4*int(last) })
}

// killAndRestart starts the program without arguments, so it must find the event again by itself.
func (d *day) killAndRestart() {
	d.kill()
	d.run(d.program, "check", d.file)
	d.window = d.open(d.program)
	d.settle()
}

func (d *day) qualify() {
	if results := d.event.Results(); len(tournament.InState(results, tournament.Confirmed)) != 2*players {
		d.t.Fatalf("not every result is confirmed: %v", tournament.Unsettled(results))
	}
	d.press("ctrl+g")
	d.picture("standings")
	// 02 rolls nothing, 24 hits, and 02 fails the consciousness roll.
	d.press("F2")
	d.enter("23" + "63" + "11")
	d.detail("swordfight")
	d.press("Return", "F4", "Return")
	d.expect("the seeds", (*tournament.Event).Closed)
	for i, id := range d.event.Seeds {
		if p, _ := d.event.Player(id); p.Number != seeds[i] {
			d.t.Fatalf("seed %d is %s, want number %s", i+1, p.Label(), seeds[i])
		}
	}
}

// selectForces gives the signal, stamps the logs and types a line-up on each.
func (d *day) selectForces(logs int) {
	before := len(d.event.Main.Logs)
	d.press("F6")
	d.enter("12345678"[:logs])
	d.press("Home")
	for range logs {
		d.enter("\n1 2 3\n")
	}
	d.expect("the line-ups", func(e *tournament.Event) bool {
		logsIn := e.Main.Logs[min(before, len(e.Main.Logs)):]
		return len(logsIn) == logs && !slices.ContainsFunc(logsIn, func(l knockout.Log) bool { return len(l.LineUp) != 3 || l.HandedIn.IsZero() })
	})
}

// lose ticks the first unit of one side as shot down in the selected bout.
func (d *day) lose(side knockout.Side) {
	results := len(d.event.Main.Results)
	d.press("Return")
	if side == knockout.B {
		d.enter("\t\t\t")
	}
	d.enter(" \n")
	d.expect("a knock-out result", func(e *tournament.Event) bool { return len(e.Main.Results) == results+1 })
}

// playQuarterFinals leaves seeds 8, 4, 2 and 6.
func (d *day) playQuarterFinals() {
	d.press("ctrl+g")
	d.selectForces(8)
	d.detail("selection")
	d.press("F4")
	for _, loser := range []knockout.Side{knockout.A, knockout.B, knockout.B, knockout.A} {
		d.lose(loser)
	}
}

// playToTheEnd lets seed 8 win it all, against seed 6.
func (d *day) playToTheEnd() {
	d.selectForces(4)
	d.press("F4")
	d.lose(knockout.B)
	d.lose(knockout.A)
	d.picture("mainround")
	d.selectForces(2)
	d.press("F4")
	d.lose(knockout.B)
}

func (d *day) finish() {
	champion, second := d.holder(seeds[7]), d.holder(seeds[5])
	if final := d.event.FinalStandings(); !final[0].Champion || final[0].Player.ID != champion.ID || final[1].Player.ID != second.ID {
		d.t.Errorf("first is %s and second %s", final[0].Player.Label(), final[1].Player.Label())
	}
	d.press("F9", "ctrl+s")
	d.save("bracket.pdf").Want(1, champion.Name(), d.holder(seeds[0]).Name())
	d.press("ctrl+8", "F10", "ctrl+s")
	certificates := d.save("certificates.pdf")
	certificates.Want(1, champion.Name())
	certificates.Want(2, second.Name())
	if certificates.Pages() != players {
		d.t.Errorf("%d certificates", certificates.Pages())
	}

	d.run("xdotool", "key", "ctrl+q")
	d.waitFor("the event to be released, and sound", func() bool { return d.command(d.program, "check", d.file).Run() == nil })
}
