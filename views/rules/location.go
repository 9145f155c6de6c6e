package rules

import (
	"slices"

	"boutdesk/model/aids"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// location places a hit from the dice rolled.
type location struct {
	inputs
	shot                                 aids.Shot
	table                                *widgets.Select
	cover, noTurret, reactor, superheavy *widgets.Check
	rolls                                *rollPanel
}

func newLocation(ctx *ui.Context) *tool {
	l := &location{}
	l.inputs = inputs{ctx: ctx, changed: l.show}
	l.rolls = l.rollPanel("total", l.follow)
	l.table = dropDown(&l.inputs, &l.shot.Table, []tables.MechTable{tables.WholeBody, tables.Punch, tables.Kick}, tables.MechTable.Message)
	l.cover = l.check(tables.PartialCover, &l.shot.PartialCover)
	l.noTurret = l.check(message.New("rules.no-turret"), &l.shot.NoTurret)
	l.reactor = l.check(message.New("rules.reactor"), &l.shot.Reactor)
	l.superheavy = l.check(message.New("rules.superheavy"), &l.shot.Superheavy)
	targets := unit.TypesWhere(func(d *unit.Descriptor) bool { return d.Hits != "" })
	form := widgets.Form(
		l.field("target", dropDown(&l.inputs, &l.shot.Target, targets, unit.Type.Message)),
		l.field("direction", choice(&l.inputs, &l.shot.From, tables.Directions(), tables.Direction.Message)),
		l.field("table", l.table),
		widgets.Field{Control: widgets.SpacedColumn(0, l.cover, l.noTurret, l.reactor, l.superheavy, l.check(message.New("rules.reaches-structure"), &l.shot.ReachesStructure))},
	)
	return l.tool(widgets.Beside(widgets.Share(2, widgets.Card("", form)), widgets.Share(3, widgets.Card("", l.rolls.tree))), l.rolls.entry)
}

func (l *location) show() {
	target := l.shot.Target.Descriptor()
	widgets.SetEnabled(target.PunchAndKickTables, l.table)
	widgets.SetEnabled(slices.ContainsFunc(target.Locations, unit.Location.IsLeg), l.cover)
	widgets.SetEnabled(len(target.Turrets) > 0, l.noTurret)
	widgets.SetEnabled(target.Class == unit.Vehicles, l.reactor)
	widgets.SetEnabled(target.Type.CanBeSuperheavy(), l.superheavy)
	l.rolls.show()
}

func (l *location) follow(rolls []int) (progress, error) {
	placing, err := l.shot.Place(l.ctx.Event().Settings, rolls)
	state := progress{steps: placing.Steps, outcome: message.New("rules.placed", "Location", placing.Location)}
	switch {
	case placing.Dice > 0:
		state.next = message.New("rules.with-dice", "Call", placing.Next, "Count", placing.Dice)
	case placing.Location == "":
		state.outcome = message.New("rules.no-damage")
	}
	return state, err
}
