package mainround

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// lineUpForm takes a log's pool numbers, and shows the running totals and every breach.
type lineUpForm struct {
	ui.Translator
	object  fyne.CanvasObject
	specs   knockout.Specs
	pool    knockout.Force
	force   knockout.Force
	numbers *widgets.Entry
	units   *widgets.Table[knockout.Unit]
	totals  *widgets.Label
	check   *widgets.Notice
}

func (s *screen) typeLineUp(c knockout.Corner, then func()) {
	if err := s.bracket.CanTypeLineUp(c.Bout.Round, c.ID); err != nil {
		s.Toasts.Warn(s.ErrorText(err))
		return
	}
	f := newLineUpForm(s.Texts, s.bracket.Plan(c.Bout.Round))
	if c.Log.Typed {
		f.numbers.SetText(knockout.FormatLineUp(c.Log.LineUp))
	}
	f.update()
	dialog := &ui.Dialog{
		Title: s.T("mainround.line-up.title", "Player", c.Name, "Place", c.Label), OK: s.T("mainround.save"),
		Body: f.object, Width: 860, Focus: f.numbers, OnScan: s.handInWhileBusy,
	}
	dialog.OnOK = func() error {
		lineUp, err := knockout.ParseLineUp(f.numbers.Text)
		if strings.TrimSpace(f.numbers.Text) == "" {
			err = message.New("mainround.line-up.empty")
		}
		if err != nil {
			return f.numbers.WrapError(err)
		}
		return s.confirmChange(s.Desk.TypeLineUp(c.Bout.Round, c.ID, lineUp), dialog.Finish)
	}
	dialog.Then = func() {
		s.announceLineUp(c)
		then()
	}
	s.Dialogs.Show(dialog)
}

func (s *screen) announceLineUp(c knockout.Corner) {
	c, _ = s.bracket.Corner(c.Bout.Round, c.ID)
	if text := c.Name + ": " + s.Translate(c.LineUpWords()); c.Legal() {
		s.Toasts.Success(text)
	} else {
		s.Toasts.Warn(text)
	}
}

func newLineUpForm(t ui.Texts, plan knockout.Plan) *lineUpForm {
	f := &lineUpForm{
		Translator: t, specs: plan.Specs, pool: plan.Units(),
		numbers: widgets.NewEntry("3 7 12"), totals: widgets.NewParagraph("").Strong().Sized(widgets.HeadingText + 2), check: widgets.NewBanner("", widgets.Good),
	}
	columns := unitColumns(t)
	columns[1].Icon = func(u knockout.Unit) fyne.Resource { return widgets.CheckIcon(slices.Contains(f.force, u)) }
	f.units = widgets.NewTable(columns...)
	f.units.LeastRows = min(len(f.pool), 12)
	f.units.Style = func(u knockout.Unit) widgets.RowStyle { return widgets.RowStyle{Bold: slices.Contains(f.force, u)} }
	f.units.OnTap = func(u knockout.Unit, _ int) { f.toggle(u) }
	f.numbers.OnChanged = func(string) { f.update() }
	f.object = widgets.SpacedBeside(widgets.WideGap,
		widgets.Grow(widgets.Column(
			widgets.NewLabel(f.T("mainround.line-up.label")), f.numbers.WithError(), f.totals,
			widgets.NewHint(f.T("mainround.line-up.specs", "Specs", f.specs)), f.check,
		)),
		widgets.Grow(f.units),
	)
	return f
}

func (f *lineUpForm) toggle(u knockout.Unit) {
	lineUp, _ := knockout.ParseLineUp(f.numbers.Text)
	if lineUp = xslices.Toggle(lineUp, u.Number); len(lineUp) == 0 {
		f.numbers.SetText("")
	} else {
		f.numbers.SetText(knockout.FormatLineUp(lineUp))
	}
}

func (f *lineUpForm) update() {
	lineUp, err := knockout.ParseLineUp(f.numbers.Text)
	var breaches knockout.Breaches
	f.force, breaches = f.specs.Check(f.pool, lineUp)
	f.units.SetRows(f.pool)
	f.totals.SetText(f.Translate(f.force.Totals()))
	switch {
	case err != nil:
		f.check.Set(f.ErrorText(err), widgets.Bad)
	case strings.TrimSpace(f.numbers.Text) == "":
		f.check.Set("", widgets.Good)
	case len(breaches) == 0:
		f.check.Set(f.T("mainround.line-up.legal"), widgets.Good)
	default:
		f.check.Set(f.T("mainround.line-up.illegal", "Breaches", ui.TranslateLines(f, breaches)), widgets.Bad)
	}
}
