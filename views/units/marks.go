package units

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/unit"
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
	if i := slices.Index(p.marked, c.Key()); i >= 0 {
		return strconv.Itoa(i + 1)
	}
	return ""
}

func (p *libraryPane) toggleMark() {
	c, ok := p.table.Selected()
	if !ok {
		return
	}
	if i := slices.Index(p.marked, c.Key()); i >= 0 {
		p.marked = slices.Delete(p.marked, i, i+1)
	} else {
		p.marked = append(p.marked, c.Key())
	}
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
