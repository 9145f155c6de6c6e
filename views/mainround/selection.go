package mainround

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/clock"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// selectionPage has the signal, its clock, and the checklist of every table.
type selectionPage struct {
	*screen
	clock, state, note               *widgets.Label
	signal, extend, boutSheets       *widgets.Button
	handIn, lineUp, ready, when, out *widgets.Button
	list                             *widgets.Table[checkRow]
	object, clockBox                 fyne.CanvasObject
	// overdue is what the list was last built for.
	overdue bool
	narrow  bool
}

// The columns that a click ticks off.
const (
	logColumn   = 3
	readyColumn = 5
)

func newSelectionPage(s *screen) *selectionPage {
	p := &selectionPage{screen: s, clock: widgets.NewLabel("").Strong().Sized(44), state: widgets.NewParagraph(""), note: widgets.NewParagraph("")}
	p.clockBox = widgets.Width(130, p.clock)
	p.signal = widgets.NewButton(withKey(s.T("mainround.selection.signal"), "F6"), p.giveSignal).Primary().WithIcon(theme.MediaPlayIcon())
	p.extend = widgets.NewButton(s.T("mainround.selection.extend"), func() { s.Dialogs.Check(s.Desk.ExtendSelection(s.round, time.Minute)) })
	p.boutSheets = s.printButton(s.T("mainround.selection.print-bout-sheets"), "bout-sheets")

	cells := checklist{s}
	p.list = widgets.NewTable(
		widgets.Col[checkRow]{Title: s.T("mainround.table"), Width: 44, Align: fyne.TextAlignCenter, Text: func(r checkRow) string { return strconv.Itoa(r.Table) }},
		widgets.Col[checkRow]{Title: s.T("mainround.selection.folder"), Width: 44, Align: fyne.TextAlignCenter, Text: func(r checkRow) string { return strconv.Itoa(r.Number) }},
		widgets.Col[checkRow]{Title: s.T("mainround.player"), Width: 150, Grow: 2, Text: func(r checkRow) string { return s.Translate(r.Corner) }},
		markColumn(s.T("mainround.selection.log-in"), 108, 0, cells.logMark),
		markColumn(s.T("mainround.selection.line-up"), 120, 3, func(r checkRow) mark { return cells.lineUpMark(r, p.narrow) }),
		markColumn(s.T("mainround.selection.ready"), 56, 0, cells.readyMark),
		markColumn(s.T("mainround.selection.note"), 120, 4, cells.noteMark),
	)
	p.list.Empty = s.T("knockout.error.nobody-chooses")
	p.list.ID = func(r checkRow) any { return [2]int{r.Stage, r.Number} }
	p.list.Style = func(r checkRow) widgets.RowStyle { return widgets.RowStyle{RuleBelow: r.Side == knockout.B} }
	p.list.OnSelect = func(checkRow) { p.showSelected() }
	p.list.OnActivate = func(checkRow) { p.lineUp.Press() }
	p.list.OnTap = p.tapCell
	p.list.OnRune = p.letter

	p.handIn = p.rowButton(s.T("mainround.selection.stamp"), s.T("key.space"), s.recordHandIn)
	p.lineUp = p.rowButton(s.T("mainround.selection.type"), s.T("key.enter"), func(c knockout.Corner) { s.typeLineUp(c, p.selectNextUntyped) })
	p.ready = p.rowButton(s.T("mainround.selection.ready"), "R", p.toggleReady)
	p.when = p.rowButton(s.T("mainround.selection.correct-time"), "T", s.correctHandInTime)
	p.out = p.rowButton(s.T("mainround.exit.button"), "E", func(c knockout.Corner) { s.exclude(c.Bout, c.Side) })
	folders := p.printButton(p.T("mainround.print-folders"), "main-folders")
	p.object = widgets.Adaptive(widgets.Column(
		widgets.Card("", widgets.SpacedRow(widgets.WideGap, p.clockBox, widgets.Grow(p.state), p.signal, p.extend)),
		widgets.Grow(p.list),
		p.note,
		widgets.Flow(p.handIn, p.lineUp, p.ready, p.when, p.out, folders, p.boutSheets),
	), func(narrow bool) { p.narrow = narrow })
	return p
}

