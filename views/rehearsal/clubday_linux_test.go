package rehearsal

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boutdesk/assets/invented"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// TestClubDayOf11 is a Swiss event with victory points, a withdrawal and no knock-out.
func TestClubDayOf11(t *testing.T) {
	rehearse(t, locale.English, "Iron Cup", func(d *day) {
		d.setUpClubDay()
		for bout := 1; bout <= 3; bout++ {
			d.playSwissBout(bout)
		}
		d.press("ctrl+g", "F4")
		d.press("Return")
		d.expect("the end", func(e *tournament.Event) bool { return e.ClosedWithoutCut })
		d.picture("final")
		d.press("F10")
		d.save("certificates.pdf").Want(1, d.event.Standings().Rows[0].Player.Name())
	})
}

func (d *day) setUpClubDay() {
	d.press("ctrl+n")
	d.enter("Iron Cup")
	d.press("Down", "Return")
	d.press("Return")
	d.enter("\n13.3.2027\nBonn\n")
	d.press("ctrl+Tab")
	d.enter("\t\t120\n")
	d.expect("the rules", func(e *tournament.Event) bool {
		return e.Settings.Pairing == rules.Swiss && e.Settings.Minutes.Bout == 120
	})
	d.press("ctrl+Tab")
	d.picture("pack")

	people := xslices.Map(invented.People(11, rand.New(rand.NewPCG(2, 2))), func(p roster.Person) string { return p.Name() + ";" + p.Club })
	d.write("list.csv", "Name;Club\n"+strings.Join(people, "\n"))
	d.press("ctrl+2", "ctrl+i")
	d.enter("list.csv\n")
	d.press("Return")
	d.expect("the players", func(e *tournament.Event) bool { return len(e.Players) == len(people) })
	d.press("F7")
}

func (d *day) playSwissBout(bout int) {
	d.press("ctrl+4")
	if bout == 2 {
		d.press("F7")
		d.press("Return")
		d.expect("the withdrawal", func(*tournament.Event) bool { return d.holder(1).Left.FromBout == 2 })
	}
	d.press("ctrl+d")
	d.expect("the pairings", func(e *tournament.Event) bool { return e.PairedBouts() == bout })
	d.press("ctrl+p")
	codes := d.save(fmt.Sprintf("slips-%d.pdf", bout)).Barcodes(1)

	d.press("ctrl+6")
	for _, p := range xslices.Filter(d.event.Bout(bout), d.event.IsPlayed) {
		opening := strconv.Itoa(p.Table)
		if code := (sheetcode.Code{Event: d.event.Details.Code, Round: sheetcode.Slips, Folder: p.Table, Sheet: bout}).String(); slices.Contains(codes, code) {
			opening = code
		} else if p.Table == 1 {
			d.t.Errorf("the first slip's barcode is not among %v", codes)
		}
		want := rules.NewTally((7*p.Table+3*bout)%21, (4*p.Table+5*bout)%17)
		d.enter(fmt.Sprintf("%s\n%d\t%d", opening, want.Made, want.Conceded))
		if bout == 2 && p.Table == 4 {
			d.picture("slips")
		}
		d.press("Return")
		d.expect("the slip", func(e *tournament.Event) bool {
			return slices.ContainsFunc(e.Results(), func(r tournament.Result) bool { return r.Pairing == p && r.ScoreA.Tally == want })
		})
	}
}
