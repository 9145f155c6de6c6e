// Package projector draws what the hall sees. Everything is sized as a share
// of the picture, so that it reads the same at any resolution.
package projector

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"boutdesk/assets/locale"
	"boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
)

// PageTime is how long each page stays up.
const PageTime = 10 * time.Second

// Board is the picture for the hall. Call Update every second and after each change.
type Board struct {
	widget.BaseWidget
	ctx *ui.Context
	// hasMonitor says that a second monitor was there at the last look.
	hasMonitor bool

	// The page is drawn when it turns, and the clock above it every second.
	page, time *layer
	timing     hall.Timing
	laidOut    situation
	stage      stage
	pages      []page
	// opened is when the first page went up, and current the page that is drawn.
	opened  time.Time
	current int
	subject hall.Programme
}

// situation is all that the pages depend on. The programme changes only on a whole minute.
type situation struct {
	event  *tournament.Event
	loc    *locale.Locale
	size   fyne.Size
	phase  clock.Phase
	minute time.Duration
}

// page is one screenful below the header. The clock's own page has no draw.
type page struct {
	title string
	draw  func(*scene)
}

// NewBoard returns a board that shows the context's event.
func NewBoard(ctx *ui.Context) *Board {
	b := &Board{ctx: ctx, page: newLayer(), time: newLayer()}
	b.ExtendBaseWidget(b)
	return b
}

// Resize implements fyne.CanvasObject.
func (b *Board) Resize(size fyne.Size) {
	b.BaseWidget.Resize(size)
	b.Update()
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(b.page.Container, b.time.Container))
}

// Update shows the event as it is now, and turns the page when that is due.
func (b *Board) Update() {
	const smallest = 60
	size := b.Size()
	if min(size.Width, size.Height) < smallest {
		return
	}
	e, now := b.ctx.Desk.Event(), b.ctx.Desk.Now()
	if e != b.laidOut.event {
		b.timing = hall.TimingOf(e)
	}
	reading := b.timing.Read(now)
	if s := (situation{e, b.ctx.Loc, size, reading.Phase, reading.Remaining / time.Minute}); s != b.laidOut {
		b.laidOut = s
		b.layOut(hall.ProgrammeFor(e, b.timing, reading), now)
	}
	// The preview turns its pages with the projector, whichever of them was opened first.
	if _, shown := find(); shown != nil && shown.subject == b.subject && !shown.opened.IsZero() {
		b.opened = shown.opened
	}
	if due := int(max(0, now.Sub(b.opened))/PageTime) % len(b.pages); due != b.current {
		b.current = due
		b.page.show(b.stage.drawPage(b.pages, due))
	}
	b.time.show(b.stage.drawClock(b.timing, reading, b.pages[b.current].draw == nil))
}

// layOut keeps the pages turning through a change, and starts afresh only with a new subject.
func (b *Board) layOut(programme hall.Programme, now time.Time) {
	if programme != b.subject || b.opened.IsZero() {
		b.subject, b.opened = programme, now
	}
	b.stage = newStage(b.laidOut.event, b.ctx.Loc, b.laidOut.size, b.timing)
	b.pages = append(b.stage.pagesOf(programme.First, programme.Bout), b.stage.pagesOf(programme.Second, programme.Bout)...)
	b.current = -1
	b.page.Resize(b.laidOut.size)
	b.time.Resize(b.laidOut.size)
}