func (p *selectionPage) document() string {
	if p.bracket.LineUpsArePublic(p.round) {
		return "bout-sheets"
	}
	return "main-folders"
}

// firstFocus is never the signal, which an Enter meant for something else would give.
func (p *selectionPage) firstFocus() fyne.Focusable { return p.list }

func (p *selectionPage) refresh() {
	var rows []checkRow
	for _, folder := range p.bracket.Folders(p.round) {
		rows = append(rows, checkRow{folder, p.bracket.Suspicions(folder.Corner, p.Desk.Now())})
	}
	slices.SortFunc(rows, func(a, b checkRow) int { return a.Slot() - b.Slot() })
	p.list.SetRows(rows)
	_, given := p.bracket.Signal(p.round)
	widgets.SetVisible(!given && !p.bracket.LineUpsArePublic(p.round), p.signal)
	widgets.SetVisible(given && len(p.bracket.LogsOut(p.round)) > 0, p.extend)
	p.signal.WaitFor(p.ErrorText(p.bracket.CanSignal(p.round)))
	p.boutSheets.WaitIf(!p.bracket.LineUpsArePublic(p.round), p.T("mainpaper.bout.secret", "Round", p.round))
	p.showSelected()
	p.overdue = p.showClock()
}

func (p *selectionPage) showSelected() {
	row, _ := p.list.Selected()
	// Several breaches are more than the list's cell can hold.
	note := checklist{p}.noteMark(row)
	p.note.Set(row.Name+": "+note.text, note.tone)
	widgets.SetVisible(note.tone != widgets.Muted, p.note)
	for _, button := range []*widgets.Button{p.handIn, p.when, p.lineUp, p.ready, p.out} {
		button.WaitIf(row.ID == 0, p.T("knockout.need.players"))
	}
	if row.ID != 0 && !p.bracket.PoolIsPublic(p.round) {
		p.handIn.WaitFor(p.T("knockout.error.no-signal"))
		p.when.WaitFor(p.T("knockout.error.no-signal"))
	}
}

func (p *selectionPage) tick() {
	if p.showClock() != p.overdue {
		p.refresh()
	}
}

// showClock reports whether the time is up with logs still out.
func (p *selectionPage) showClock() (overdue bool) {
	signal, given := p.bracket.Signal(p.round)
	out := len(p.bracket.LogsOut(p.round))
	left := signal.Deadline.Sub(p.Desk.Now().Truncate(time.Second))
	widgets.SetVisible(!p.bracket.LineUpsArePublic(p.round), p.clockBox)
	switch {
	case !given:
		p.clock.Set(clock.Format(p.Event().Settings.SelectionTime()), widgets.Muted)
		if p.state.SetText(p.signal.Waiting()); p.signal.Waiting() == "" {
			p.state.SetText(p.T("mainround.selection.before", "Specs", p.bracket.Plan(p.round).Specs))
		}
	case out == 0:
		p.state.SetText(p.T("mainround.selection.all-in", "Signal", knockout.TimeOfDay(signal.At), "Deadline", knockout.TimeOfDay(signal.Deadline)))
	case left < 0:
		p.clock.Set(clock.Format(left), widgets.Bad)
		p.state.SetText(p.T("mainround.selection.time-up", "Count", out, "Deadline", knockout.TimeOfDay(signal.Deadline)))
		return true
	default:
		key := "mainround.selection.running-many"
		if p.handsInByDigit() {
			key = "mainround.selection.running"
		}
		p.clock.Set(clock.Format(left), widgets.Normal)
		p.state.SetText(p.T(key, "Count", out, "Deadline", knockout.TimeOfDay(signal.Deadline)))
	}
	return false
}

func (p *selectionPage) giveSignal() {
	p.change(p.Desk.GiveSignal(p.round), func() { p.Focus.Set(p.list) })
}

