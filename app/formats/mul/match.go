package mul

import (
	"slices"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Index finds members among units of which only the names and types are needed.
type Index struct {
	units   []unit.Unit
	byModel map[string][]int
}

// NewIndex indexes the units. Of two with the same name, the earlier is found.
func NewIndex(units []unit.Unit) *Index {
	x := &Index{units: units, byModel: map[string][]int{}}
	for i, u := range units {
		x.byModel[modelKey(u.Model)] = append(x.byModel[modelKey(u.Model)], i)
	}
	return x
}

// modelKey treats "(Standard)", the model's name in older releases, as no model.
func modelKey(model string) string { return strings.TrimPrefix(equipment.Normalize(model), "standard") }

// Find returns the position of a member's unit. Names drift between releases, so
// either Clan name will do, and a vehicle's name may have grown: "Burke Defense Tank".
func (x *Index) Find(m Member) (int, error) {
	var longer []int
	for _, i := range x.byModel[modelKey(m.Model)] {
		switch u := x.units[i]; {
		case m.Type != "" && u.Type != m.Type:
		case hasName(u, m.Chassis):
			return i, nil
		case u.Descriptor().PurposeInName && strings.HasPrefix(strings.ToLower(u.Chassis), strings.ToLower(m.Chassis)+" ") && !isLaterMark(u.Chassis, m.Chassis):
			if !slices.ContainsFunc(longer, func(j int) bool { return x.units[j].Name() == u.Name() }) {
				longer = append(longer, i)
			}
		}
	}
	if len(longer) == 1 {
		return longer[0], nil
	}
	return 0, design.AtLine(m.Line, x.notFound(m, longer))
}

func (x *Index) notFound(m Member, candidates []int) error {
	if m.Type != "" && m.Type.Descriptor().Construction == "" {
		return message.New("unitfile.member-unsupported", "Name", m.Name())
	}
	if len(candidates) == 0 {
		return message.New("unitfile.member-missing", "Name", m.Name())
	}
	names := make([]string, len(candidates))
	for i, c := range candidates {
		names[i] = x.units[c].Name()
	}
	return message.New("unitfile.member-ambiguous", "Name", m.Name(), "Units", names)
}

func hasName(u unit.Unit, chassis string) bool {
	key, first, second := equipment.Normalize(chassis), equipment.Normalize(u.Chassis), equipment.Normalize(u.ClanName)
	return key != "" && (key == first || key == second || key == first+second || key == second+first)
}

// isLaterMark recognises another design under a longer name, such as "Burke II Superheavy Tank".
func isLaterMark(chassis, short string) bool {
	words := strings.Fields(chassis)
	next := len(strings.Fields(short))
	return next < len(words) && (strings.Trim(words[next], "IVXC()") == "" || strings.HasPrefix(words[next], "Mk"))
}
