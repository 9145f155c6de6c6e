package recordsheet

import (
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// reminders are the rules that the list of weapons cannot show: those of special equipment, and physical damage.
func reminders(u unit.Unit, loc *locale.Locale) string {
	parts := xslices.Map(design.Reminders(u, armoury.Table()), func(reminder message.Message) string { return loc.Say(reminder) })
	if u.Descriptor().Punches {
		parts = append(parts, loc.T("recordsheet.punch-and-kick", "Punch", tables.PunchDamage(u.Tons), "Kick", tables.KickDamage(u.Tons)))
	} else if u.Descriptor().Kicks {
		parts = append(parts, loc.T("recordsheet.kick", "Kick", tables.KickDamage(u.Tons)))
	}
	return page.Dotted(parts...)
}