// handsInByDigit is false where folders have two digits, as a single one would stamp the wrong log.
func (p *selectionPage) handsInByDigit() bool { return p.round <= knockout.QuarterFinal }

func (p *selectionPage) letter(r rune) bool {
	buttons := map[rune]*widgets.Button{' ': p.handIn, 'R': p.ready, 'T': p.when, 'E': p.out}
	if button, ok := buttons[unicode.ToUpper(r)]; ok {
		button.Press()
		return true
	}
	if !p.handsInByDigit() || !p.list.SelectWhere(func(row checkRow) bool { return row.Number == int(r-'0') }) {
		return false
	}
	p.showSelected()
	p.handIn.Press()
	return true
}

func (p *selectionPage) tapCell(row checkRow, column int) {
	switch {
	case column == readyColumn && row.ID != 0:
		p.Dialogs.Check(p.Desk.SetReady(p.round, row.ID, !row.Log.Ready))
	case column == logColumn && row.Log.HandedIn.IsZero():
		p.handIn.Press()
	}
}

func (p *selectionPage) toggleReady(c knockout.Corner) {
	if p.Dialogs.Check(p.Desk.SetReady(p.round, c.ID, !c.Log.Ready)) && !c.Log.Ready {
		p.list.HandleKey(fyne.KeyDown)
	}
}

func (p *selectionPage) selectPlayer(id roster.ID) {
	p.list.SelectWhere(func(r checkRow) bool { return r.ID == id })
	p.showSelected()
}

// selectNextUntyped stays on a line-up that wants a decision, and otherwise moves on to the next log to type.
func (p *selectionPage) selectNextUntyped() {
	if row, _ := p.list.Selected(); len(row.suspicions) > 0 && !row.Out() {
		return
	}
	rows, at := p.list.Rows(), p.list.Index()
	toType := func(row checkRow) bool { return row.Log.IsIn() && !row.Log.Typed && !row.Out() }
	if row, found := xslices.Find(slices.Concat(rows[at:], rows[:at]), toType); found {
		p.selectPlayer(row.ID)
	}
}

func (p *selectionPage) rowButton(text, key string, do func(knockout.Corner)) *widgets.Button {
	return widgets.NewButton(withKey(text, key), p.list.WithSelected(func(row checkRow) { do(row.Corner) }))
}

// checklist words the cells of the selection's list.
type checklist struct{ ui.Translator }

// checkRow is one player's line of the checklist.
type checkRow struct {
	knockout.Folder
	suspicions []knockout.Suspicion
}

// mark is a cell of the checklist.
type mark struct {
	text string
	tone widgets.Tone
}

func markColumn(title string, width, grow float32, of func(checkRow) mark) widgets.Col[checkRow] {
	return widgets.Col[checkRow]{
		Title: title, Width: width, Grow: grow,
		Text: func(r checkRow) string { return of(r).text },
		Tone: func(r checkRow) widgets.Tone { return of(r).tone },
		Icon: func(r checkRow) fyne.Resource {
			if tone := of(r).tone; tone != widgets.Muted && tone != widgets.Normal {
				return tone.Icon()
			}
			return nil
		},
	}
}

func (c checklist) logMark(r checkRow) mark {
	switch {
	case r.Carried:
		return mark{c.T("mainround.selection.carried"), widgets.Muted}
	case r.Late > 0:
		return mark{knockout.TimeOfDay(r.Log.HandedIn), widgets.Bad}
	case !r.Log.HandedIn.IsZero():
		return mark{knockout.TimeOfDay(r.Log.HandedIn), widgets.Good}
	case r.Log.Typed:
		return mark{c.T("mainround.selection.no-time"), widgets.Warn}
	}
	return mark{"–", widgets.Muted}
}

