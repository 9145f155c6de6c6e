package printcentre

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// papers are in the order of their choice; the last is only for some documents.
var papers = []tournament.Paper{tournament.A4, tournament.Letter, printing.A3}

// choices is the form in which a selection is made. It shows what the document offers.
type choices struct {
	*widgets.Switch
	ctx      *ui.Context
	document printing.Document
	changed  func()

	players, bouts, pages   *widgets.Entry
	spares, copies          *widgets.NumberEntry
	round                   *widgets.Select
	language, paper, order  *widgets.Choice
	covers, blank, twoSided *widgets.Check
	handouts                []handout

	// eventPaper is the event's paper when the form last followed it.
	eventPaper tournament.Paper
}

type handout struct {
	id    string
	check *widgets.Check
}

func newChoices(c *ui.Context, changed func()) *choices {
	f := &choices{Switch: widgets.NewSwitch(nil), ctx: c, changed: changed}
	onText, onIndex, onCheck := func(string) { f.changed() }, func(int) { f.changed() }, func(bool) { f.changed() }
	for _, entry := range []**widgets.Entry{&f.players, &f.bouts, &f.pages} {
		*entry = widgets.NewEntry(c.T("printcentre.all"))
		(*entry).OnChanged = onText
	}
	f.spares, f.copies = widgets.NewNumberEntry(0, printing.MaxCopies), widgets.NewNumberEntry(1, printing.MaxCopies)
	f.spares.OnChanged, f.copies.OnChanged = onText, onText
	f.round = widgets.NewSelect([]string{""}, onIndex)
	languages := xslices.Map(locale.Languages(), func(l locale.Language) string { return c.T("printcentre.language." + string(l)) })
	f.language = widgets.NewChoice(languages, onIndex)
	f.language.SetIndex(slices.Index(locale.Languages(), c.Loc.Language()))
	f.paper = widgets.NewChoice(f.paperNames(), onIndex)
	f.order = widgets.NewChoice([]string{c.T("printcentre.by-folder"), c.T("printcentre.by-unit")}, onIndex)
	f.covers = widgets.NewCheck(c.T("printcentre.covers"), onCheck)
	f.blank = widgets.NewCheck(c.T("printcentre.blank"), onCheck)
	f.twoSided = widgets.NewCheck(c.T("printcentre.two-sided"), onCheck)
	for _, document := range printing.DocumentsOf(c.Event()) {
		if document.Handout {
			f.handouts = append(f.handouts, handout{document.ID, widgets.NewCheck(c.Translate(document.Title()), onCheck)})
		}
	}
	return f
}

func (f *choices) paperNames() (names []string) {
	for _, paper := range papers {
		if paper != printing.A3 || f.document.Offers.Has(printing.ChooseA3) {
			names = append(names, f.ctx.T("printcentre.paper."+string(paper)))
		}
	}
	return names
}

// refresh follows the event's paper and rounds.
func (f *choices) refresh() {
	e := f.ctx.Event()
	if f.eventPaper != e.Details.Paper {
		f.eventPaper = e.Details.Paper
		f.paper.SetIndex(max(0, slices.Index(papers, f.eventPaper)))
	}
	rounds := []string{f.ctx.T("printcentre.round-due")}
	if f.document.Offers.Has(printing.ChooseRound) {
		rounds = append(rounds, ui.TranslateAll(f.ctx, e.Bracket().Rounds())...)
	}
	f.round.SetOptions(rounds)
}

// offer shows a document's choices. What narrowed the last document is
// cleared, so that nothing is left out unawares; how to print it stays.
func (f *choices) offer(document printing.Document) {
	f.document = document
	changed := f.changed
	f.changed = func() {} // the document is laid out once, and not for each field
	for _, entry := range []*widgets.Entry{f.players, f.bouts, f.pages} {
		entry.SetText("")
	}
	f.spares.SetValue(0)
	f.copies.SetValue(1)
	f.changed = changed
	f.round.SetIndex(0)
	f.order.SetIndex(0)
	f.blank.SetChecked(false)
	if papers[f.paper.Index] == printing.A3 {
		f.eventPaper = ""
	}
	f.refresh()
	f.paper.SetOptions(f.paperNames())
	f.Show(widgets.Form(f.fields()...))
}

