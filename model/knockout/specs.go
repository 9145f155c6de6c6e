package knockout

import (
	"slices"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Specs are the specifications for a force. Zero means no limit, but a force has at least one unit.
type Specs struct {
	MaxBV    int `json:"max_bv,omitempty"`
	MaxTons  int `json:"max_tons,omitempty"`
	MinUnits int `json:"min_units,omitempty"`
	MaxUnits int `json:"max_units,omitempty"`
	MinMechs int `json:"min_mechs,omitempty"`
	// MaxVehicles is nil for no limit, as 0 forbids vehicles.
	MaxVehicles *int `json:"max_vehicles,omitempty"`
	// More are further rules of any kind but those checked by hand.
	More []forcerule.Rule `json:"rules,omitempty"`
}

// Measure is something about a force that the specifications can limit.
type Measure string

// The measures, and the two faults of a log that need no limit.
const (
	MostBV       Measure = "most-bv"
	MostTons     Measure = "most-tons"
	FewestUnits  Measure = "fewest-units"
	MostUnits    Measure = "most-units"
	FewestMechs  Measure = "fewest-mechs"
	MostVehicles Measure = "most-vehicles"
	NotInPool    Measure = "not-in-pool"
	PickedTwice  Measure = "picked-twice"
)

// Measures lists what the specifications can limit.
func Measures() []Measure {
	return []Measure{MostBV, MostTons, FewestUnits, MostUnits, FewestMechs, MostVehicles}
}

// Message names a specification: "Most BV".
func (m Measure) Message() message.Message { return message.New("knockout.measure." + string(m)) }

// MaxLimit is the highest figure that a specification can have.
const MaxLimit = 999_999

// Limit is one specification.
type Limit struct {
	Measure Measure
	Value   int
}

// Message words the limit: "at most 6,000 BV".
func (l Limit) Message() message.Message {
	return message.New("knockout.limit."+string(l.Measure), "Count", l.Value)
}

// Rule is the limit as a rule about a force.
func (l Limit) Rule() forcerule.Rule {
	rule := forcerule.Rule{ID: string(l.Measure), Kind: forcerule.Count, Range: forcerule.Range{Max: &l.Value}}
	switch l.Measure {
	case MostBV:
		rule.Kind, rule.Of = forcerule.Sum, forcerule.BV
	case MostTons:
		rule.Kind, rule.Of = forcerule.Sum, forcerule.Tons
	case FewestUnits:
		rule.Range = forcerule.Range{Min: &l.Value}
	case FewestMechs:
		rule.Range, rule.Where.Type = forcerule.Range{Min: &l.Value}, []forcerule.Word{"mech"}
	case MostVehicles:
		rule.Where.Type = []forcerule.Word{"vehicle"}
	default:
	}
	return rule
}

// Limits lists the specifications that are set.
func (s Specs) Limits() []Limit {
	limits := slices.DeleteFunc([]Limit{
		{MostBV, s.MaxBV}, {MostTons, s.MaxTons}, {FewestUnits, s.MinUnits}, {MostUnits, s.MaxUnits}, {FewestMechs, s.MinMechs},
	}, func(l Limit) bool { return l.Value == 0 })
	if s.MaxVehicles != nil {
		limits = append(limits, Limit{MostVehicles, *s.MaxVehicles})
	}
	return limits
}

// With sets one specification.
func (s Specs) With(l Limit) Specs {
	fields := map[Measure]*int{MostBV: &s.MaxBV, MostTons: &s.MaxTons, FewestUnits: &s.MinUnits, MostUnits: &s.MaxUnits, FewestMechs: &s.MinMechs}
	if field, ok := fields[l.Measure]; ok {
		*field = l.Value
	} else if l.Measure == MostVehicles {
		s.MaxVehicles = &l.Value
	}
	return s
}

// Message lists the specifications.
func (s Specs) Message() message.Message {
	limits := message.New("plain", "Text", s.Limits())
	switch {
	case len(s.More) > 0 && len(s.Limits()) > 0:
		return message.New("knockout.limit.and-rules", "Limits", limits, "Rules", forcerule.Sentences(s.More))
	case len(s.More) > 0:
		return forcerule.Sentences(s.More)
	case len(s.Limits()) > 0:
		return limits
	}
	return message.New("knockout.limit.none")
}

// Validate refuses specifications that contradict themselves or that no line-up from the pool meets.
// An empty pool is one that is still to be filled.
func (s Specs) Validate(pool Force) error {
	if slices.ContainsFunc(s.Limits(), func(l Limit) bool { return l.Value < 0 }) {
		return message.New("knockout.error.negative-limit")
	}
	if least := max(s.MinUnits, s.MinMechs); s.MaxUnits > 0 && least > s.MaxUnits {
		return message.New("knockout.error.contradiction", "Least", least, "Most", s.MaxUnits)
	}
	if err := forcerule.CheckComputed(s.More); err != nil {
		return err
	}
	if len(pool) > 0 && (!s.AllowsAny(pool) || s.furtherRulesForbidAll(pool)) {
		return message.New("knockout.error.no-line-up", "Specs", s)
	}
	return nil
}

func (s Specs) furtherRulesForbidAll(pool Force) bool {
	if len(s.More) == 0 {
		return false
	}
	count, _ := s.CountWithFurther(pool)
	return count == 0
}

// Breach is one way in which a line-up fails the specifications.
type Breach struct {
	Measure Measure
	// Value is the force's figure, or the pool number that is at fault.
	Value int
	Limit int
	// Further is set in place of the others for one of the further rules.
	Further *forcerule.Breach
}

// Message names the breach with its figures: "6,003 BV, 3 over the limit".
func (b Breach) Message() message.Message {
	if b.Further != nil {
		return b.Further.Why
	}
	return message.New("knockout.breach."+string(b.Measure), "Count", b.Value, "By", max(b.Value-b.Limit, b.Limit-b.Value))
}

// Breaches is every way in which a line-up fails.
type Breaches []Breach

// Message joins the breaches with semicolons, as each has a comma of its own.
func (b Breaches) Message() message.Message {
	switch len(b) {
	case 0:
		return message.Message{}
	case 1:
		return b[0].Message()
	}
	return message.New("knockout.breach.and", "First", b[0], "Rest", b[1:])
}

// Check finds the force that a line-up names, and every breach in it.
// A unit that is written twice counts once, as it has one record sheet.
func (s Specs) Check(pool Force, lineUp []int) (Force, Breaches) {
	var picked Force
	var breaches Breaches
	for _, number := range lineUp {
		fault := Breach{Measure: PickedTwice, Value: number}
		if number < 1 || number > len(pool) {
			fault.Measure = NotInPool
		} else if !slices.Contains(picked, pool[number-1]) {
			picked = append(picked, pool[number-1])
			continue
		}
		if !slices.Contains(breaches, fault) {
			breaches = append(breaches, fault)
		}
	}
	s.MinUnits = max(s.MinUnits, 1)
	units := xslices.Map(picked, Unit.priced)
	for _, limit := range s.Limits() {
		rule := limit.Rule()
		if figure := rule.Figure(units); !rule.Holds(figure) {
			breaches = append(breaches, Breach{Measure: limit.Measure, Value: figure, Limit: limit.Value})
		}
	}
	for _, further := range (forcerule.Rules{Rules: s.More}).Breaches(forcerule.Roster, units) {
		breaches = append(breaches, Breach{Further: &further})
	}
	return picked, breaches
}
