package scans_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/scan/scantest"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/scans"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

// scanOf marks the first page of a document, line by line and field by field.
func scanOf(t *testing.T, e *tournament.Event, document string, page int, lines ...map[string]int) string {
	t.Helper()
	p, hand := scantest.Print(t, e, document, printing.Selection{}, scantest.PDFium).Pages[page], scantest.Neat(1)
	var strokes []scantest.Stroke
	for i, figures := range lines {
		strokes = append(strokes, hand.Write(p.Lines[i], figures)...)
	}
	return scantest.Save(t, "scan.jpg", scantest.JPEG(scantest.Flatbed(120).Of(p.Marked(strokes)), 80))
}

func open(t *testing.T, e *tournament.Event, language locale.Language, paths ...string) (*uitest.Driver, *app.Desk) {
	t.Helper()
	desk, screen := apptest.NewDesk(t, e), ui.Screen(nil)
	d := uitest.Open(t, desk, language, func(c *ui.Context) ui.Screen {
		screen = scans.New(c)
		return screen
	})
	screen.(ui.Dropper).Drop(paths)
	d.Settle()
	return d, desk
}

func TestDoubtfulLinesAreAcceptedCorrectedAndDiscardedByKeyboard(t *testing.T) {
	e, _ := demo.New(demo.Options{Players: 6})
	holder, _ := e.PlayerByNumber(1)
	e.Lines = []tournament.SheetLine{{Bout: 1, Player: holder.ID}}
	sheet := scanOf(t, e, "tournament-sheets", 0, map[string]int{"kills": 2, "losses": 1}, map[string]int{"kills": 1}, map[string]int{"losses": 1}, map[string]int{"kills": 0, "losses": 0})
	d, desk := open(t, e, locale.English, sheet, scantest.Save(t, "photo.heic", []byte("\x00\x00\x00\x18ftypheic")))
	d.Expect("3 lines to review", "differs from what is already entered. Entered now: 0:0", "no scan of this line", "1 page was not read")
	d.ExpectFits()
	d.Capture("scans-review")
	d.Press(fyne.KeyReturn)
	d.Expect("Only a part of the line")
	d.Press(fyne.KeyReturn)
	d.Expect("Type a figure into every box")
	d.Press(fyne.KeyDown, fyne.KeyF8)
	d.Type("02")
	d.Press(fyne.KeyReturn)
	got := xslices.Map(desk.Event().Lines, func(l tournament.SheetLine) [3]int { return [3]int{l.Bout, l.Made, l.Conceded} })
	if want := [][3]int{{1, 2, 1}, {4, 0, 0}, {2, 0, 2}}; !slices.Equal(got, want) {
		t.Errorf("the lines are %v, want %v", got, want)
	}
	d.Expect("Nothing is left to review", holder.Label()+": bout 3", "Most Compatible")
	d.Capture("scans-end")
}

func TestAPacksLineIsShownWithItsOpponentsAndTakesNumbers(t *testing.T) {
	e := apptest.PackEvent(t, "twenty-points", 4, nil)
	d, desk := open(t, e, locale.German,
		scanOf(t, e, "tournament-sheets", 1, map[string]int{"bv": 900, "bv_against": 1250}), scanOf(t, e, "tournament-sheets", 0, map[string]int{"bv_against": 900}))
	d.Expect("nur zum Teil", "Gegner 02")
	d.ExpectFits()
	d.Capture("scans-pack")
	d.Type("1250")
	d.Press(fyne.KeyReturn, fyne.KeyReturn)
	if r := desk.Event().Results()[0]; r.State != tournament.Confirmed || r.ScoreA.Tally.Made != 1250 {
		t.Errorf("the result is %s with %v", r.State, r.ScoreA.Tally)
	}
}
