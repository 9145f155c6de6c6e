package units

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/store/library"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type card = *library.Card

// libraryPane lists the library's units, to be searched and put into pools.
type libraryPane struct {
	screen *screen
	ctx    *ui.Context
	store  library.Library
	cards  []library.Card
	// marked has the keys of the marked units, in the order of marking.
	marked []string

	search            *widgets.Entry
	filters           *filters
	table             *widgets.Table[card]
	count             *widgets.Label
	problem           *widgets.Notice
	add, deal, remove *widgets.Button
	undo              *libraryUndo
}

func newLibraryPane(s *screen) *libraryPane {
	ctx := s.ctx
	p := &libraryPane{screen: s, ctx: ctx, store: ctx.Desk.Home().Library(), problem: widgets.NewBanner("", widgets.Bad)}
	p.table = widgets.NewTable(p.columns()...)
	p.table.ID = func(c card) any { return c.Key() }
	p.table.LeastRows = 6
	p.table.OnSelect = func(card) { p.showSelected() }
	p.table.OnActivate = func(card) { p.add.Press() }
	p.table.OnDelete = func(card) { p.remove.Press() }
	p.table.OnTap = func(_ card, column int) {
		if column == 0 {
			p.toggleMark()
		}
	}
	p.table.OnRune = p.typed
	p.table.OnFocus = func(focused bool) {
		if focused {
			p.showSelected()
		}
	}
	p.search = widgets.NewSearch(ctx.T("units.search"), p.table, func(string) { p.filter() })
	p.filters = newFilters(ctx, p.filter)
	p.count = widgets.NewLabel("").Toned(widgets.Muted).Sized(widgets.SmallText)
	p.add = widgets.NewButton("", p.addChosen).WithIcon(theme.ContentAddIcon())
	p.deal = widgets.NewButton(ctx.T("units.deal"), p.dealMarked)
	p.remove = widgets.NewButton(ctx.T("units.remove"), p.confirmRemoval).Quiet()
	p.undo = newLibraryUndo(p)
	return p
}

func (p *libraryPane) content() fyne.CanvasObject {
	return widgets.Column(widgets.Row(widgets.Grow(p.search), p.count), p.filters.content(), p.problem, widgets.Grow(p.table), widgets.Flow(p.add, p.deal, p.remove, p.undo.button))
}

// fit leaves out the tech base and rules level in a narrow window, which would cut the names short.
func (p *libraryPane) fit(isNarrow bool) {
	columns := p.columns()
	if isNarrow {
		columns = columns[:len(columns)-2]
	}
	p.table.SetColumns(columns...)
}

func (p *libraryPane) columns() []widgets.Col[card] {
	return append([]widgets.Col[card]{{Width: 50, Text: p.markNumber, Icon: p.markIcon}}, cardColumns(p.ctx)...)
}

func cardColumns(ctx *ui.Context) []widgets.Col[card] {
	t, right := ctx.T, fyne.TextAlignTrailing
	short := func(prefix, value string) string {
		if value == "" || value == "0" {
			return ""
		}
		return t(prefix + value)
	}
	types := unit.Types()
	return []widgets.Col[card]{
		{
			Title: t("units.column.name"), Width: 100, Grow: 1, Text: func(c card) string { return listName(c.Unit) },
			Icon: warningIcon, Compare: widgets.By(card.SortName),
		},
		{
			Title: t("units.column.type"), Width: 82, Text: func(c card) string { return short("units.type.", string(c.Type)) },
			Compare: widgets.By(func(c card) int { return slices.Index(types, c.Type) }),
		},
		{
			Title: t("units.column.tons"), Width: 38, Align: right, Text: func(c card) string { return ctx.Loc.Number(c.Tons) },
			Compare: widgets.By(func(c card) int { return c.Tons }),
		},
		{
			Title: t("units.column.bv"), Width: 58, Align: right, Text: func(c card) string { return bvText(ctx, c.BV, c.BV.Value()) },
			Compare: widgets.By(func(c card) int { return c.BV.Value() }),
		},
		{
			Title: t("units.column.tech"), Width: 46, Text: func(c card) string { return short("units.tech.", string(c.Tech)) },
			Compare: widgets.By(func(c card) unit.TechBase { return c.Tech }),
		},
		{
			Title: t("units.column.rules"), Width: 56, Text: func(c card) string { return short("units.rules.", strconv.Itoa(int(c.Rules))) },
			Compare: widgets.By(func(c card) unit.RulesLevel { return c.Rules }),
		},
	}
}

