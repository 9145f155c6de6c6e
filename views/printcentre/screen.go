// Package printcentre is the Print screen: every document, with its choices and a preview.
package printcentre

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/printjob"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/preview"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// These let the three panes fit side by side at a scale of 150%.
const paneGap, scrollBarRoom = 4, 9

type screen struct {
	ui.Basis
	ctx *ui.Context

	header              *widgets.Header
	print, save, resume *widgets.Button
	job                 *jobBar
	documents           *documentList
	title, about        *widgets.Label
	choices             *choices
	notes               *widgets.Notice
	preview             *preview.Preview

	// planning counts the layouts begun, so that only the newest is shown.
	planning int
	// shown is the document in the preview.
	shown string
	// previousJob is the job that was the last when the document was chosen.
	previousJob *printout.Job
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	return &screen{ctx: ctx, Basis: ui.BuiltFor(ctx, func(rules.Settings) any {
		return xslices.Map(printing.DocumentsOf(ctx.Event()), printing.Document.About)
	})}
}

func (s *screen) Content() fyne.CanvasObject {
	c := s.ctx
	s.print = widgets.NewButton(c.T("printout.print"), func() { s.withPlan(printout.Print) }).Primary().WithIcon(theme.DocumentPrintIcon())
	s.save = widgets.NewButton(c.T("printout.save-pdf"), func() { s.withPlan(printout.Save) }).WithIcon(theme.DocumentSaveIcon())
	s.resume = widgets.NewButton(c.T("printcentre.resume"), s.resumeAfterJam)
	s.header = widgets.NewHeader(c.Title(ui.PrintScreen), s.resume, s.save, s.print)
	s.job = newJobBar(c, s.resumeLatest)
	s.title, s.about, s.notes = widgets.NewHeading(""), widgets.NewHint(""), widgets.NewBanner("", widgets.Warn)
	s.title.Fit = widgets.Wrap
	s.preview = preview.New(c)
	s.choices = newChoices(c, s.layOut)
	s.documents = newDocumentList(c, s.choose)
	s.documents.OnActivate = func(listEntry) { s.print.Press() }
	s.documents.OnKey = func(key fyne.KeyName) bool {
		return (key == fyne.KeyLeft || key == fyne.KeyRight) && s.preview.HandleKey(key)
	}
	s.showDocument(s.documents.document())

	details := widgets.Scroll(widgets.Pad(scrollBarRoom, 0, widgets.Column(widgets.SpacedColumn(2, s.title, s.about), s.notes, s.choices.Object)))
	panes := widgets.SpacedBeside(paneGap, widgets.Share(2, widgets.Width(185, s.documents.Table)), widgets.Share(3, widgets.Width(296+2*scrollBarRoom, details)), widgets.Share(5, s.preview))
	return widgets.Page(s.header, widgets.Column(s.job.object, widgets.Grow(panes)))
}

func (s *screen) Refresh() {
	s.choices.refresh()
	s.layOut()
	s.Tick()
}

// Tick keeps up with a job that is printing.
func (s *screen) Tick() { s.job.refresh() }

// Open shows a document, narrowed to a player or a bout if the target names one.
func (s *screen) Open(target ui.Target) {
	s.documents.SelectWhere(func(entry listEntry) bool { return entry.ID != "" && entry.ID == target.Item })
	player, _ := s.ctx.Event().Player(target.Player)
	s.choices.narrowTo(player.Number, target.Bout)
}

func (s *screen) choose(document printing.Document) {
	s.previousJob = printout.Latest(s.ctx.Desk)
	s.showDocument(document)
	s.layOut()
}

func (s *screen) showDocument(document printing.Document) {
	s.title.SetText(s.ctx.Translate(document.Title()))
	s.about.SetText(s.ctx.Translate(document.About()))
	s.choices.offer(document)
}

// layOut plans the document off the UI thread, and then shows it.
func (s *screen) layOut() {
	s.planning++
	turn, id := s.planning, s.documents.document().ID
	selection, err := s.choices.selection()
	if err != nil {
		s.show(nil, err)
		return
	}
	// withPlan lays the document out again before printing, so the buttons need not wait for this layout.
	s.print.WaitFor("")
	s.save.WaitFor("")
	var plan *printing.Plan
	s.ctx.Tasks.Go(func() { plan, err = printjob.Plan(s.ctx.Desk, id, selection) }, func() {
		if turn == s.planning {
			s.show(plan, err)
		}
	})
}

