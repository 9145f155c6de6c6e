package forces

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// line is a row of a force: a unit, or else an open line.
type line struct {
	force.Unit
	open *force.OpenLine
	// index is its place among the units, or among the open lines.
	index int
}

// detail shows the selected player's force and the verdict on it.
type detail struct {
	object  fyne.CanvasObject
	ctx     *ui.Context
	library *libraryState
	status  playerforce.Status
	// reason is why the force changes after the lock. It is nil until the desk has been asked.
	reason *string

	name, source, working                                                     *widgets.Label
	state                                                                     *widgets.Notice
	lines                                                                     *widgets.Table[line]
	findings                                                                  *fyne.Container
	ticks                                                                     []*widgets.Check
	add, change, ammunition, networks, enterBV, remove, advice, reply, ruling *widgets.Button
}

func newDetail(c *ui.Context, library *libraryState, leave func()) *detail {
	d := &detail{
		ctx: c, library: library, name: widgets.NewHeading(""), source: widgets.NewParagraph("").Toned(widgets.Muted).Sized(widgets.SmallText),
		working: widgets.NewHint(""), state: widgets.NewBadge("", widgets.Muted), findings: widgets.SpacedColumn(5),
	}
	d.name.Fit = widgets.Ellipsis
	d.lines = widgets.NewTable(lineColumns(c)...)
	d.lines.Empty = c.T("forces.no-list-yet")
	d.lines.Style = func(l line) (style widgets.RowStyle) {
		if l.open != nil || l.IsUncertain() {
			style.Tone = widgets.Warn
		}
		return style
	}
	d.add = widgets.NewButton(widgets.Asking(c.T("forces.add")), d.addUnits).WithIcon(theme.ContentAddIcon())
	d.change = widgets.NewButton("", d.lines.WithSelected(d.changeLine))
	d.ammunition = widgets.NewButton(widgets.Asking(c.T("units.ammunition")), d.lines.WithSelected(d.chooseAmmunition))
	d.networks = widgets.NewButton(widgets.Asking(c.T("forces.networks")), d.linkNetworks)
	d.enterBV = widgets.NewButton(widgets.Asking(c.T("forces.enter-bv")), d.lines.WithSelected(d.askBV))
	d.remove = widgets.NewButton(c.T("forms.remove"), d.lines.WithSelected(d.removeLine))
	d.advice = widgets.NewButton(c.T("forces.advice"), d.followAdvice)
	d.reply = widgets.NewButton(widgets.Asking(c.T("forces.reply")), d.showReply).WithIcon(theme.MailReplyIcon())
	d.ruling = widgets.NewButton("", d.rule)
	d.lines.OnSelect = func(line) { d.follow() }
	d.lines.OnActivate, d.lines.OnDelete = func(line) { d.change.Press() }, func(line) { d.remove.Press() }
	d.lines.OnRune = widgets.OnSpace(d.tickNext)
	d.lines.OnKey = func(key fyne.KeyName) bool {
		switch {
		case key == fyne.KeyEscape:
			leave()
		case key == fyne.KeyInsert, widgets.IsEnter(key) && len(d.lines.Rows()) == 0:
			d.add.Press()
		default:
			return false
		}
		return true
	}
	d.object = widgets.Card("", widgets.SpacedColumn(6,
		widgets.SpacedColumn(0, widgets.Row(widgets.Grow(d.name), d.state, d.ruling, d.reply), d.source),
		widgets.Share(5, d.lines), d.working,
		widgets.Flow(d.add, d.change, d.ammunition, d.networks, d.enterBV, d.remove),
		widgets.Separator(), widgets.Share(4, widgets.AtLeast(0, 60, widgets.Scroll(widgets.Pad(0, 2, d.findings))))))
	return d
}

