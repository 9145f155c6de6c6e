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
		if item := table.Find(m.Item); item != nil && item.Reminder != "" && !seen[item.Reminder] {
			reminders, seen[item.Reminder] = append(reminders, message.New("design.reminder."+item.Reminder)), true
		}
	}
	return reminders
}