// lineUpMark has only the pool numbers if the room is narrow. Its sign then says whether they are legal.
func (c checklist) lineUpMark(r checkRow, narrow bool) mark {
	switch {
	case narrow && r.Legal():
		return mark{knockout.FormatLineUp(r.Log.LineUp), widgets.Good}
	case narrow && r.Log.Typed:
		return mark{knockout.FormatLineUp(r.Log.LineUp), widgets.Bad}
	case r.Legal():
		return mark{c.Translate(r.LineUpWords()), widgets.Good}
	case r.Log.Typed:
		return mark{c.T("mainround.selection.illegal", "Numbers", knockout.FormatLineUp(r.Log.LineUp)), widgets.Bad}
	case r.Log.IsIn() && !r.Out():
		return mark{c.T("mainround.selection.to-type"), widgets.Normal}
	}
	return mark{"–", widgets.Muted}
}

func (c checklist) readyMark(r checkRow) mark {
	if r.Log.Ready {
		return mark{c.T("mainround.yes"), widgets.Good}
	}
	return mark{"–", widgets.Muted}
}

func (c checklist) noteMark(r checkRow) mark {
	switch {
	case r.Out():
		return mark{c.Translate(r.Exit.Ground.Outcome()), widgets.Bad}
	case len(r.suspicions) > 0:
		return mark{describeSuspicions(c, r.suspicions), widgets.Warn}
	case r.Opponent.Out():
		return mark{c.T("mainround.selection.walkover"), widgets.Muted}
	}
	return mark{"", widgets.Muted}
}

func describeSuspicions(t ui.Translator, suspicions []knockout.Suspicion) string {
	return strings.Join(ui.TranslateAll(t, suspicions), "; ")
}

// recordHandIn never opens a dialog, as that would block the scan of the next log.
func (s *screen) recordHandIn(c knockout.Corner) {
	if err := s.Desk.HandInLog(c.Bout.Round, c.ID); err != nil {
		s.Toasts.Warn(s.ErrorText(err))
		return
	}
	s.Nav.Sync()
	c, _ = s.bracket.Corner(c.Bout.Round, c.ID)
	if c.Late > 0 {
		s.Toasts.Warn(c.Name + ": " + describeSuspicions(s, s.bracket.Suspicions(c, s.Desk.Now())))
	} else {
		s.Toasts.Success(s.T("mainround.selection.stamped", "Player", c.Name, "Time", knockout.TimeOfDay(c.Log.HandedIn)))
	}
}

func (s *screen) correctHandInTime(c knockout.Corner) {
	signal, _ := s.bracket.Signal(c.Bout.Round)
	when, reason := widgets.NewEntry(knockout.TimeOfDay(signal.Deadline)), widgets.NewEntry("")
	if !c.Log.HandedIn.IsZero() {
		when.SetText(knockout.TimeOfDay(c.Log.HandedIn))
	}
	when.OnEnter = func() { s.Focus.Set(reason) }
	s.Dialogs.Show(&ui.Dialog{
		Title: s.T("mainround.time.title", "Player", c.Name), OK: s.T("mainround.save"), OnScan: s.handInWhileBusy,
		Body: widgets.Form(
			widgets.Field{Label: s.T("mainround.time.label"), Control: when, Hint: s.T("mainround.time.hint", "Deadline", knockout.TimeOfDay(signal.Deadline))},
			widgets.Field{Label: s.T("mainround.reason"), Control: reason},
		),
		OnOK: func() (err error) {
			var at time.Time
			if strings.TrimSpace(when.Text) != "" {
				if at, err = signal.ParseTime(when.Text); err != nil {
					return when.WrapError(err)
				}
			}
			return wrapReasonError(reason, s.Desk.CorrectHandIn(c.Bout.Round, c.ID, at, reason.Text))
		},
	})
}

// handInWhileBusy takes a log that is scanned while the desk is busy with another.
func (s *screen) handInWhileBusy(text string) {
	code, err := sheetcode.ParseFor(s.Event().Details.Code, text)
	if err == nil && !code.IsLineUpLog() {
		err = message.New("ui.scan-in-dialog")
	}
	var folder knockout.Folder
	if err == nil {
		folder, err = s.Desk.MainFolder(code)
	}
	if err != nil {
		s.Toasts.Warn(s.ErrorText(err))
		return
	}
	s.recordHandIn(folder.Corner)
}
