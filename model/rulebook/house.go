package rulebook

import (
	"cmp"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
)

// houseRules gives the rules that are on, and then names those that are off,
// since players know them from other years.
func houseRules(s rules.Settings) Chapter {
	c := Chapter{Title: message.New("rulebook.chapter.house"), Topics: []Topic{topic("game", rule(message.New("rulebook.game.edition")))}}
	if !s.IsChampionship() {
		c.Title, c.Topics[0].Passages[0] = message.New("rulebook.chapter.table"), rule(message.New("rulebook.game.book", "Book", cmp.Or(s.Own.Book, rules.TotalWarfare)))
	}
	var off []message.Message
	include := func(t Topic, on bool) {
		if on {
			c.Topics = append(c.Topics, t)
		} else {
			off = append(off, t.Title)
		}
	}
	for _, r := range rules.HouseRules() {
		include(houseRule(r), s.Uses(r))
	}
	include(edge(s.Edge), s.Edge != rules.NoEdge)
	if len(off) > 0 && s.IsChampionship() {
		c.Topics = append(c.Topics, topic("off", rule(message.New("rulebook.off.list", "Rules", off))))
	}
	return c
}

func houseRule(r rules.HouseRule) Topic {
	t := topic(string(r))
	switch r {
	case rules.OrganisersDice:
		t.add(rule(message.New("rulebook.dice.organisers")), reading(message.New("rulebook.dice.markers")))
	case rules.SetUpAtMapEdge:
		t.add(rule(message.New("rulebook.set-up.edge")))
	case rules.InitiativeBonus:
		t.add(rule(message.New("rulebook.initiative.bonus", "Turn", tables.LongestInitiativeRun+1)))
		t.Grid = initiativeGrid()
	case rules.FloatingCritical:
		t.add(rule(message.New("rulebook.floating.location")), rule(message.New("rulebook.floating.damage")), reading(message.New("rulebook.floating.second")))
	case rules.VehicleEffectiveness:
		t.add(rule(message.New("rulebook.effectiveness.ground")))
	case rules.ShotDownConditions:
		t.add(rule(message.New("rulebook.shot-down.conditions", "Conditions", tables.ShotDownBy())))
	}
	return t
}

func initiativeGrid() tables.Grid {
	const shown = 6
	g := tables.Grid{Head: []message.Message{message.New("rulebook.initiative.lost")}}
	row := []tables.Cell{{Text: message.New("rulebook.initiative.add")}}
	for losses := 1; losses <= shown; losses++ {
		g.Head = append(g.Head, figure(losses).Text)
		row = append(row, figure(tables.Signed(tables.InitiativeBonus(losses))))
	}
	g.Head = append(g.Head, message.Plain("…"))
	g.Rows = [][]tables.Cell{append(row, figure("…"))}
	return g
}

func edge(r rules.EdgeRule) Topic {
	return topic("edge",
		reading(either(r == rules.EdgePerRound, message.New("rulebook.edge.per-round"), message.New("rulebook.edge.per-bout"))),
		rule(message.New("rulebook.edge.spending")),
		rule(message.New("rulebook.edge.rolls")),
		rule(message.New("rulebook.edge.timing")),
	)
}