func (f *choices) fields() []widgets.Field {
	c := f.ctx
	var fields []widgets.Field
	offered := func(choice printing.Choice, field widgets.Field) {
		if f.document.Offers.Has(choice) {
			fields = append(fields, field)
		}
	}
	offered(printing.ChooseRound, widgets.Field{Label: c.T("printcentre.round"), Control: f.round})
	offered(printing.ChoosePlayers, widgets.Field{Label: c.T("printcentre.numbers"), Control: f.players})
	offered(printing.ChooseSpares, widgets.Field{Label: c.T("printcentre.spares"), Control: f.spares})
	offered(printing.ChooseCopies, widgets.Field{Label: c.T("printcentre.copies"), Control: f.copies})
	offered(printing.ChooseBouts, widgets.Field{Label: c.T("printcentre.bouts"), Control: f.bouts})
	fields = append(fields, widgets.Field{Label: c.T("printcentre.page-choice"), Control: f.pages})
	offered(printing.ChooseCovers|printing.ChooseHandouts, widgets.Field{Label: c.T("printcentre.add"), Control: widgets.SpacedColumn(0, f.additions()...)})
	offered(printing.ChooseByUnit, widgets.Field{Label: c.T("printcentre.order"), Control: f.order})
	offered(printing.ChooseBlank, widgets.Field{Control: f.blank})
	return append(fields,
		widgets.Field{Label: c.T("printcentre.language"), Control: f.language},
		widgets.Field{Label: c.T("printcentre.paper"), Control: f.paper},
		widgets.Field{Control: f.twoSided},
	)
}

func (f *choices) additions() (checks []fyne.CanvasObject) {
	if f.document.Offers.Has(printing.ChooseCovers) {
		checks = append(checks, f.covers)
	}
	for _, h := range f.handouts {
		if f.document.Offers.Has(printing.ChooseHandouts) {
			checks = append(checks, h.check)
		}
	}
	return checks
}

// narrowTo chooses one player and one bout, where zero is all.
func (f *choices) narrowTo(number roster.Number, bout int) {
	if f.document.Offers.Has(printing.ChoosePlayers) {
		f.players.SetText(widgets.NumberOr(int(number), ""))
	}
	if f.document.Offers.Has(printing.ChooseBouts) {
		f.bouts.SetText(widgets.NumberOr(bout, ""))
	}
}

// selection reads the form. It shows each mistake beside its field, and returns the first.
func (f *choices) selection() (printing.Selection, error) {
	offers := f.document.Offers
	s := printing.Selection{
		Language: locale.Languages()[f.language.Index], Paper: papers[f.paper.Index], Round: max(0, f.round.Index),
		Covers: f.covers.Checked && offers.Has(printing.ChooseCovers), ByUnit: f.order.Index == 1, Blank: f.blank.Checked, TwoSided: f.twoSided.Checked,
	}
	for _, h := range f.handouts {
		if h.check.Checked && offers.Has(printing.ChooseHandouts) {
			s.Handouts = append(s.Handouts, h.id)
		}
	}
	return s, errors.Join(
		f.readNumbers(f.players, &s.Players), f.readNumbers(f.bouts, &s.Bouts), f.readNumbers(f.pages, &s.Pages),
		f.readCount(f.spares, &s.Spares), f.readCount(f.copies, &s.Copies),
	)
}

func (f *choices) readNumbers(entry *widgets.Entry, into *printing.Numbers) (err error) {
	*into, err = printing.ParseNumbers(entry.Text)
	entry.SetError(f.ctx.ErrorText(err))
	return err
}

func (f *choices) readCount(entry *widgets.NumberEntry, into *int) (err error) {
	*into, err = entry.OptionalValue()
	entry.SetError(f.ctx.ErrorText(err))
	return err
}
