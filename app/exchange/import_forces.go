package exchange

import (
	"boutdesk/app"
	"boutdesk/app/forces"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// readForces looks up the units in the column of forces, if the list has one.
func (p *PlayerImport) readForces(d *app.Desk, source ListSource) error {
	rows := xslices.Filter(p.Rows, func(row ImportRow) bool { return row.Outcome == RowAdds && row.Force != "" })
	if len(rows) == 0 || len(rows) > tournament.MaxPlayers {
		return nil
	}
	known, err := forces.NewCatalogue(nil, d.Home().Library())
	p.lists = map[int]forces.Arrival{}
	for _, row := range rows {
		list := forces.Pasted(d.Event(), row.Force, known)
		list.Source = message.New("forces.source.registration", "Source", source.Name, "Line", row.Row.Line)
		p.lists[row.Row.Line] = list
	}
	return err
}

// takeForce leaves a list alone that came in this cell before, as the player may have sent a newer one since.
func (r *ImportRow) takeForce(e *tournament.Event, id roster.ID, list forces.Arrival) error {
	list.Player = id
	effect := forces.Effects(e, []forces.Arrival{list})[0]
	if effect == forces.Unreadable {
		r.Hints = append(r.Hints, message.New("forces.cell-unreadable", "Why", list.Err))
	}
	if !effect.IsNew() {
		return nil
	}
	if r.Outcome != RowAdds {
		r.Outcome, r.Changes = RowUpdates, append(r.Changes, message.New("playerlist.role.force"))
	}
	if open := len(list.List.Open); open > 0 {
		r.Hints = append(r.Hints, message.New("forces.cell-open", "Count", open))
	}
	_, err := list.Apply(e)
	return err
}
