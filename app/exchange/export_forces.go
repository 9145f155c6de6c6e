package exchange

import (
	"slices"

	"boutdesk/app/formats/table"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/playerforce"
)

// forces is one sheet with a row for each unit that the players brought, or none while the lists are not locked.
func (x exporter) forces(who details) []table.Sheet {
	sheet := table.Sheet{
		Name:     x.loc.T("screen.forces"),
		Headings: slices.Concat(x.columns("number"), who.headings(x.loc), x.columns("unit", "pilot", "gunnery", "piloting", "unit_tons", "unit_bv", "network")),
	}
	for _, s := range playerforce.Public(x.event, armoury.Table()) {
		for _, u := range s.Units {
			sheet.Rows = append(sheet.Rows, slices.Concat([]any{int(s.Player.Number)}, who.cells(s.Player),
				[]any{u.Name(), u.Crew.Name, u.Crew.Gunnery, u.Crew.Piloting, u.Unit.Tons, u.Adjusted, force.NetworkName(u.Network)}))
		}
	}
	if len(sheet.Rows) == 0 {
		return nil
	}
	return []table.Sheet{sheet}
}
