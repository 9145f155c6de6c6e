package scans

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"boutdesk/app/scanimport"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/correction"
	"boutdesk/views/scanpicture"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// review shows one job with its pictures, and takes the desk's answer.
type review struct {
	job
	screen *screen
	// event is the one that it was made from.
	event  *tournament.Event
	object fyne.CanvasObject
	// figures has a field for each column of a result, and lineUp the numbers of a log.
	figures []*widgets.NumberEntry
	lineUp  *widgets.Entry
	confirm *widgets.Button
	problem *widgets.Notice
	edited  bool
}

func newReview(s *screen, j job) *review {
	c := s.ctx
	r := &review{job: j, screen: s, event: c.Event(), problem: widgets.NewBanner("", widgets.Bad)}
	if j.item == nil {
		r.confirm = widgets.NewButton(widgets.Asking(c.T("bouts.settle.title")), func() {
			c.Nav.GoToTarget(ui.BoutsScreen, ui.Target{Item: ui.SettleItem, Player: j.dispute.A, Bout: j.dispute.Bout})
		}).Primary()
		r.object = widgets.Column(
			widgets.NewBanner(c.Translate(r.event.DescribeDispute(j.dispute)), widgets.Bad), widgets.Row(r.confirm),
			widgets.Grow(scanpicture.Arrange(scanpicture.OfResult(c, j.dispute)...)))
		return r
	}
	r.confirm = widgets.NewButton(c.T("scans.accept"), r.accept).Primary()
	why := c.Translate(j.item.Doubt)
	if entry := j.item.Entry(r.event); !entry.IsZero() {
		why += " " + c.T("scans.entered-now", "Entry", entry)
	}
	fields := r.figureFields
	if j.item.Kind.IsLog() {
		fields = r.lineUpFields
	}
	r.object = widgets.Column(widgets.NewBanner(why, widgets.Warn), fields(), r.problem, widgets.Grow(scanpicture.Arrange(r.panels()...)))
	return r
}

// panels has the doubtful line, and what helps to judge it: the opponent's line, or whom the sheet was printed for.
func (r *review) panels() []scanpicture.Panel {
	c, item := r.screen.ctx, r.item
	caption := c.T("scans.source", "Subject", scanimport.Title(r.event, item.Subject), "File", item.Sheet.File, "Page", item.Sheet.Page)
	panels := []scanpicture.Panel{scanpicture.Of(c, caption, *item)}
	pairing, paired := r.event.PairingOf(item.Bout, item.Player)
	switch {
	case item.Doubt == scanned.Outdated:
		head, err := item.HeadPicture(c.Desk)
		return append(panels, scanpicture.Panel{Caption: c.T("scans.printed-for"), Picture: head, Note: c.ErrorText(err)})
	case item.Kind == scanned.TournamentSheet && paired && !pairing.IsBye():
		opponent := scanpicture.OfLine(c, item.Bout, pairing.Opponent(item.Player))
		opponent.Caption = c.T("scans.opponent", "Line", opponent.Caption)
		return append(panels, opponent)
	}
	return panels
}

func (r *review) figureFields() fyne.CanvasObject {
	c, columns := r.screen.ctx, r.event.Settings.Pack().Columns()
	var row []fyne.CanvasObject
	for i, column := range columns {
		field := widgets.NewNumberEntry(0, column.Score.Max)
		if figure := r.item.Figures[i]; figure != scanned.Unknown {
			field.SetValue(figure)
		}
		field.PlaceHolder, field.OnKey = "?", r.screen.Key
		field.OnChanged = func(text string) {
			if r.edited = true; text != "" && r.takesDigits() && i+1 < len(columns) {
				r.moveTo(i + 1)
			}
		}
		field.OnEnter = func() {
			// As on the Bouts screen, Enter ends a number that is being typed.
			if field.Edited() && column.HasDigits() && i+1 < len(columns) {
				r.moveTo(i + 1)
			} else {
				r.accept()
			}
		}
		field.OnRune = replaceOnFirstDigit(&field.Entry)
		r.figures = append(r.figures, field)
		row = append(row, widgets.SpacedColumn(2, widgets.NewLabel(r.caption(column)).Sized(widgets.SmallText), widgets.Row(widgets.Width(84, field))))
	}
	return widgets.Flow(append(row, r.underCaption(widgets.Row(r.confirm, widgets.NewLabel(c.T("scans.keys")).Sized(widgets.SmallText).Toned(widgets.Muted))))...)
}

