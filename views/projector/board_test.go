package projector

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/hall"
	"boutdesk/model/hall/slide"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

var resolutions = []fyne.Size{{Width: 1024, Height: 768}, {Width: 1920, Height: 1080}}

type fixture struct {
	*uitest.Driver
	t     *testing.T
	world *apptest.World
	desk  *app.Desk
	board *Board
}

func openHall(t *testing.T, size fyne.Size, options demo.Options) *fixture {
	t.Helper()
	options.Seed, options.Language = 1, locale.German
	e, err := demo.New(options)
	h := &fixture{Driver: uitest.New(t), t: t, world: apptest.NewWorld(t)}
	h.must(err)
	h.desk = h.world.NewDesk(t, e)
	shell := ui.NewShell(h.desk, locale.For(locale.German), h.Window, h.Host())
	t.Cleanup(shell.Close)
	ctx := shell.Context
	h.board = NewBoard(ctx)
	h.Window.SetContent(h.board)
	h.Window.Resize(size)
	return h
}

func (h *fixture) must(errs ...error) {
	h.t.Helper()
	for _, err := range errs {
		if err != nil {
			h.t.Fatal(err)
		}
	}
}

// watch lets every page come up once, checks its layout, and returns all that was to be read.
func (h *fixture) watch(name string) string {
	h.t.Helper()
	h.board.Update()
	h.Capture(fmt.Sprintf("projector-%.0f-%s", h.board.Size().Width, name))
	var read strings.Builder
	for range h.board.pages {
		texts := slices.DeleteFunc(slices.Concat(h.board.page.shown, h.board.time.shown), func(s shape) bool { return s.text == "" })
		for i, s := range texts {
			read.WriteString(s.text + "\n")
			if s.x < 0 || s.y < 0 || s.x+s.w > h.board.Size().Width || s.y+s.h > h.board.Size().Height {
				h.t.Errorf("%s: %q leaves the picture", name, s.text)
			}
			if other := slices.IndexFunc(texts[:i], s.overlaps); other >= 0 {
				h.t.Errorf("%s: %q overlaps %q", name, s.text, texts[other].text)
			}
		}
		h.world.Advance(PageTime)
		h.board.Update()
	}
	return read.String()
}

// overlaps leaves out the empty room that a line has above and below its letters.
func (s shape) overlaps(other shape) bool {
	a, b := s.inset(1, s.h/8), other.inset(1, other.h/8)
	return a.x < b.x+b.w && b.x < a.x+a.w && a.y < b.y+b.h && b.y < a.y+a.h
}

func (h *fixture) expect(name string, wanted ...string) {
	h.t.Helper()
	read := h.watch(name)
	for _, want := range wanted {
		if !strings.Contains(read, want) {
			h.t.Errorf("%s: %q never comes up in:\n%s", name, want, read)
		}
	}
}

func TestPreliminaryRoundOf64(t *testing.T) {
	for _, size := range resolutions {
		h := openHall(t, size, demo.Options{Players: 64})
		var names []string
		for _, p := range h.desk.Event().Players {
			names = append(names, p.ListName())
		}
		h.expect("seating", names...)
		h.must(h.desk.StartClock(hall.NextPeriod(h.desk.Event()), 45*time.Minute), h.desk.SetNotice("Mittagessen gibt es nach Gefecht 2 im Foyer"))
		h.expect("settling", append(names, "Mittagessen", "Es läuft: Gefecht 1")...)
		h.must(h.desk.SetExtraTime(3, 5*time.Minute), h.desk.SetExtraTime(12, 10*time.Minute), h.desk.SetNotice(""))
		h.world.Advance(40 * time.Minute)
		h.expect("warning", "Letzte 5 Minuten", "Tisch 12: 14:")
		h.world.Advance(5 * time.Minute)
		h.expect("extra-time", "Spielrunde zu Ende spielen", "Tisch 12: 09:")
		h.world.Advance(10 * time.Minute)
		h.expect("overrun", "Spielrunde zu Ende spielen", "Gefecht 2: Wer sitzt wo")
		h.must(h.desk.SetNotice(strings.Repeat("Sehr langer Text. ", 11)), h.desk.SetSlide(slide.Notice))
		h.expect("notice", "Sehr langer Text.")
	}
}

func TestSwordFightsAreCalled(t *testing.T) {
	h := openHall(t, resolutions[0], demo.Options{Players: 4})
	for _, p := range h.desk.Event().Pairings {
		h.must(h.desk.RecordLines(tournament.SheetLine{Bout: p.Bout, Player: p.A, Tally: rules.NewTally(1, 1)}))
	}
	e := h.desk.Event()
	h.expect("fights", "bitte zur Turnierleitung", e.Label(e.Standings().Owed[0].A), "Rangliste (vorläufig)")
}

func TestMainRoundShowsNoUnit(t *testing.T) {
	for _, size := range resolutions {
		for _, stage := range []tournament.Stage{tournament.Main, tournament.Finished} {
			h := openHall(t, size, demo.Options{Players: 64, Stage: stage})
			bracket := h.desk.Event().Bracket()
			for _, slide := range slide.All() {
				h.must(h.desk.SetSlide(slide))
				read := h.watch(fmt.Sprint(stage, "-", string(slide)))
				for _, entry := range bracket.Plan(bracket.First).Pool {
					if strings.Contains(read, entry.Unit.Name()) {
						t.Errorf("%s shows %s", slide, entry.Unit.Name())
					}
				}
			}
		}
	}
}

func TestACutOf32RunsOverPages(t *testing.T) {
	h := openHall(t, resolutions[0], demo.Options{Players: 64, Stage: tournament.Main})
	e := *h.desk.Event()
	e.Settings.Cut, e.Seeds = 32, nil
	var names []string
	for _, p := range e.Players[:32] {
		e.Seeds, names = append(e.Seeds, p.ID), append(names, p.LastName)
	}
	h.board.ctx.Desk = h.world.NewDesk(t, &e)
	h.expect("cut-32", names...)
}
