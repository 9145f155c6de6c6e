package projector

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/hall/slide"
	"boutdesk/model/playerforce"
	"boutdesk/model/xslices"
)

// forces shows each player's units, but only once the lists are locked.
func (s stage) forces() []page {
	const lines = 3
	public, empty := playerforce.Public(s.event, armoury.Table()), s.loc.T("projector.no_forces")
	if !playerforce.Locked(s.event) {
		empty = s.loc.T("projector.forces_secret")
	}
	return s.paginate(list{
		title: s.loc.Say(slide.Forces), count: len(public), leastWidth: 80, rowHeight: rowHeight + lines*lineHeight*smallText + 1, empty: empty,
		row: func(out *scene, b box, i int) {
			top, below := b.top(rowHeight * s.unit)
			total, name := top.right(22 * s.unit)
			out.write(name, public[i].Player.Label(), s.strong(bodyText))
			out.write(total, s.loc.T("forcerule.amount.bv", "Count", public[i].BV()), s.bright(bodyText).aligned(fyne.TextAlignTrailing))
			// The lines break between units only.
			units := xslices.Map(public[i].Units, func(u force.Unit) string { return u.Name() + " " + u.Skills() })
			st, shown := s.plain(smallText), []string{""}
			for n, text := range units {
				if n < len(units)-1 {
					text += ","
				}
				if last := &shown[len(shown)-1]; *last == "" || len(shown) == lines || st.measure(*last+" "+text).Width <= below.w {
					*last = strings.TrimSpace(*last + " " + text)
				} else {
					shown = append(shown, text)
				}
			}
			for n, line := range shown {
				out.write(below.row(n, lineHeight*st.size), line, st)
			}
		},
	})
}
