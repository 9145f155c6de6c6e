package units

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/views/widgets"
)

func (p *libraryPane) markIcon(c card) fyne.Resource {
	if slices.Contains(p.marked, c.Key()) {
		return widgets.Accent.Paint(theme.CheckButtonCheckedIcon())
	}
	return widgets.Muted.Paint(theme.CheckButtonIcon())
}

// markNumber shows the order in which marked units will be dealt.
func (p *libraryPane) markNumber(c card) string {
	return widgets.NumberOr(slices.Index(p.marked, c.Key())+1, "")
}

func (p *libraryPane) toggleMark() {
	c, ok := p.table.Selected()
	if !ok {
		return
	}
	p.marked = xslices.Toggle(p.marked, c.Key())
	p.search.SelectAll()
	p.table.Refresh()
	p.updateButtons()
}

func (p *libraryPane) clearMarks() {
	p.marked = nil
	p.table.Refresh()
	p.updateButtons()
}

// chosen returns the keys of the marked units, or else the selected one's.
func (p *libraryPane) chosen() []string {
	if c, ok := p.table.Selected(); ok && len(p.marked) == 0 {
		return []string{c.Key()}
	}
	return p.marked
}

func (p *libraryPane) chosenEntries() (entries []unit.Entry, ok bool) {
	for _, key := range p.chosen() {
		u, err := p.store.Unit(key)
		if !p.ctx.Dialogs.Check(err) {
			return nil, false
		}
		entries = append(entries, unit.NewEntry(u))
	}
	return entries, true
}
