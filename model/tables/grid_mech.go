package tables

import "boutdesk/model/message"

// Grid is the table with a row for each roll. Floating applies the floating critical house rule.
func (t MechTable) Grid(floating bool) Grid {
	g := Grid{
		Title: t.Message(),
		Head:  []message.Message{diceHead(t.Dice()), FromLeft.Message(), message.New("tables.front-or-rear"), FromRight.Message()},
	}
	bands := Band{t.Dice(), t.Dice() * DieFaces}.singly()
	if t == Kick {
		bands = []Band{{1, 3}, {4, 6}}
	}
	for _, band := range bands {
		row := []Cell{figure(band)}
		for _, from := range []Direction{FromLeft, FromFront, FromRight} {
			hit := t.Hit(from, band.From)
			row = append(row, cell(hit.annotate(hit.Location.Message())).markedIf(hit.Critical && floating))
		}
		g.Rows = append(g.Rows, row)
	}
	if t == WholeBody && floating {
		g.Notes = append(g.Notes, houseNote(message.New("tables.note.floating")))
	}
	return g
}

// annotate adds to a location's name what else the hit calls for.
func (h Hit) annotate(name message.Message) message.Message {
	switch {
	case h.Critical:
		return message.New("tables.hit.critical", "Location", name)
	case h.Motive:
		return message.New("tables.hit.motive", "Location", name)
	}
	return name
}

// MechCriticalGrid is the table of a 'Mech's critical hits.
func MechCriticalGrid() Grid {
	return effectGrid(message.New("tables.title.criticals"), MechCriticals())
}

// ClusterGrid has a row for each roll and a column for each of the sizes, which must be among ClusterSizes.
func ClusterGrid(sizes ...int) Grid {
	g := Grid{Title: message.New("tables.title.cluster"), Head: []message.Message{diceHead(2)}}
	for _, size := range sizes {
		g.Head = append(g.Head, figure(size).Text)
	}
	for _, roll := range Rolls() {
		row := []Cell{figure(roll)}
		for _, size := range sizes {
			hits, _ := ClusterHits(size, roll)
			row = append(row, figure(hits))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// HeatLevelsGrid has a row for each kind of heat effect, with its levels side by side.
func HeatLevelsGrid() Grid {
	g := Grid{
		Title: message.New("tables.title.heat"),
		Notes: []message.Message{message.New("tables.note.heat"), LifeSupportNote()},
	}
	for _, kind := range []HeatKind{HeatMovement, HeatToHit, HeatShutdown, HeatExplosion} {
		row := []Cell{cell(message.New("tables.heat-kind." + string(kind)))}
		for _, effect := range kind.Effects() {
			row = append(row, cell(message.New("tables.heat.level", "Heat", effect.Heat, "Effect", effect)))
		}
		g.Rows = append(g.Rows, append(row, make([]Cell, max(0, g.Columns()-len(row)))...))
	}
	return g
}

// Message gives the effect as a figure, such as "−2" or "6+".
func (e HeatEffect) Message() message.Message {
	switch {
	case e.Kind == HeatMovement:
		return message.Plain(Signed(-e.Value))
	case e.Kind == HeatToHit:
		return message.Plain(Signed(e.Value))
	case e.Kind == HeatPilot:
		return figure(e.Value).Text
	case e.Value == 0:
		return message.New("tables.heat.no-roll")
	}
	return message.Plain(Band{e.Value, Open}.String())
}

// LifeSupportNote says what heat does to a pilot whose life support is hit.
func LifeSupportNote() message.Message {
	var levels []message.Message
	for _, effect := range HeatPilot.Effects() {
		levels = append(levels, message.New("tables.heat.from", "Effect", message.New("tables.heat.pilot", "Count", effect.Value), "Heat", effect.Heat))
	}
	return message.New("tables.note.life-support", "Levels", levels)
}

// ConsciousnessGrid gives the roll needed for each pilot hit.
func ConsciousnessGrid() Grid {
	g := Grid{Title: message.New("tables.title.consciousness"), Head: []message.Message{message.New("tables.pilot-hits")}}
	row := []Cell{cell(message.New("tables.roll-at-least"))}
	for hits := 1; hits < FatalPilotHits; hits++ {
		g.Head = append(g.Head, figure(hits).Text)
		row = append(row, figure(ConsciousnessTarget(hits)))
	}
	g.Head = append(g.Head, figure(FatalPilotHits).Text)
	g.Rows = [][]Cell{append(row, cell(message.New("tables.dead")))}
	return g
}
