package force

import (
	"cmp"

	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// MaxUnits is the most units in one force: a folder's sheets are numbered with two digits.
const MaxUnits = 90

// List is a player's force as it was handed in and corrected. The JSON names are the event file's.
type List struct {
	Members []Member `json:"members,omitempty"`
	// Open are the lines that name no single unit yet.
	Open []OpenLine `json:"open,omitempty"`
	// StatedBV is the total that the player gave, or 0.
	StatedBV int `json:"stated_bv,omitempty"`
	// Notes say what was passed over when the list was read.
	Notes []message.Message `json:"notes,omitempty"`
	// Ticked has the ids of the rules that the desk has checked by hand.
	Ticked []string `json:"ticked,omitempty"`
	// Ruling is the desk's reason for accepting the force although it is not legal.
	Ruling string `json:"ruling,omitempty"`
}

// Member is a unit of a force.
type Member struct {
	unit.Entry
	Listing
	// BVAccepted is set once the desk has accepted a computed BV that is in doubt.
	BVAccepted bool `json:"bv_accepted,omitempty"`
}

// Listing is what a list says of a unit besides its name and crew.
type Listing struct {
	// Network is the same number, from 1, for units whose C3 computers are linked.
	Network int `json:"network,omitempty"`
	// StatedBVs are the figures that the player gave as its BV.
	StatedBVs []int `json:"stated_bvs,omitempty"`
	// SkillsAssumed is set if the list does not give both skills.
	SkillsAssumed bool `json:"skills_assumed,omitempty"`
	// Notes say how its line was read.
	Notes []message.Message `json:"notes,omitempty"`
}

// OpenLine is a line that fits several units or none, with all that it says of the unit.
type OpenLine struct {
	Text string `json:"text"`
	// Name is the part of the text that should name the unit.
	Name  string          `json:"name,omitempty"`
	Why   message.Message `json:"why"`
	Count int             `json:"count"`
	Crew  unit.Crew       `json:"crew"`
	Listing
	Loads []design.Load `json:"loads,omitempty"`
}

// IsEmpty reports whether the list has neither a unit nor a line that may be one.
func (l List) IsEmpty() bool { return len(l.Members)+len(l.Open) == 0 }

// Size counts the units, with those of the open lines.
func (l List) Size() int {
	return len(l.Members) + xslices.Sum(l.Open, func(line OpenLine) int { return line.Count })
}

// Check refuses a list that is too long, or has a crew that the rules do not know.
func (l List) Check() (err error) {
	if l.Size() > MaxUnits {
		return message.New("forces.too-many", "Max", MaxUnits)
	}
	for _, m := range l.Members {
		err = cmp.Or(err, m.Crew.Check())
	}
	for _, line := range l.Open {
		err = cmp.Or(err, line.Crew.Check())
	}
	return err
}
