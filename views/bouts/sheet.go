package bouts

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// The keys for a line without a score and for Edge: the English initial, the
// German one, and one on the keypad. All work in either language.
var markKeys = map[tournament.LineMark]string{
	tournament.Blank: "bl-", tournament.Illegible: "iu/", tournament.Forfeited: "fk*",
}

const (
	edgeKeys    = "e+"
	confirmKeys = "=,."
)

// sheet is the form into which lines are typed. It looks like the tournament sheet.
type sheet struct {
	widgets.Control
	draft
	ctx *ui.Context
	// describe gives the texts left of a row's boxes.
	describe func(row) (lead, name string)
	// done is called once Enter has saved, and leave after Escape.
	done, leave func()
	// beyond, if set, is called for an arrow past the first or last row.
	beyond func(step int)

	// notice says what was saved, or why not. The owner places it.
	notice *widgets.Notice
	// cramped is set while the notice may lie below the window's edge.
	cramped bool
	// noticed is the event that the notice speaks of.
	noticed *tournament.Event
	header  *sheetHeader
	lines   []*sheetLine
	// top is the first row in view.
	top    int
	column *fyne.Container
}

// mostLines is how many lines a sheet shows at a time.
const mostLines = 7

func newSheet(c *ui.Context, slip bool, leadTitle, nameTitle string) *sheet {
	columns := c.Event().Settings.Pack().Columns()
	if slip {
		columns = c.Event().Settings.Pack().Made()
	}
	s := &sheet{ctx: c, draft: draft{slip: slip}, notice: widgets.NewBanner("", widgets.Good), header: newSheetHeader(c, columns, leadTitle, nameTitle), column: widgets.SpacedColumn(0)}
	s.Extend(s, s.key, s.letter)
	return s
}

// Refresh copies the draft into the lines; each redraws only what has changed.
func (s *sheet) Refresh() {
	e := s.ctx.Event()
	if e != s.noticed {
		s.say("", widgets.Good)
	}
	shown := min(len(s.rows), mostLines)
	s.top = max(0, min(max(s.top, s.at-shown+1), s.at, len(s.rows)-shown))
	for len(s.lines) < shown {
		index := len(s.lines)
		s.lines = append(s.lines, newSheetLine(s.rows[index].columns, func(box int) { s.tapped(s.top+index, box) }))
	}
	s.header.show(e)
	for i := range shown {
		s.lines[i].show(s, e, s.top+i)
	}
	if len(s.column.Objects) != shown+1 {
		s.column.Objects = []fyne.CanvasObject{s.header.object}
		for _, line := range s.lines[:shown] {
			s.column.Objects = append(s.column.Objects, line.object)
		}
		s.column.Refresh()
	}
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.column) }

// AcceptsTab lets Tab end a number. At other times it leaves the sheet.
func (s *sheet) AcceptsTab() bool { return s.typing }

func (s *sheet) say(text string, tone widgets.Tone) {
	s.noticed = s.ctx.Event()
	s.notice.Set(text, tone)
}

// Edited and TypedShortcut make Undo take back the typing first, as in a text field.
func (s *sheet) Edited() bool { return s.edited() }

func (s *sheet) TypedShortcut(shortcut fyne.Shortcut) {
	if _, undo := shortcut.(*fyne.ShortcutUndo); undo {
		s.discard()
		s.Refresh()
		s.ctx.Toasts.Success(s.ctx.T("bouts.typing-undone"))
	}
}

func (s *sheet) tapped(index, box int) {
	if s.rows[index].result.IsBye() {
		return
	}
	s.TakeFocus()
	if s.moveTo(index); box < mostBoxes {
		s.box = box
	} else {
		s.toggleEdge()
	}
	s.Refresh()
}

func (s *sheet) letter(r rune) bool {
	switch r = unicode.ToLower(r); {
	case r >= '0' && r <= '9':
		s.digit(int(r - '0'))
	case strings.ContainsRune(edgeKeys, r) && s.ctx.Event().Settings.Edge != rules.NoEdge:
		s.toggleEdge()
	case r == ' ':
		s.tickUnits()
	case strings.ContainsRune(confirmKeys, r):
		s.confirm()
	default:
		for mark, keys := range markKeys {
			if strings.ContainsRune(keys, r) {
				s.fill(tournament.SheetLine{Mark: mark})
			}
		}
	}
	s.Refresh()
	return true
}