func warningIcon(c card) fyne.Resource {
	switch {
	case len(c.Warnings) > 0:
		return widgets.Warn.Icon()
	case c.Sheet != nil:
		return theme.MailAttachmentIcon()
	}
	return nil
}

// bvText marks an entered value with a star, and shows an unknown one as a question mark.
func bvText(ctx *ui.Context, bv unit.BattleValue, value int) string {
	switch {
	case !bv.Known():
		return "?"
	case bv.IsEntered():
		return "*" + ctx.Loc.Number(value)
	}
	return ctx.Loc.Number(value)
}

// load reads the library in the background, and then selects the unit with this key, if any.
// changed says that the desk has just changed the library.
func (p *libraryPane) load(key string, changed bool) {
	var last library.Change
	var cards []library.Card
	var err error
	read := func() {
		if cards, err = p.store.Cards(); err == nil {
			last, err = p.store.LastChange()
		}
	}
	p.ctx.Tasks.Go(read, func() {
		p.undo.show(last, changed)
		p.cards, p.table.Empty = cards, p.ctx.T("units.nothing-found")
		p.problem.Set(p.ctx.ErrorText(err), widgets.Bad)
		p.filter()
		if isWanted := func(c card) bool { return c.Key() == key }; key != "" && !p.table.SelectWhere(isWanted) {
			p.filters.clear()
			p.search.SetText("")
			p.filter()
			p.table.SelectWhere(isWanted)
		}
	})
}

func (p *libraryPane) filter() {
	query := p.filters.query()
	query.Text = p.search.Text
	p.table.SetRows(query.Find(p.cards))
	p.count.SetText(p.ctx.T("units.count", "Shown", len(p.table.Rows()), "All", len(p.cards)))
	p.table.Select(0)
	if len(p.table.Rows()) == 0 {
		p.showSelected()
	}
}

// typed marks on Space, and sends any other letter to the search field.
func (p *libraryPane) typed(r rune) bool {
	if r == ' ' {
		p.toggleMark()
	} else {
		p.ctx.Focus.Set(p.search)
		p.search.SetText(string(r))
	}
	return true
}

func (p *libraryPane) showSelected() {
	p.updateButtons()
	c, ok := p.table.Selected()
	if !ok {
		p.screen.detail.clear(p.ctx.T("units.none-selected"))
		return
	}
	if u, err := p.store.Unit(c.Key()); err != nil {
		p.screen.detail.clear(p.ctx.ErrorText(err))
	} else {
		p.screen.detail.show(unit.NewEntry(u))
	}
}

func (p *libraryPane) updateButtons() {
	t, e := p.ctx.T, p.ctx.Event()
	p.add.SetText(t("units.add", "Count", max(1, len(p.marked)), "Pool", p.screen.pools.target().Name(e)))
	p.add.WaitIf(len(p.chosen()) == 0, t("units.none-selected"))
	p.remove.WaitFor(p.add.Waiting())
	p.deal.WaitIf(len(p.marked) != placesNeeded(e), t("units.deal.waits", "Needed", placesNeeded(e), "Marked", len(p.marked)))
}

func (p *libraryPane) addChosen() {
	if entries, ok := p.chosenEntries(); ok {
		p.screen.add(entries, func() {
			p.clearMarks()
			p.search.SelectAll()
		})
	}
}

func (p *libraryPane) dealMarked() {
	if entries, ok := p.chosenEntries(); ok {
		p.screen.deal(entries, p.clearMarks)
	}
}

func (p *libraryPane) confirmRemoval() {
	var keys, names []string
	for i := range p.cards {
		if c := &p.cards[i]; !c.BuiltIn && slices.Contains(p.chosen(), c.Key()) {
			keys, names = append(keys, c.Key()), append(names, c.Name())
		}
	}
	if keys == nil {
		p.ctx.Toasts.Warn(p.ctx.T("units.remove.built-in"))
		return
	}
	text := p.ctx.T("units.remove.text", "Count", len(keys), "Names", names)
	p.ctx.Dialogs.Confirm(p.ctx.T("units.remove.title"), []string{text}, p.ctx.T("units.remove.ok"), func() error {
		err := p.store.Remove(keys)
		p.clearMarks()
		p.load("", true)
		return err
	})
}
