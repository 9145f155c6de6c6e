package projector

import (
	"image/color"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
	"boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/hall/slide"
	"boutdesk/model/tournament"
)

// The measures, in hundredths of the picture's height. On a screen 1.5 m high,
// body text has capitals of 5 cm, which can be read from well over ten metres.
const (
	bodyText   = 4.8
	smallText  = 3.4
	titleText  = 7
	rowHeight  = 6.6
	headHeight = 16
	margin     = 2.5
)

// stage divides the picture up, and knows what is to be shown on it.
type stage struct {
	event *tournament.Event
	loc   *locale.Locale
	// unit is a hundredth of the height, or less in a picture narrower than 4:3.
	unit float32

	whole, head, body box
	// band runs below the header for the clock's call.
	band box
	// footer holds the lines of the desk's message.
	footer box
	notice []string
	// scenario is what the clock's period is played by, in one line.
	scenario string
}

func newStage(e *tournament.Event, loc *locale.Locale, size fyne.Size, timing hall.Timing) stage {
	s := stage{event: e, loc: loc, unit: min(size.Height, size.Width*3/4) / 100, whole: box{0, 0, size.Width, size.Height}}
	s.scenario = loc.Say(hall.ScenarioOf(e, timing.Period))
	s.head, s.body = s.whole.top(headHeight * s.unit)
	if timing.Clock.IsStarted() {
		s.band, s.body = s.body.top(rowHeight * s.unit)
	}
	if e.Hall.Notice != "" && e.Hall.Slide != slide.Notice {
		s.notice = wrap(e.Hall.Notice, size.Width-2*margin*s.unit, s.strong(bodyText))
		s.footer, s.body = s.body.bottom((float32(len(s.notice))*lineHeight*bodyText + margin) * s.unit)
	}
	s.body = s.body.inset(margin*s.unit, margin*s.unit/2)
	return s
}

func (s stage) plain(size float32) style { return style{size: size * s.unit, colour: white} }
func (s stage) strong(size float32) style {
	return style{size: size * s.unit, colour: white, bold: true}
}
func (s stage) quiet(size float32) style { return style{size: size * s.unit, colour: silver} }
func (s stage) bright(size float32) style {
	return style{size: size * s.unit, colour: amber, bold: true}
}

// corner is the end of the header, where the clock stands while another slide is up.
func (s stage) corner() (corner, rest box) { return s.head.right(42 * s.unit) }

func (s stage) drawPage(pages []page, index int) scene {
	var out scene
	out.fill(s.whole, night)
	out.fill(s.head, panel)
	p, titles := pages[index], s.head
	if p.draw != nil {
		p.draw(&out)
		if s.band.h > 0 {
			_, titles = s.corner()
		}
	}
	above, title := titles.inset(margin*s.unit, s.unit).top(5 * s.unit)
	if len(pages) > 1 {
		var count box
		count, above = above.right(20 * s.unit)
		out.write(count, s.loc.T("projector.page", "Page", index+1, "Pages", len(pages)), s.quiet(smallText).aligned(fyne.TextAlignTrailing))
	}
	out.write(above, s.event.Details.Name, s.quiet(smallText))
	out.write(title, p.title, s.strong(titleText))
	if len(s.notice) > 0 {
		out.fill(s.footer, blue)
		out.writeLines(s.footer.inset(margin*s.unit, 0), s.notice, s.strong(bodyText))
	}
	return out
}

// drawClock draws the time, large on the clock's own page and otherwise in the corner.
func (s stage) drawClock(timing hall.Timing, r clock.Reading, large bool) scene {
	var out scene
	ground, ink := alarmColours(r)
	digits := clock.Format(r.Remaining)
	switch corner, _ := s.corner(); {
	case large:
		s.drawLargeClock(&out, r)
	case r.Phase != clock.Ready:
		out.fill(corner, ground)
		out.writeDigits(corner, digits, style{size: 12 * s.unit, colour: ink, bold: true})
	}
	call := s.loc.Say(timing.Call(r))
	if call == "" && !large && r.Phase != clock.Ready {
		call = s.loc.T("projector.running", "Period", timing.Title)
	}
	if call != "" {
		out.fill(s.band, ground)
		out.write(s.band.inset(margin*s.unit, 0), call, style{size: 5.4 * s.unit, colour: ink, bold: true, align: fyne.TextAlignCenter})
	}
	return out
}

func alarmColours(r clock.Reading) (ground, ink color.NRGBA) {
	switch {
	case r.Paused:
		return blue, white
	case r.Phase == clock.Over:
		return red, white
	case r.Phase == clock.Warned:
		return amber, night
	}
	return panel, white
}

func (s stage) drawLargeClock(out *scene, r clock.Reading) {
	area := s.drawExtras(out, r.Extras)
	if s.scenario != "" {
		var line box
		line, area = area.top(1.5 * rowHeight * s.unit)
		out.write(line, s.scenario, s.strong(bodyText+1).aligned(fyne.TextAlignCenter))
	}
	digits, st := clock.Format(r.Remaining), s.strong(100)
	st.size = min(area.h*0.85, st.size*area.w*0.94/st.measure(strings.Map(zeroDigits, digits)).Width)
	switch {
	case r.Phase == clock.Ready || r.Paused:
		st.colour = silver
	case r.Phase == clock.Warned:
		st.colour = amber
	case r.Phase == clock.Over:
		st.colour = coral
	}
	out.writeDigits(area, digits, st)
}

// zeroDigits keeps the size of the time from changing with its digits.
func zeroDigits(r rune) rune {
	if unicode.IsDigit(r) {
		return '0'
	}
	return r
}

// drawExtras lists the tables that play longer, and returns the room that is left.
func (s stage) drawExtras(out *scene, extras []clock.Extra) box {
	const width, mostRows = 40, 5
	columns := max(1, min(len(extras), int(s.body.w/(width*s.unit))))
	extras = extras[:min(len(extras), columns*mostRows)]
	rows := (len(extras) + columns - 1) / columns
	list, rest := s.body.bottom(float32(rows) * (rowHeight + 1) * s.unit)
	for i, x := range extras {
		cell := list.row(i/columns, (rowHeight+1)*s.unit).column(i%columns, columns, s.unit).inset(0, s.unit/2)
		ground := panel
		if x.Time <= 0 {
			ground = red
		}
		out.fill(cell, ground)
		out.write(cell, s.loc.T("projector.extra", "Table", x.Table, "Time", clock.Format(x.Time)), s.strong(bodyText).aligned(fyne.TextAlignCenter))
	}
	return rest
}
