package design

import (
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Reminders are the rules of a unit's equipment that change a roll but that its line in the weapon list cannot show.
func Reminders(u unit.Unit, table *equipment.Table) []message.Message {
	var reminders []message.Message
	seen := map[string]bool{}
	for _, m := range u.Equipment {
		if key := reminderFor(table.Find(m.Item)); key != "" && !seen[key] {
			reminders, seen[key] = append(reminders, message.New("design.reminder."+key)), true
		}
	}
	return reminders
}

func reminderFor(item *equipment.Item) string {
	for _, trait := range []equipment.Trait{
		equipment.ArtemisIV, equipment.ArtemisV, equipment.BuiltInArtemis, equipment.HyperAssault,
		equipment.TargetingComputer, equipment.MASC, equipment.TSM,
	} {
		if item.Has(trait) {
			return string(trait)
		}
	}
	switch {
	case item == nil:
	case item.Has(equipment.Streak) && item.Attack.Cluster == nil && item.Attack.ToHit == "": // not an iATM or a prototype
		return "streak"
	case item.RateOfFire() == 2:
		return "ultra"
	case item.RateOfFire() > 2:
		return "rotary"
	}
	return ""
}
