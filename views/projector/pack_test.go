package projector

import (
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/hall/slide"
	"boutdesk/model/timetable"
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
