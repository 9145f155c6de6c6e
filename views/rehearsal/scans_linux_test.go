package rehearsal

import (
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"boutdesk/app/scan/scantest"
	"boutdesk/app/scanimport"
	"boutdesk/assets/invented"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/printing/form"
)

// TestScannedChampionship reads the sheets of 32 players from one PDF, and then the line-up logs.
func TestScannedChampionship(t *testing.T) {
	rehearse(t, locale.English, "Championship", func(d *day) {
		d.run(d.program, "demo", d.file, "--seed", "4")
		sheets := d.printForScanning("tournament-sheets")
		d.drop(d.file)
		d.expect("the event", (*tournament.Event).Drawn)
		d.drop(d.write("stack.pdf", string(d.scanSheets(sheets))))
		d.reviewSheets()
		d.qualify()
		d.scanLogs()
	})
}

// printForScanning prints on the command line, which gives the form map. The window must not have the event open.
func (d *day) printForScanning(document string) *scantest.Stack {
	d.t.Helper()
	d.run(d.program, "print", document, d.file, "-o", "paper.pdf", "--form-map", "map.json")
	pdf, _ := os.ReadFile(d.path("paper.pdf"))
	text, _ := os.ReadFile(d.path("map.json"))
	var boxes []printing.MappedBox
	d.must(json.Unmarshal(text, &boxes))
	return scantest.NewStack(d.t, pdf, boxes, scantest.Poppler)
}

// fed is a page as it comes from the document feeder. Every third is upside down.
func fed(paper *image.Gray, n int) []byte {
	view, dice := scantest.Flatbed(200), scantest.NewDice(16, n)
	if view.Turn = dice.Around(1.5); n%3 == 0 {
		view.Turn += 180
	}
	picture := view.Of(paper)
	dice.Light(picture, 20, 245, 3, nil)
	return scantest.JPEG(picture, 70)
}

// What is wrong with the stack.
const (
	missingSheet   = 12
	correctedSheet = 7
	// mistakenSheet claims a kill too many in bout 2, and so disagrees with the opponent's.
	mistakenSheet = 20
	// twoMarksSheet has two crosses for the kills of bout 3.
	twoMarksSheet = 9
)

func (d *day) lineOf(n roster.Number, bout int) (kills, losses int) {
	p, _ := d.event.PairingOf(bout, d.holder(n).ID)
	opponent, _ := d.event.Player(p.Opponent(d.holder(n).ID))
	return killsOf(n, bout), killsOf(opponent.Number, bout)
}

func (d *day) scanSheets(sheets *scantest.Stack) []byte {
	var files [][]byte
	for _, p := range sheets.Pages {
		var strokes []scantest.Stroke
		hand, n := scantest.Neat(p.Number), p.Lines[0].Player
		for _, line := range p.Lines {
			kills, losses := d.lineOf(roster.Number(n), line.Bout)
			switch other := line.Find("kills", 1, (kills+1)%3); {
			case n == correctedSheet && line.Bout == 1:
				strokes = append(strokes, hand.Fill(other)...)
			case n == mistakenSheet && line.Bout == 2:
				kills = other.Value
			case n == twoMarksSheet && line.Bout == 3:
				strokes = append(strokes, hand.Cross(other)...)
			}
			strokes = append(strokes, hand.Write(line, map[string]int{"kills": kills, "losses": losses})...)
		}
		if n != missingSheet {
			files = append(files, fed(p.Marked(strokes), n))
		}
	}
	scantest.NewDice(16, 0).Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	return scantest.PDF(d.t, files...)
}

func (d *day) reviewSheets() {
	d.expect("the stack", func(e *tournament.Event) bool { return len(e.Scans) == players-1 })
	if waiting := scanimport.Waiting(d.event); len(d.event.Lines) != 4*(players-1)-1 || len(waiting) != 1 || waiting[0].Doubt != scanned.TwoMarks {
		d.t.Fatalf("%d lines are entered, and these wait: %v", len(d.event.Lines), waiting)
	}
	d.detail("scans")
	kills, losses := d.lineOf(twoMarksSheet, 3)
	d.enter(fmt.Sprintf("%d%d\n", kills, losses))
	d.expect("the reviewed line", func(e *tournament.Event) bool { return len(e.Lines) == 4*(players-1) })

	// The two players look at their marks, and the one who was mistaken has the line typed again.
	dispute := tournament.Disagreements(d.event.Results())[0]
	d.press("Return", "Down", "Down")
	if dispute.B == d.holder(mistakenSheet).ID {
		d.press("Down")
	}
	d.press("Return")
	kills, losses = d.lineOf(mistakenSheet, 2)
	d.enter(fmt.Sprintf("%d%d\n", kills, losses))
	d.expect("the settled bout", func(e *tournament.Event) bool { return len(tournament.Disagreements(e.Results())) == 0 })

	d.press("ctrl+j")
	if missing := scanimport.Missing(d.event); len(missing) != 1 || !strings.Contains(missing[0].Error(), d.holder(missingSheet).Name()) {
		d.t.Errorf("missing: %v", missing)
	}
	digits := ""
	for bout := 1; bout <= 4; bout++ {
		kills, losses := d.lineOf(missingSheet, bout)
		digits += fmt.Sprintf("%d%d", kills, losses)
	}
	// This hand scanner reads the QR code, and not the barcode.
	d.enter(form.Spec{Code: sheetcode.Code{Event: d.event.Details.Code, Folder: missingSheet, Sheet: sheetcode.TournamentSheet}, Bouts: 4, Guide: 21}.String() + "\n" + digits + "\n")
	d.expect("the last folder", func(e *tournament.Event) bool { return len(e.Lines) == 4*players })
}

