package recordsheet

import (
	"slices"

	"boutdesk/assets/glossary"
	"boutdesk/model/unit"
)

// translated returns a copy of the unit whose equipment and slots have the
// reader's names. Unknown equipment keeps the name that its file gave it.
func translated(u unit.Unit, g glossary.Glossary) unit.Unit {
	u.Equipment, u.Sections = slices.Clone(u.Equipment), slices.Clone(u.Sections)
	for i, m := range u.Equipment {
		u.Equipment[i] = translatedMount(m, g)
	}
	for i := range u.Sections {
		slots := slices.Clone(u.Sections[i].Slots)
		for n, slot := range slots {
			if m, ok := mountIn(u, slot); !ok || m.Kind != unit.Unknown {
				slots[n].Name = g.Name(slot.Name)
			}
		}
		u.Sections[i].Slots = slots
	}
	return u
}

func translatedMount(m unit.Mount, g glossary.Glossary) unit.Mount {
	switch m.Kind {
	case unit.Unknown:
	case unit.Ammo:
		m.Name = g.Ammunition(m.Name)
	default:
		m.Name, m.Linked, m.Modes = g.Name(m.Name), g.Name(m.Linked), slices.Clone(m.Modes)
		for i, mode := range m.Modes {
			m.Modes[i].Name = g.Name(mode.Name)
		}
	}
	return m
}

// mountIn returns the piece of equipment that fills a slot, if one does.
func mountIn(u unit.Unit, slot unit.Slot) (unit.Mount, bool) {
	if slot.Mount < 1 || slot.Mount > len(u.Equipment) {
		return unit.Mount{}, false
	}
	return u.Equipment[slot.Mount-1], true
}

// term translates the name of a part of the unit's build. The rules go by the English one.
func (d drawer) term(english string) string { return glossary.For(d.loc.Language()).Name(english) }
