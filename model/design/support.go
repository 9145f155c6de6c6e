package design

import (
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

// SupportRules say how a support vehicle's armour and fire control fall short of a combat vehicle's.
func SupportRules(u unit.Unit, table *equipment.Table) []message.Message {
	var rules []message.Message
	if u.IsSupport() && u.BAR < unit.MaxBAR {
		rules = append(rules, message.New("design.support.bar", "BAR", u.BAR))
	}
	if modifier := FireControlModifier(u, table); modifier > 0 && len(u.Mounts(unit.Weapon)) > 0 {
		rules = append(rules, message.New("design.support.fire-control", "Modifier", tables.Signed(modifier)))
	}
	return rules
}

// FireControlModifier is what a support vehicle without advanced fire control adds to its to-hit numbers.
func FireControlModifier(u unit.Unit, table *equipment.Table) int {
	if !u.IsSupport() {
		return 0
	}
	switch items := itemsOn(u, table); {
	case items.Count(equipment.FireControl) > 0:
		return 0
	case items.Count(equipment.BasicFireControl) > 0:
		return 1
	}
	return 2
}