func lineColumns(c *ui.Context) []widgets.Col[line] {
	either := func(ofUnit func(force.Unit) string, ofOpen func(force.OpenLine) string) func(line) string {
		return func(l line) string {
			switch {
			case l.open == nil:
				return ofUnit(l.Unit)
			case ofOpen != nil:
				return ofOpen(*l.open)
			}
			return ""
		}
	}
	right := fyne.TextAlignTrailing
	return []widgets.Col[line]{
		{Title: c.T("mainpaper.number"), Align: right, Text: either(func(u force.Unit) string { return strconv.Itoa(u.Number) }, func(force.OpenLine) string { return "?" })},
		{Title: c.T("mainpaper.unit"), Width: 120, Grow: 5, Text: either(force.Unit.Name, func(l force.OpenLine) string { return c.T("forces.open", "Text", l.Text) })},
		{Title: c.T("export.column.pilot"), Width: 60, Grow: 2, Text: either(func(u force.Unit) string { return u.Crew.Name }, func(l force.OpenLine) string { return l.Crew.Name })},
		{Title: c.T("mainpaper.skills"), Width: 44, Align: fyne.TextAlignCenter, Text: either(force.Unit.Skills, func(l force.OpenLine) string { return l.Crew.Skills() })},
		{Title: "C3", Align: fyne.TextAlignCenter, Text: either(func(u force.Unit) string { return force.NetworkName(u.Network) }, nil)},
		{Title: c.T("mainpaper.tons-short"), Width: 42, Align: right, Text: either(func(u force.Unit) string { return c.Loc.Number(u.Unit.Tons) }, nil)},
		{Title: c.T("mainpaper.bv"), Width: 66, Align: right, Text: either(func(u force.Unit) string { return priceOf(c, u) }, nil)},
	}
}

// priceOf puts a question mark to a BV that is in doubt.
func priceOf(c *ui.Context, u force.Unit) string {
	switch {
	case !u.Unit.BV.Known():
		return "?"
	case u.IsUncertain():
		return c.Loc.Number(u.Adjusted) + "?"
	}
	return c.Loc.Number(u.Adjusted)
}

func (d *detail) show(status playerforce.Status) {
	c, other := d.ctx, status.Player.ID != d.status.Player.ID
	d.status = status
	var lines []line
	for i, u := range status.Units {
		lines = append(lines, line{Unit: u, index: i})
	}
	for i := range status.List.Open {
		lines = append(lines, line{open: &status.List.Open[i], index: i})
	}
	if d.lines.SetRows(lines); other {
		d.reason = nil
		d.lines.Select(0)
	}
	d.name.SetText(status.Player.Label())
	d.source.SetText(d.totals())
	d.state.Set(c.Translate(status.State()), toneOf(status.State()))
	d.add.WaitIf(status.Player.ID == 0, c.T("forces.nobody-found"))
	d.reply.WaitFor(d.add.Waiting())
	d.networks.WaitIf(xslices.Count(status.Units, force.Unit.CanLink) < 2, c.T("forces.networks.none"))
	if status.State() == forcerule.Accepted {
		d.ruling.SetText(c.T("forces.revoke"))
		d.ruling.WaitFor("")
	} else {
		d.ruling.SetText(widgets.Asking(c.T("forces.accept")))
		d.ruling.WaitFor(c.ErrorText(playerforce.CanAccept(status.Verdict)))
	}
	d.follow()
	d.showFindings()
}

func (d *detail) totals() string {
	if d.status.List.IsEmpty() {
		return ""
	}
	totals := message.New("knockout.totals", "BV", d.status.BV(), "Tons", force.Tons(d.status.Units), "Count", len(d.status.Units))
	return d.ctx.Translate(rules.Dotted(totals, d.ctx.Event().Forces.Of(d.status.Player.ID).Source))
}

// follow fits the buttons and the working to the selected row.
func (d *detail) follow() {
	c := d.ctx
	selected, found := d.lines.Selected()
	isUnit, working, change := found && selected.open == nil, "", "units.crew"
	if isUnit && selected.Unit.Unit.BV.Known() {
		working = c.T("forces.working", "Name", selected.Name(), "Working", selected.Working())
	} else if found && !isUnit {
		working, change = c.T("forces.open.hint"), "forces.choose-unit"
	}
	d.working.SetText(working)
	d.change.SetText(widgets.Asking(c.T(change)))
	d.change.WaitIf(!found, c.T("units.select-entry"))
	d.remove.WaitFor(d.change.Waiting())
	d.ammunition.WaitIf(!isUnit, c.T("units.select-entry"))
	d.enterBV.WaitFor(d.ammunition.Waiting())
}

// enter gives the force the keyboard, at the first row that needs the desk.
func (d *detail) enter() {
	if d.status.Player.ID != 0 {
		_ = d.lines.SelectWhere(func(l line) bool { return l.open != nil }) || d.lines.SelectWhere(line.IsUncertain)
		d.ctx.Focus.Set(d.lines)
	}
}