func (s *screen) show(plan *printing.Plan, err error) {
	if err != nil {
		reason := s.ctx.ErrorText(err)
		s.print.WaitFor(reason)
		s.save.WaitFor(reason)
		s.header.Status.SetText("")
		s.notes.Set("", widgets.Warn)
		s.preview.ShowText(reason)
		return
	}
	s.header.Status.SetText(s.extent(plan))
	s.notes.Set(ui.TranslateLines(s.ctx, plan.Notes), widgets.Warn)
	show := s.preview.Update
	if s.shown != plan.Document.ID {
		s.shown, show = plan.Document.ID, s.preview.ShowPages
	}
	show(plan.Pages(), func(index int) ([]byte, error) { return plan.Part(index, index+1).PDF(context.Background()) })
}

func (s *screen) extent(plan *printing.Plan) string {
	if plan.Selection.TwoSided {
		return s.ctx.T("printcentre.leaves", "Pages", plan.Pages(), "Count", plan.Pages()/2)
	}
	return s.ctx.T("printcentre.pages", "Count", plan.Pages())
}

// withPlan lays the document out afresh, so that what was typed a moment ago counts.
func (s *screen) withPlan(use func(*ui.Context, *printing.Plan)) {
	selection, err := s.choices.selection()
	if !s.ctx.Dialogs.Check(err) {
		return
	}
	if plan, err := printjob.Plan(s.ctx.Desk, s.documents.document().ID, selection); s.ctx.Dialogs.Check(err) {
		use(s.ctx, plan)
	}
}

// resumeAfterJam goes on with the last job. Without one, as after a restart,
// or once another document has been chosen, it takes what is chosen now.
func (s *screen) resumeAfterJam() {
	if job := printout.Latest(s.ctx.Desk); job != nil && (job != s.previousJob || job.Whole.Document.ID == s.shown) {
		s.resumeLatest()
	} else {
		s.withPlan(printout.Resume)
	}
}

func (s *screen) resumeLatest() { printout.Resume(s.ctx, printout.Latest(s.ctx.Desk).Whole) }

func (s *screen) FirstFocus() fyne.Focusable { return s.documents.Table }

func (s *screen) Shortcuts() []ui.Shortcut {
	c := s.ctx
	return []ui.Shortcut{
		{Key: fyne.KeyP, Modifier: ui.Ctrl, Label: s.print.Text, Run: s.print.Press},
		{Key: fyne.KeyS, Modifier: ui.Ctrl, Label: s.save.Text, Run: s.save.Press},
		{Key: fyne.KeyF3, Label: c.T("printcentre.enlarge"), Run: s.preview.Enlarge},
		{Key: fyne.KeyF4, Label: s.resume.Text, Run: s.resume.Press},
		{Key: fyne.KeyF8, Label: c.T("printcentre.cancel"), Run: s.job.cancel.Press},
	}
}

func (s *screen) Help() ui.Help {
	c := s.ctx
	return ui.Help{Text: c.T("printcentre.help"), Keys: []ui.KeyHelp{
		{Key: c.T("key.up-down"), Does: c.T("printcentre.key.document")},
		{Key: c.T("key.left-right"), Does: c.T("printcentre.key.page")},
		{Key: c.T("key.enter"), Does: s.print.Text},
	}}
}

// listEntry is a document, or without an id the heading of its group.
type listEntry struct{ printing.Document }

func (e listEntry) isHeading() bool { return e.ID == "" }

// documentList is the catalogue under headings, which the selection passes over.
type documentList struct {
	*widgets.Table[listEntry]
	chosen int
}

func newDocumentList(c *ui.Context, onChoose func(printing.Document)) *documentList {
	list := &documentList{chosen: 1, Table: widgets.NewList(func(e listEntry) string {
		if e.isHeading() {
			return c.Translate(e.Group)
		}
		return "   " + c.Translate(e.Title())
	})}
	list.Style = func(e listEntry) widgets.RowStyle {
		if e.isHeading() {
			return widgets.RowStyle{Bold: true, Tone: widgets.Accent}
		}
		return widgets.RowStyle{}
	}
	var entries []listEntry
	for _, document := range printing.DocumentsOf(c.Event()) {
		if len(entries) == 0 || entries[len(entries)-1].Group != document.Group {
			entries = append(entries, listEntry{printing.Document{Group: document.Group}})
		}
		entries = append(entries, listEntry{document})
	}
	list.SetRows(entries)
	// Before it has a size, the list would scroll its first heading out of view.
	list.Resize(list.MinSize())
	list.Select(list.chosen)
	list.OnSelect = func(e listEntry) {
		switch index := list.Index(); {
		case e.isHeading() && index > 0 && index == list.chosen-1:
			list.Select(index - 1)
		case e.isHeading():
			list.Select(index + 1)
		case index != list.chosen:
			list.chosen = index
			onChoose(e.Document)
		}
	}
	return list
}

func (l *documentList) document() printing.Document { return l.Rows()[l.chosen].Document }
