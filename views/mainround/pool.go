package mainround

import (
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/knockout"
	"boutdesk/model/unit"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/units"
	"boutdesk/views/widgets"
)

// poolPage edits a round's pool and specifications.
type poolPage struct {
	*screen
	object                                fyne.CanvasObject
	plan                                  knockout.Plan
	units                                 *widgets.Table[knockout.Unit]
	origin                                *widgets.Label
	edit, crew, duplicate, remove, follow *widgets.Button
	ammunition, folders                   *widgets.Button
	outdated                              *printout.OutdatedBanner
	specs                                 *specsEditor
}

func newPoolPage(s *screen) *poolPage {
	p := &poolPage{screen: s, origin: widgets.NewHint(""), specs: newSpecsEditor(s), outdated: printout.NewOutdatedBanner(s.Context)}
	p.units = widgets.NewTable(slices.Insert(unitColumns(s.Texts), 2,
		widgets.Col[knockout.Unit]{Title: s.T("mainround.pool.type"), Width: 82, Text: func(u knockout.Unit) string { return s.T("units.type." + string(p.entry(u).Unit.Type)) }},
		widgets.Col[knockout.Unit]{Title: s.T("units.column.crew"), Width: 44, Grow: 0.5, Text: p.crewText},
	)...)
	p.units.Empty = s.T("mainround.pool.empty")
	p.units.OnDelete = func(knockout.Unit) { p.remove.Press() }
	p.units.OnActivate = func(knockout.Unit) { p.crew.Press() }
	p.edit = widgets.NewButton(widgets.Asking(s.T("mainround.pool.edit")), func() {
		round := s.round
		if s.bracket.CarryLineUps {
			round = s.bracket.First
		}
		s.Nav.GoToTarget(ui.UnitsScreen, ui.Target{Item: "main-" + strconv.Itoa(int(round))})
	}).WithIcon(theme.ContentAddIcon())
	p.crew = widgets.NewButton(widgets.Asking(s.T("mainround.pool.edit-crew")), p.units.WithSelected(p.editCrew))
	p.ammunition = widgets.NewButton(widgets.Asking(s.T("units.ammunition")), p.units.WithSelected(p.chooseAmmunition))
	p.duplicate = widgets.NewButton(s.T("mainround.pool.copy"), p.units.WithSelected(func(u knockout.Unit) {
		s.change(s.Desk.SetMainPool(s.round, append(slices.Clone(p.plan.Pool), p.entry(u))), func() { p.units.Select(len(p.plan.Pool) - 1) })
	}))
	p.remove = widgets.NewButton(s.T("mainround.pool.remove"), p.units.WithSelected(p.removeUnit))
	p.follow = widgets.NewButton(s.T("mainround.pool.follow"), func() { s.change(s.Desk.FollowEarlierPool(s.round), func() {}) })
	p.folders = s.printButton(s.T("mainround.print-folders"), "main-folders").Primary()
	p.object = widgets.Beside(
		widgets.Grow(widgets.Column(p.outdated.Object, p.origin, widgets.Grow(p.units), widgets.Flow(p.edit, p.crew, p.ammunition, p.duplicate, p.remove, p.follow))),
		widgets.Width(240, widgets.Column(widgets.Card(p.T("mainround.specs.title"), p.specs.object), p.folders)),
	)
	return p
}

func unitColumns(t ui.Texts) []widgets.Col[knockout.Unit] {
	figure := func(title string, width float32, value func(knockout.Unit) int) widgets.Col[knockout.Unit] {
		return widgets.Col[knockout.Unit]{Title: title, Width: width, Align: fyne.TextAlignTrailing, Text: func(u knockout.Unit) string {
			if value(u) == 0 {
				return "?"
			}
			return t.Loc.Number(value(u))
		}}
	}
	return []widgets.Col[knockout.Unit]{
		figure(t.T("mainround.number"), 32, func(u knockout.Unit) int { return u.Number }),
		{Title: t.T("mainround.unit"), Width: 134, Grow: 6, Text: func(u knockout.Unit) string { return u.Name }},
		figure(t.T("mainround.tons"), 44, func(u knockout.Unit) int { return u.Tons }),
		figure(t.T("mainround.bv"), 56, func(u knockout.Unit) int { return u.BV }),
	}
}

func (p *poolPage) entry(u knockout.Unit) unit.Entry { return p.plan.Pool[u.Number-1] }

func (p *poolPage) crewText(u knockout.Unit) string {
	crew := p.entry(u).Crew
	return crew.Skills() + " " + crew.Name
}

func (p *poolPage) document() string { return "main-folders" }

func (p *poolPage) firstFocus() fyne.Focusable {
	if len(p.plan.Pool) == 0 {
		return p.edit
	}
	return p.units
}

func (p *poolPage) refresh() {
	p.plan = p.bracket.Plan(p.round)
	p.units.SetRows(p.plan.Units())
	p.specs.refresh(p.plan)
	p.outdated.Refresh()
	p.folders.WaitFor(p.ErrorText(p.plan.Check()))
	own := p.bracket.HasOwnPlan(p.round)
	widgets.SetVisible(own && p.round != p.bracket.First, p.follow)
	widgets.SetVisible(len(p.plan.Pool) > 0, p.crew, p.ammunition, p.duplicate, p.remove)
	switch {
	case own && p.round == knockout.Final:
		p.origin.SetText(p.T("mainround.pool.own-final"))
	case own:
		p.origin.SetText(p.T("mainround.pool.own", "Round", p.round))
	case p.bracket.CarryLineUps:
		p.origin.SetText(p.T("knockout.error.carried-pool", "Round", p.bracket.First))
	default:
		p.origin.SetText(p.T("mainround.pool.follows", "Round", p.round))
	}
}

func (p *poolPage) editCrew(u knockout.Unit) {
	units.EditCrew(p.Context, p.entry(u), func(crew unit.Crew) error {
		return p.changeEntry(u, func(entry *unit.Entry) { entry.Crew = crew })
	})
}

func (p *poolPage) chooseAmmunition(u knockout.Unit) {
	units.ChooseAmmunition(p.Context, p.entry(u), func(loaded unit.Unit) error {
		return p.changeEntry(u, func(entry *unit.Entry) { entry.Unit = loaded })
	})
}

func (p *poolPage) changeEntry(u knockout.Unit, change func(*unit.Entry)) error {
	pool := slices.Clone(p.plan.Pool)
	change(&pool[u.Number-1])
	if err := p.confirmChange(p.Desk.SetMainPool(p.round, pool), func() {}); !errors.Is(err, ui.ErrStayOpen) {
		return err
	}
	return nil
}

func (p *poolPage) removeUnit(u knockout.Unit) {
	pool := slices.Delete(slices.Clone(p.plan.Pool), u.Number-1, u.Number)
	p.change(p.Desk.SetMainPool(p.round, pool), func() { p.Toasts.Success(p.T("mainround.pool.removed", "Unit", u)) })
}
