package forces

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/forces"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) pickLists() {
	s.ctx.Files.PickFiles(s.ctx.T("forces.take-in.title"), nil, func(paths []string) error {
		s.ctx.Tasks.Post(func() { s.Drop(paths) })
		return nil
	})
}

// Drop reads lists. A whole collection of unit files goes into the library instead.
func (s *screen) Drop(paths []string) {
	c := s.ctx
	s.library.with(func(known *forces.Catalogue) {
		var found []forces.Arrival
		e := c.Event()
		c.Tasks.RunThen(c.T("forces.reading"), func(ctx context.Context, progress func(done, total int)) (err error) {
			found, err = forces.Collect(ctx, e, paths, known, progress)
			return err
		}, func(err error) {
			switch {
			case errors.Is(err, forces.ErrCollection):
				s.library.importFiles(paths)
			case errors.Is(err, context.Canceled):
				c.Toasts.Warn(c.T("ui.cancelled"))
			case c.Dialogs.Check(err):
				s.showArrivals(found, paths)
			}
		})
	})
}

// paste offers the clipboard as the selected player's list, unless it names another player.
func (s *screen) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		s.ctx.Toasts.Warn(s.ctx.T("forces.clipboard-empty"))
		return
	}
	s.library.with(func(known *forces.Catalogue) {
		arrival := forces.Pasted(s.ctx.Event(), text, known)
		if selected, found := s.players.Selected(); arrival.Player == 0 && found {
			arrival.Player, arrival.Match = selected.Player.ID, forces.ByDesk
		}
		s.showArrivals([]forces.Arrival{arrival}, nil)
	})
}

// arrivals is the table in which the desk confirms or corrects whose each list is.
type arrivals struct {
	ctx   *ui.Context
	found []forces.Arrival
	// toggled has the indexes whose tick the desk has changed.
	toggled []int

	dialog *ui.Dialog
	table  *widgets.Table[arrivalRow]
	about  *fyne.Container
	reason *widgets.Entry
}

type arrivalRow struct {
	forces.Arrival
	index   int
	effect  forces.Effect
	verdict forcerule.Verdict
	taken   bool
}

func (s *screen) showArrivals(found []forces.Arrival, paths []string) {
	c := s.ctx
	// What the desk must look at comes first.
	urgency := map[forces.Match]int{forces.Unmatched: -2, forces.Guessed: -1}
	slices.SortStableFunc(found, widgets.By(func(f forces.Arrival) int { return urgency[f.Match] }))
	a := &arrivals{ctx: c, found: found, about: widgets.SpacedColumn(4), reason: widgets.NewEntry(c.T("forces.reason.optional"))}
	a.table = widgets.NewTable(a.columns()...)
	a.table.LeastRows, a.table.Style = min(max(len(found), 2), 8), widgets.MutedIf(func(r arrivalRow) bool { return !r.taken })
	a.table.OnSelect, a.table.OnRune = a.explain, widgets.OnSpace(a.table.WithSelected(a.toggle))
	a.table.OnTap = func(r arrivalRow, column int) {
		if column == 0 {
			a.toggle(r)
		}
	}
	a.table.OnActivate = func(r arrivalRow) {
		if r.effect == forces.NoPlayer {
			a.choosePlayer(r)
		} else {
			a.dialog.Submit()
		}
	}
	choose := widgets.NewButton(c.T("forces.arrivals.player"), a.table.WithSelected(a.choosePlayer))
	body := widgets.Column(widgets.NewHint(c.T("forces.arrivals.hint")), widgets.Grow(a.table), widgets.AtLeast(0, 104, widgets.Scroll(a.about)))
	if playerforce.Locked(c.Event()) {
		body.Add(widgets.Form(widgets.Field{Label: c.T("mainround.reason"), Control: a.reason, Hint: c.T("forces.locked.hint")}))
	}
	a.dialog = &ui.Dialog{
		Title: c.T("forces.arrivals.title", "Count", len(found)), Body: body, Width: 1040, Height: min(float32(330+26*len(found)), 680), Focus: a.table,
		Extra: []fyne.CanvasObject{choose}, OnOK: a.take,
		OnKey: func(key fyne.KeyName) bool {
			if key == fyne.KeyF2 {
				choose.Press()
			}
			return key == fyne.KeyF2
		},
		Then: func() { s.afterArrivals(a.taken()) },
	}
	if len(paths) > 0 && !slices.ContainsFunc(found, func(f forces.Arrival) bool { return f.Player != 0 }) {
		a.dialog.Extra = append(a.dialog.Extra, widgets.NewButton(c.T("forces.arrivals.to-library"), func() {
			a.dialog.Close()
			s.library.importFiles(paths)
		}))
	}
	c.Dialogs.Show(a.dialog)
	a.update()
	a.table.SelectWhere(func(r arrivalRow) bool { return r.effect == forces.NoPlayer })
}

func (s *screen) afterArrivals(taken []arrivalRow) {
	s.ctx.Toasts.Success(s.ctx.T("forces.arrivals.taken", "Count", len(taken)))
	if len(taken) > 1 {
		s.showLists()
		s.players.Select(0)
		s.nextOpen(0)
	} else if s.selectPlayer(taken[0].Player); !taken[0].verdict.State().MayPlay() {
		s.detail.enter()
	}
}

