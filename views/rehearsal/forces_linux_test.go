package rehearsal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/forces/listtest"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/forcerule"
	"boutdesk/model/playerforce"
	"boutdesk/model/tournament"
)

// TestOwnForcesOf16 takes lists in every form, brings them all to legal, prints the folders and plays a bout.
func TestOwnForcesOf16(t *testing.T) {
	wide, mechs := sharedtest.Path(t, "units", "wide.zip"), sharedtest.Path(t, "units", "mtf")
	rehearse(t, locale.English, "Lance Day", func(d *day) {
		d.press("ctrl+n")
		d.enter("Lance Day")
		d.press("Down", "Return")
		d.press("Return")
		d.write("players.csv", "Name\n"+strings.Join(listtest.Players(), "\n"))
		d.press("ctrl+2", "ctrl+i")
		d.enter("players.csv\n")
		d.press("Return")
		d.expect("the players", func(e *tournament.Event) bool { return len(e.Players) == len(listtest.Players()) })

		d.press("ctrl+3")
		for _, path := range []string{wide, mechs + "/"} {
			d.press("ctrl+u")
			d.enter(path + "\n")
			d.press("Escape")
		}
		d.settleLists()
		d.press("ctrl+s")
		d.save("record-sheets.pdf").Want(1, "Anna Berg", "Atlas AS7-D", "Mad Cat")

		d.press("ctrl+4", "ctrl+d")
		d.expect("the draw", (*tournament.Event).Drawn)
		d.press("ctrl+5", "ctrl+s")
		folders := d.save("folders.pdf")
		folders.Want(2, d.holder(1).Name(), d.event.Forces.Of(d.holder(1).ID).Members[0].Name())
		d.press("ctrl+6")
		for _, p := range d.event.Bout(1) {
			d.enter(fmt.Sprintf("%d\n%d\t%d\n", p.Table, 2*p.Table, 7))
		}
		d.expect("the bout", func(e *tournament.Event) bool { return len(tournament.InState(e.Results(), tournament.Confirmed)) == 8 })
	})
}

func (d *day) settleLists() {
	listtest.WriteZip(d.t, d.path("lists.zip"))
	d.press("ctrl+i")
	d.enter("~/lists.zip\n")
	d.press("Return")
	d.enter("vogel\n")
	d.press("Return")
	d.expect("the lists", func(e *tournament.Event) bool { return len(e.Forces.Lists) == len(e.Players) })

	// Past Finn to Ben's typo, which settles Mia's too, then Clara's Marauder, then round to Finn's 12 BV.
	d.press("F2", "Return", "Return", "F2", "Return")
	d.enter("marauder 3r\n")
	d.press("F2")
	d.detail("forces")
	d.press("F5")
	d.expect("every list to be legal", func(e *tournament.Event) bool {
		return !slices.ContainsFunc(playerforce.Statuses(e, armoury.Table()), func(s playerforce.Status) bool { return s.State() != forcerule.Legal })
	})
}
