package projector

import (
	"slices"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/hall/slide"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
)

func TestAPacksScenarioTimetableAndFiguresAreShown(t *testing.T) {
	e := apptest.PackEvent(t, "swiss", 11, nil)
	apptest.PlayBout(t, e, 1)
	e.Timetable = timetable.Suggest(e.Settings, 2, 10*60, locale.Text)
	h := openHall(t, resolutions[0], demo.Options{Players: 4})
	for shown, want := range map[slide.Slide]string{
		slide.Clock: "Relaismasten · 8 Spielrunden", slide.Seating: "Relaismasten", slide.Timetable: "10:00–12:30", slide.Standings: "5:0",
	} {
		e.Hall.Slide = shown
		shell := ui.NewShell(h.world.NewDesk(t, e), locale.For(locale.German), h.Window, h.Host())
		t.Cleanup(shell.Close)
		h.board.ctx = shell.Context
		h.board.Update()
		h.Expect(want)
		h.Capture("hall-pack-" + string(shown))
	}
}

func TestForcesAreShownOnlyOnceTheyAreLocked(t *testing.T) {
	e := apptest.PackEvent(t, "swiss", 11, nil)
	apptest.GiveForces(t, e, 6)
	e.Hall.Slide = slide.Forces
	secret := apptest.PackEvent(t, "swiss", 0, nil)
	secret.Players, secret.LastID, secret.Forces, secret.Hall = slices.Clone(e.Players), e.LastID, e.Forces, e.Hall
	for i := range secret.Players {
		secret.Players[i].Number = 0
	}
	h := openHall(t, resolutions[0], demo.Options{Players: 4})
	show := func(e *tournament.Event) {
		shell := ui.NewShell(h.world.NewDesk(t, e), locale.For(locale.German), h.Window, h.Host())
		t.Cleanup(shell.Close)
		h.board.ctx = shell.Context
		h.board.Update()
	}
	show(secret)
	h.Expect("nach der Auslosung")
	h.ExpectNo("Siskin")
	show(e)
	h.Expect("01 Player Aa", "Siskin SSK-1A 3/4")
	h.Capture("hall-forces")
}