// replaceOnFirstDigit makes typing replace the reading, wherever the cursor stands in it.
func replaceOnFirstDigit(field *widgets.Entry) func(rune) bool {
	return func(typed rune) bool {
		if unicode.IsDigit(typed) && !field.Edited() {
			field.SelectAll()
		}
		return false
	}
}

// caption names a slip's figures by their player, as the slip does.
func (r *review) caption(column rules.Column) string {
	c, id := r.screen.ctx, r.item.Player
	if r.item.Kind != scanned.ResultSlip {
		return c.Translate(column)
	}
	if pairing, _ := r.event.PairingOf(r.item.Bout, id); column.IsConceded() {
		id, column = pairing.Opponent(id), column.Opposite()
	}
	player, _ := r.event.Player(id)
	return c.T("scans.score-of", "Score", column.Short(), "Number", player.Number)
}

func (r *review) underCaption(object fyne.CanvasObject) fyne.CanvasObject {
	return widgets.SpacedColumn(2, widgets.NewLabel(" ").Sized(widgets.SmallText), object)
}

func (r *review) lineUpFields() fyne.CanvasObject {
	c := r.screen.ctx
	verdict := widgets.NewParagraph("")
	judge := func(string) { verdict.Set(r.judgeLineUp()) }
	r.lineUp = widgets.NewEntry("").WithText(strings.Join(xslices.Map(r.item.Ticks, strconv.Itoa), " "))
	r.lineUp.OnEnter, r.lineUp.OnKey, r.lineUp.OnRune = r.accept, r.screen.Key, replaceOnFirstDigit(r.lineUp)
	r.lineUp.OnChanged = func(text string) { r.edited = true; judge(text) }
	judge("")
	return widgets.Column(widgets.Row(widgets.NewLabel(c.T("scans.unit-numbers")), widgets.Width(200, r.lineUp), r.confirm), verdict)
}

// judgeLineUp says what the numbers in the field come to.
func (r *review) judgeLineUp() (string, widgets.Tone) {
	c := r.screen.ctx
	values, err := r.values()
	if err != nil {
		return c.ErrorText(err), widgets.Bad
	}
	verdict, legal := r.item.JudgeLineUp(r.event, values)
	if legal {
		return c.Translate(verdict), widgets.Normal
	}
	return c.Translate(verdict), widgets.Bad
}

func (r *review) isEdited() bool { return r.edited }

// takesDigits reports whether each figure is one digit. A whole line is then typed in one go, as on the Bouts screen.
func (r *review) takesDigits() bool {
	return !slices.ContainsFunc(r.event.Settings.Pack().Columns(), rules.Column.HasDigits)
}

// first is where typing starts: at the first number that could not be read.
func (r *review) first() fyne.Focusable {
	switch {
	case r.lineUp != nil:
		return r.lineUp
	case len(r.figures) == 0:
		return r.confirm
	case r.takesDigits():
		return r.figures[0]
	}
	return r.figures[max(slices.IndexFunc(r.figures, func(f *widgets.NumberEntry) bool { return f.Text == "" }), 0)]
}

func (r *review) moveTo(i int) {
	r.screen.ctx.Focus.Set(r.figures[i])
	r.figures[i].SelectAll()
}

func (r *review) values() (values scanned.Marks, err error) {
	if r.lineUp != nil {
		values.Ticks, err = knockout.ParseLineUp(r.lineUp.Text)
		return values, err
	}
	if r.item.Doubt != scanned.Outdated {
		values.Ticks = r.item.Ticks
	}
	for i, field := range r.figures {
		figure, err := strconv.Atoi(field.Text)
		if err != nil {
			r.moveTo(i)
			return values, message.New("scan.needs-all-figures")
		}
		values.Figures = append(values.Figures, figure)
	}
	return values, nil
}

func (r *review) accept() {
	c := r.screen.ctx
	values, err := r.values()
	if err == nil {
		err = correction.Apply(c, correction.Change{
			Try:  func(e *tournament.Event) error { return r.item.Accept(e, values) },
			Save: func() error { return scanimport.Decide(c.Desk, *r.item, values) },
			Then: func() {
				c.Nav.Sync()
				c.Toasts.Success(c.Translate(c.Desk.Log().Last().What))
			},
		})
	}
	r.problem.Set(c.ErrorText(err), widgets.Bad)
}