func (a *arrivals) columns() []widgets.Col[arrivalRow] {
	c := a.ctx
	ifRead := func(text func(arrivalRow) string) func(arrivalRow) string {
		return func(r arrivalRow) string {
			if r.Err != nil {
				return ""
			}
			return text(r)
		}
	}
	return []widgets.Col[arrivalRow]{
		{Width: 28, Icon: func(r arrivalRow) fyne.Resource { return widgets.CheckIcon(r.taken) }},
		{Title: c.T("forces.column.list"), Width: 100, Grow: 4, Text: func(r arrivalRow) string { return c.Translate(r.Source) }},
		{Title: c.T("resultslip.player"), Width: 100, Grow: 3, Text: func(r arrivalRow) string { return c.Event().Label(r.Player) }},
		{
			Title: c.T("forces.column.match"), Width: 136, Text: ifRead(func(r arrivalRow) string { return c.Translate(r.Match) }),
			Tone: func(r arrivalRow) widgets.Tone {
				return map[forces.Match]widgets.Tone{forces.Guessed: widgets.Warn, forces.Unmatched: widgets.Warn}[r.Match]
			},
		},
		{Title: c.T("forcepaper.units"), Align: fyne.TextAlignTrailing, Text: ifRead(func(r arrivalRow) string { return strconv.Itoa(r.List.Size()) })},
		{Title: c.T("mainpaper.bv"), Width: 62, Align: fyne.TextAlignTrailing, Text: ifRead(func(r arrivalRow) string { return totalOf(c, r.verdict) })},
		{
			Title: c.T("forces.column.state"), Width: 112, Text: ifRead(func(r arrivalRow) string { return c.Translate(r.verdict.State()) }),
			Tone: func(r arrivalRow) widgets.Tone { return toneOf(r.verdict.State()) },
		},
		{
			Title: c.T("forces.column.effect"), Width: 150, Text: func(r arrivalRow) string { return c.Translate(r.effect) },
			Tone: func(r arrivalRow) widgets.Tone {
				return map[forces.Effect]widgets.Tone{forces.Unreadable: widgets.Bad, forces.NoPlayer: widgets.Warn, forces.Replaces: widgets.Accent}[r.effect]
			},
		},
	}
}

func (a *arrivals) update() {
	c, e := a.ctx, a.ctx.Event()
	rows := make([]arrivalRow, len(a.found))
	for i, effect := range forces.Effects(e, a.found) {
		found := a.found[i]
		rows[i] = arrivalRow{found, i, effect, e.Settings.Own.Force.Judge(found.List, armoury.Table()), effect.IsNew() != slices.Contains(a.toggled, i)}
	}
	a.table.SetRows(rows)
	a.table.WithSelected(a.explain)()
	count := len(a.taken())
	a.dialog.OKButton.SetText(c.T("forces.arrivals.take", "Count", count))
	a.dialog.OKButton.WaitIf(count == 0, c.T("forces.arrivals.none"))
}

// explain says what the selected list would change, and what was found in it.
func (a *arrivals) explain(r arrivalRow) {
	c := a.ctx
	a.about.Objects = nil
	if former := c.Event().Forces.Of(r.Player).List; r.Err != nil {
		a.about.Add(finding(c.ErrorText(r.Err), widgets.Bad))
	} else if changes := force.Changes(former, r.List, armoury.Table()); !former.IsEmpty() && len(changes) > 0 {
		a.about.Add(finding(c.T("forces.arrivals.changes", "Changes", changes), widgets.Accent))
	}
	if len(r.verdict.Units) > 0 {
		a.about.Add(finding(strings.Join(xslices.Map(r.verdict.Units, func(u force.Unit) string { return u.Name() + " " + u.Skills() }), ", "), widgets.Muted))
	}
	a.about.Objects = slices.Concat(a.about.Objects, faults(c, r.verdict), remarks(c, r.verdict))
	a.about.Refresh()
}

// toggle keeps at most one list ticked for each player.
func (a *arrivals) toggle(r arrivalRow) {
	switch {
	case r.Err != nil:
		return
	case r.Player == 0:
		a.choosePlayer(r)
		return
	}
	for _, other := range a.table.Rows() {
		if other.index == r.index || other.Player == r.Player && other.taken {
			a.toggled = xslices.Toggle(a.toggled, other.index)
		}
	}
	a.update()
}

func (a *arrivals) choosePlayer(r arrivalRow) {
	c := a.ctx
	players := roster.SortedByName(c.Event().Players)
	table := widgets.NewTable(
		widgets.Col[roster.Player]{Grow: 1, Text: roster.Player.Label},
		widgets.Col[roster.Player]{Grow: 1, Text: func(p roster.Player) string { return p.Club }, Tone: func(roster.Player) widgets.Tone { return widgets.Muted }})
	table.LeastRows, table.Empty = 8, c.T("forces.nobody-found")
	table.SetRows(players)
	search := widgets.NewSearch(c.T("forces.search"), table, func(typed string) {
		table.SetRows(matching(players, func(p roster.Player) roster.Player { return p }, typed))
		table.Select(0)
	})
	dialog := c.Dialogs.Show(&ui.Dialog{
		Title: c.T("forces.arrivals.whose", "List", r.Source), Body: widgets.Column(search, table), Width: 560, OK: c.T("forces.choose"),
		OnOK: func() error {
			p, found := table.Selected()
			if !found {
				return message.New("forces.nobody-found")
			}
			a.toggled = xslices.Filter(a.toggled, func(i int) bool { return a.found[i].Player != p.ID && a.found[i].Player != r.Player })
			a.found[r.index].Player, a.found[r.index].Match = p.ID, forces.ByDesk
			a.update()
			a.table.SelectWhere(func(other arrivalRow) bool { return other.effect == forces.NoPlayer })
			return nil
		},
	})
	table.OnActivate = func(roster.Player) { dialog.Submit() }
}

func (a *arrivals) taken() []arrivalRow {
	return xslices.Filter(a.table.Rows(), func(r arrivalRow) bool { return r.taken })
}

func (a *arrivals) take() error {
	return forces.Take(a.ctx.Desk, xslices.Map(a.taken(), func(r arrivalRow) forces.Arrival { return r.Arrival }), a.reason.Text)
}
