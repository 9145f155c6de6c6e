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
	var longer []string
	var last int
	for _, i := range x.byModel[modelKey(m.Model)] {
		switch u := x.units[i]; {
		case m.Type != "" && u.Type != m.Type && !u.Descriptor().ListedByMotion:
		case hasName(u, m.Chassis):
			return i, nil
		case u.Descriptor().PurposeInName && addsPurpose(u.Chassis, m.Chassis) && !slices.Contains(longer, u.Name()):
			longer, last = append(longer, u.Name()), i
		}
	}
	switch {
	case len(longer) == 1:
		return last, nil
	case m.Type != "" && m.Type.Descriptor().Construction == "":
		return 0, design.AtLine(m.Line, message.New("unitfile.member-unsupported", "Name", m.Name()))
	case len(longer) == 0:
		return 0, design.AtLine(m.Line, message.New("unitfile.member-missing", "Name", m.Name()))
	}
	return 0, design.AtLine(m.Line, message.New("unitfile.member-ambiguous", "Name", m.Name(), "Units", longer))
}

func hasName(u unit.Unit, chassis string) bool {
	key, first, second := equipment.Normalize(chassis), equipment.Normalize(u.Chassis), equipment.Normalize(u.SecondName())
	return key != "" && (key == first || key == second || key == first+second || key == second+first)
}

// addsPurpose reports whether a chassis is the short name with more words, unlike the other design "Burke II Superheavy Tank".
func addsPurpose(chassis, short string) bool {
	rest, longer := strings.CutPrefix(strings.ToLower(chassis), strings.ToLower(short)+" ")
	next, _, _ := strings.Cut(rest, " ")
	return longer && strings.Trim(next, "ivxc()") != "" && !strings.HasPrefix(next, "mk")
}