func (s *sheet) key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		if !s.endNumber() {
			s.save(s.done)
		}
	case fyne.KeyTab:
		s.endNumber()
	case fyne.KeyEscape:
		s.discard()
		s.say("", widgets.Good)
		s.leave()
	case fyne.KeyBackspace:
		s.backspace()
	case fyne.KeyDelete:
		s.clearLine()
	case fyne.KeyLeft:
		s.back()
	case fyne.KeyRight:
		s.forward()
	case fyne.KeyUp:
		s.stepOrGoBeyond(-1)
	case fyne.KeyDown:
		s.stepOrGoBeyond(1)
	default:
		return false
	}
	s.Refresh()
	return true
}

func (s *sheet) stepOrGoBeyond(by int) {
	if !s.step(by) && s.beyond != nil {
		s.beyond(by)
	}
}

// save stores what has been typed as one action, and then goes on. If that
// fails, all of it stays in the boxes.
func (s *sheet) save(then func()) {
	c, lines := s.ctx, s.complete()
	err := s.check(c.Event())
	if err == nil && len(lines) == 0 {
		then()
		return
	}
	if others := s.contradicted(lines); err == nil && len(others) > 0 {
		s.askForBoth(lines, others, then)
		return
	}
	if err == nil {
		err = s.record(lines, then)
	}
	if err != nil {
		s.say(c.ErrorText(err), widgets.Bad)
		c.Focus.Set(s)
		s.Refresh()
		widgets.Reveal(s.notice)
	}
}

func (s *sheet) record(lines []tournament.SheetLine, then func()) error {
	c := s.ctx
	return correction.Apply(c, correction.Change{
		Try:  func(e *tournament.Event) error { return e.RecordAll(lines) },
		Save: func() error { return c.Desk.RecordLines(lines...) },
		Then: func() {
			c.Nav.Sync()
			s.report(lines)
			then()
		},
	})
}

// saveThen goes on to something else, but never past lines that are not saved.
func (s *sheet) saveThen(then func()) {
	if !s.edited() {
		then()
		return
	}
	s.save(then)
}

// report says what was saved, and which of it disagrees with an opponent's sheet.
func (s *sheet) report(lines []tournament.SheetLine) {
	c, e := s.ctx, s.ctx.Event()
	var names []string
	for i, line := range lines {
		if i == 0 || line.Player != lines[i-1].Player {
			names = append(names, e.Label(line.Player))
		}
	}
	text, tone := c.T("bouts.saved", "Count", len(lines), "Players", names), widgets.Good
	for i, r := range s.rows {
		if r.result.State == tournament.Disputed && (i == 0 || r.result.Pairing != s.rows[i-1].result.Pairing) {
			text, tone = text+"\n"+c.T("bouts.disagree", "Dispute", e.DescribeDispute(r.result)), widgets.Bad
		}
	}
	switch s.say(text, tone); {
	case s.cramped && tone == widgets.Good:
		c.Toasts.Success(text)
	case s.cramped:
		c.Toasts.Warn(strings.ReplaceAll(text, "\n", " "))
	}
}

// clearLine empties the line that was typed in last, or that the arrows chose, also in the event.
func (s *sheet) clearLine() {
	if s.last >= len(s.rows) {
		return
	}
	c, r := s.ctx, s.rows[s.last]
	s.moveTo(s.last)
	s.rows[s.at].entry, s.overflow = r.stored(), false
	if r.edited() || r.result.LineOf(r.player) == nil {
		return
	}
	c.Dialogs.Check(correction.Apply(c, correction.Change{
		Try:  func(e *tournament.Event) error { e.ClearLine(r.result.Bout, r.player); return nil },
		Save: func() error { return c.Desk.ClearLines(r.player, r.result.Bout) },
		Then: func() {
			s.say(c.T("bouts.cleared", "Bout", r.result.Bout, "Player", c.Event().Label(r.player)), widgets.Good)
		},
	}))
}
