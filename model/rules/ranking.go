package rules

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
)

// Placing is where a ranking put one record.
type Placing struct {
	*Record
	// Index is the record's place in the list that was ranked.
	Index int
	// Level is set if no key parts it from the placing above.
	Level bool

	keys []Key
	// decider is the key that does part them.
	decider int
	// values holds its value under each key that was needed.
	values []Fraction
}

// Rank orders records, the best first. Level ones keep their order.
func (p Pack) Rank(records []*Record) []Placing {
	keys := p.keys()
	placings := make([]Placing, len(records))
	for i, record := range records {
		placings[i] = Placing{Record: record, Index: i, keys: keys}
	}
	rank(placings, keys, 0)
	return placings
}

// rank orders placings that are level on the keys before keys[k].
func rank(level []Placing, keys []Key, k int) {
	if len(level) < 2 || k == len(keys) {
		for i := range level {
			level[i].Level, level[i].decider = i > 0, len(keys)
		}
		return
	}
	records := make([]*Record, len(level))
	for i := range level {
		records[i] = level[i].Record
	}
	for i, value := range keys[k].Values(records) {
		level[i].values = append(level[i].values, value)
	}
	slices.SortFunc(level, func(a, b Placing) int { return cmp.Or(b.values[k].Compare(a.values[k]), a.Index-b.Index) })
	for start, end := 0, 1; end <= len(level); end++ {
		if end == len(level) || level[end].values[k].Compare(level[start].values[k]) != 0 {
			rank(level[start:end], keys, k+1)
			level[start].decider, start = k, end
		}
	}
}

// InPlaceOf returns p as it reads when it takes the place of another with which it is level.
func (p Placing) InPlaceOf(other Placing) Placing {
	p.Level, p.decider = other.Level, other.decider
	return p
}

func (p Placing) rating(k int) Rating {
	if k < len(p.values) {
		return Rating{p.Record, p.values[k]}
	}
	return Rating{Record: p.Record}
}

// Leads words the figures of whoever comes first: "leads with 8 points and 7 kills".
func (p Placing) Leads() message.Message {
	switch figures := p.shared(p, len(p.keys)); {
	case p.Points == 0 && p.Tally == Tally{} || len(figures) == 0:
		return message.New("reason.no_points")
	case len(figures) == 1:
		return message.New("reason.leads_by_one", "First", figures[0])
	default:
		return message.New("reason.leads", "First", figures[0], "Second", figures[1])
	}
}

// Below says why p stands below the placing above: "level on 6 points; 5 kills against 6".
func (p Placing) Below(above Placing) message.Message {
	k := p.decider
	difference := p.keys[k].Explain(p.rating(k), above.rating(k))
	if shared := p.shared(above, k); len(shared) > 0 {
		return message.New("reason.but", "Level", levelOn(shared), "Difference", difference)
	}
	return difference
}

// LevelWith words what two level placings share: "level on 6 points, 6 kills and 3 losses".
func (p Placing) LevelWith(above Placing) message.Message {
	return levelOn(p.shared(above, len(p.keys)))
}

// shared lists what the first few keys have to say about two placings that are level on them.
func (p Placing) shared(above Placing, keys int) (figures []message.Message) {
	for k, key := range p.keys[:keys] {
		if words := key.Shared(p.rating(k), above.rating(k)); !words.IsZero() {
			figures = append(figures, words)
		}
	}
	return figures
}

func levelOn(figures []message.Message) message.Message {
	switch last := len(figures) - 1; last {
	case -1:
		return message.New("reason.level")
	case 0:
		return message.New("reason.level_on_one", "Last", figures[last])
	default:
		return message.New("reason.level_on", "Others", figures[:last], "Last", figures[last])
	}
}