// scanLogs has some logs upside down, one corrected and one illegal. One is missing, and comes later through a watched folder.
func (d *day) scanLogs() {
	const corrected, illegal, missing = 2, 5, 8
	d.press("ctrl+g", "F6")
	want := map[int][]int{}
	var files [][]byte
	for _, p := range scantest.Print(d.t, d.event, "main-folders", printing.Selection{}, scantest.Poppler).Pages {
		var strokes []scantest.Stroke
		line, hand := p.Lines[0], scantest.Neat(p.Number)
		want[line.Player] = []int{1, 2 + line.Player%3}
		for _, number := range want[line.Player] {
			strokes = append(strokes, hand.Cross(line.Find("unit", 1, number))...)
		}
		switch line.Player {
		case corrected:
			strokes = append(strokes, hand.Fill(line.Find("unit", 1, 7))...)
		case illegal:
			strokes = append(strokes, hand.Cross(line.Find("unit", 1, 5))...)
		}
		files = append(files, fed(p.Marked(strokes), line.Player))
	}
	d.drop(d.write("logs.pdf", string(scantest.PDF(d.t, files[:missing-1]...))))
	d.expect("the logs", func(e *tournament.Event) bool { return len(e.Main.Logs) == missing-2 })
	d.settle()
	d.enter(knockout.FormatLineUp(want[illegal]) + "\n")
	d.expect("the reviewed log", func(e *tournament.Event) bool { return len(e.Main.Logs) == missing-1 })
	d.press("F2")
	d.enter("scanner\n")
	d.press("ctrl+8")
	pdf := scantest.PDF(d.t, files[missing-1])
	d.write("scanner/late.pdf", string(pdf[:len(pdf)/2]))
	time.Sleep(4 * time.Second) // the scanner pauses for longer than a complete file must rest
	d.write("scanner/late.pdf", string(pdf))
	d.expect("the late log", func(e *tournament.Event) bool { return len(e.Main.Logs) == missing })
	bracket := d.event.Bracket()
	for _, f := range bracket.Folders(bracket.First) {
		if !slices.Equal(f.Log.LineUp, want[f.Number]) {
			d.t.Errorf("seed %d has the line-up %v, want %v", f.Number, f.Log.LineUp, want[f.Number])
		}
	}
}

// TestScannedSlips reads the slips of a Swiss bout: whole pages from a scanner, and then a photo of one that was cut out.
func TestScannedSlips(t *testing.T) {
	const corrected, twoMarks, late = 2, 3, 8
	rehearse(t, locale.German, "Vereinstag", func(d *day) {
		people := xslices.Map(invented.People(2*late, rand.New(rand.NewPCG(2, 2))), roster.Person.Name)
		d.run(d.program, "new", d.file, "--pack", "swiss")
		d.run(d.program, "import", "players", d.file, d.write("list.csv", "Name\n"+strings.Join(people, "\n")))
		d.run(d.program, "draw", d.file, "--in-order")
		slips := d.printForScanning("result-slips")
		d.drop(d.file)
		want := func(table int) rules.Tally { return rules.NewTally((7*table+3)%21, (4*table+5)%17) }
		var files [][]byte
		table := 0
		for _, p := range slips.Pages {
			var strokes []scantest.Stroke
			for _, line := range p.Lines {
				table++
				hand := scantest.Neat(table)
				marks := hand.Write(line, map[string]int{"vp": want(table).Made, "vp_against": want(table).Conceded})
				switch other := line.Find("vp", 1, (want(table).Made+4)%10); table {
				case corrected:
					marks = append(marks, hand.Fill(other)...)
				case twoMarks:
					marks = append(marks, hand.Cross(other)...)
				case late:
					top, bottom := line.Slip()
					photo, _ := scantest.Tuning().Photo(d.t, hand.Dice, scantest.Strip(p.Marked(marks), top, bottom))
					d.write("photo.jpg", string(photo))
					continue
				}
				strokes = append(strokes, marks...)
			}
			files = append(files, fed(p.Marked(strokes), p.Number+1))
		}
		blankBack := fed(image.NewGray(image.Rectangle{}), 1)
		d.drop(d.write("slips.pdf", string(scantest.PDF(d.t, append(files, blankBack)...))))
		d.expect("the slips", func(e *tournament.Event) bool { return len(e.Lines) == 2*(late-2) })
		d.enter(fmt.Sprint(want(twoMarks).Made, "\n\n"))
		d.expect("the reviewed slip", func(e *tournament.Event) bool { return len(e.Lines) == 2*(late-1) })
		d.press("ctrl+i")
		d.enter("photo.jpg\n")
		d.expect("the photo", func(e *tournament.Event) bool { return len(e.Lines) == 2*late })
		for _, r := range d.event.Results() {
			if r.State != tournament.Confirmed || r.ScoreA.Tally != want(r.Table) {
				d.t.Errorf("table %d is %s with %v, want %v", r.Table, r.State, r.ScoreA.Tally, want(r.Table))
			}
		}
		d.press("Return", "ctrl+d")
		d.expect("the next bout", func(e *tournament.Event) bool { return e.PairedBouts() == 2 })
	})
}
