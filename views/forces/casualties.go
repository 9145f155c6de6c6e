package forces

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/app/forces"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// casualties is the dialog in which the desk ticks what a slip says of one player's units.
type casualties struct {
	ctx     *ui.Context
	score   rules.Score
	lost    tournament.Casualties
	fielded []force.Unit
	table   *widgets.Table[force.Unit]
	sum     *widgets.Notice
}

// AskCasualties has the desk tick which of a player's units were destroyed or crippled, and hands on what that gives the opponent.
func AskCasualties(c *ui.Context, at tournament.Appearance, score rules.Score, done func(bv int)) {
	e := c.Event()
	roster := playerforce.Units(e, at.Player, armoury.Table())
	if len(roster) == 0 {
		c.Toasts.Warn(c.T("casualties.no-list", "Player", e.Label(at.Player)))
		return
	}
	f := &casualties{ctx: c, score: score, fielded: playerforce.Fielded(e, at, armoury.Table()).Units, sum: widgets.NewBanner("", widgets.Accent)}
	f.lost, _ = playerforce.CasualtiesOf(e, at)
	f.lost.Destroyed, f.lost.Crippled = slices.Clone(f.lost.Destroyed), slices.Clone(f.lost.Crippled)
	for _, u := range f.fielded {
		roster[u.Number-1] = u // at its price in the line-up
	}
	columns := unitColumns(c)
	box := func(title string, ticked *[]int) widgets.Col[force.Unit] {
		return widgets.Col[force.Unit]{Title: title, Width: 84, Icon: func(u force.Unit) fyne.Resource { return widgets.CheckIcon(slices.Contains(*ticked, u.Number)) }}
	}
	f.table = widgets.NewTable(append(columns, box(c.T("formpaper.destroyed"), &f.lost.Destroyed), box(c.T("formpaper.crippled"), &f.lost.Crippled),
		widgets.Col[force.Unit]{Title: c.T("casualties.worth"), Width: 110, Align: fyne.TextAlignTrailing, Text: f.worthOf})...)
	f.table.LeastRows, f.table.Style = min(len(roster), 12), widgets.MutedIf(func(u force.Unit) bool { return !f.isFielded(u) })
	f.table.SetRows(roster)
	f.table.OnRune = f.typed
	f.table.OnTap = func(u force.Unit, column int) {
		if ticked, isBox := map[int]*[]int{len(columns): &f.lost.Destroyed, len(columns) + 1: &f.lost.Crippled}[column]; isBox {
			f.toggle(u, ticked)
		}
	}
	f.update()
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("casualties.title", "Player", e.Label(at.Player)), OK: c.T("casualties.ok"), Width: 760,
		Body: widgets.Column(widgets.NewHint(c.T("casualties.hint")), f.table, f.sum),
		OnOK: func() error { return forces.SetCasualties(c.Desk, f.lost) },
		Then: func() { done(playerforce.EnemyBV(score, f.fielded, f.lost)) },
	})
}

func (f *casualties) isFielded(u force.Unit) bool {
	return slices.ContainsFunc(f.fielded, func(other force.Unit) bool { return other.Number == u.Number })
}

func (f *casualties) worthOf(u force.Unit) string {
	switch worth := playerforce.Worth(f.score, u, f.lost); {
	case !f.isFielded(u):
		return f.ctx.T("casualties.not-fielded")
	case worth > 0:
		return f.ctx.Loc.Number(worth)
	}
	return ""
}

// typed steps a unit from untouched to destroyed to crippled and back: by its number, or the selected one by Space.
func (f *casualties) typed(r rune) bool {
	if r != ' ' && (r < '1' || r > '9' || !f.table.SelectWhere(func(u force.Unit) bool { return u.Number == int(r-'0') })) {
		return false
	}
	u, _ := f.table.Selected()
	if slices.Contains(f.lost.Destroyed, u.Number) || slices.Contains(f.lost.Crippled, u.Number) {
		f.toggle(u, &f.lost.Crippled)
	} else {
		f.toggle(u, &f.lost.Destroyed)
	}
	return true
}

// toggle changes one of a unit's boxes, and clears its other one.
func (f *casualties) toggle(u force.Unit, ticked *[]int) {
	wasTicked := slices.Contains(*ticked, u.Number)
	isUnit := func(n int) bool { return n == u.Number }
	f.lost.Destroyed, f.lost.Crippled = slices.DeleteFunc(f.lost.Destroyed, isUnit), slices.DeleteFunc(f.lost.Crippled, isUnit)
	if !wasTicked {
		*ticked = append(*ticked, u.Number)
	}
	f.update()
}

func (f *casualties) update() {
	f.table.Refresh()
	text, sum := "casualties.sum", playerforce.EnemyBV(f.score, f.fielded, f.lost)
	if sum < xslices.Sum(f.fielded, func(u force.Unit) int { return playerforce.Worth(f.score, u, f.lost) }) {
		text = "casualties.sum-capped"
	}
	f.sum.Set(f.ctx.T(text, "BV", sum), widgets.Accent)
}
