package aids

import (
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
)

// Cluster says how many of a weapon's missiles or shots hit.
func Cluster(size, roll int) message.Message {
	hits, ok := tables.ClusterHits(size, roll)
	if !ok {
		return message.New("aids.cluster.no-column", "Size", size)
	}
	return message.New("aids.cluster.hits", "Count", hits, "Size", size)
}

// Initiative says what a side adds to its roll after losing the initiative this often running.
func Initiative(settings rules.Settings, losses int) message.Message {
	switch bonus := tables.InitiativeBonus(losses); {
	case !settings.Uses(rules.InitiativeBonus):
		return message.New("aids.initiative.off")
	case bonus == 0:
		return message.New("aids.initiative.none")
	case losses >= tables.LongestInitiativeRun:
		return message.New("aids.initiative.certain", "Bonus", bonus)
	default:
		return message.New("aids.initiative.bonus", "Bonus", bonus)
	}
}

// Damage counts what a 'Mech has suffered of each of tables.ShotDownBy.
type Damage map[tables.Loss]int

// Verdict says whether the 'Mech counts as shot down, and why.
func (d Damage) Verdict(settings rules.Settings) message.Message {
	causes := xslices.Filter(tables.ShotDownBy(), func(loss tables.Loss) bool { return d[loss] >= loss.Limit })
	switch {
	case !settings.Uses(rules.ShotDownConditions):
		return message.New("aids.shot-down.off")
	case len(causes) == 0:
		return message.New("aids.shot-down.no")
	default:
		return message.New("aids.shot-down.yes", "Causes", causes)
	}
}
