package swordfight

import "boutdesk/model/message"

// effect is one consequence of a roll.
type effect struct {
	kind        effectKind
	side        Side
	count, hits int
}

// effectKind is also the end of the translation's key.
type effectKind string

const (
	missed          effectKind = "missed"
	parried         effectKind = "parried"
	wounded         effectKind = "wounded"
	stayedConscious effectKind = "stayed-conscious"
	passedOut       effectKind = "passed-out"
	bothOut         effectKind = "both-out"
	woke            effectKind = "woke"
	stayedOut       effectKind = "stayed-out"
	bothWoke        effectKind = "both-woke"
	died            effectKind = "died"
	bothDied        effectKind = "both-died"
	bothCameDead    effectKind = "both-came-dead"
	won             effectKind = "won"
)

// Transcript tells the fight so far, one sentence for each roll and each consequence.
func (f Fight) Transcript(nameA, nameB string) []message.Message {
	names := [2]string{nameA, nameB}
	var lines []message.Message
	describe := func(effects []effect) {
		for _, h := range effects {
			lines = append(lines, message.New("swordfight.happened."+string(h.kind),
				"Name", names[h.side], "Count", h.count, "Hits", h.hits))
		}
	}
	for side, hits := range f.start {
		if hits > 0 {
			lines = append(lines, message.New("swordfight.starts-hurt", "Name", names[side], "Count", hits))
		}
	}
	describe(f.before)
	for _, s := range f.steps {
		lines = append(lines, s.sentence(names[s.call.Side]))
		if s.spender != nil {
			lines = append(lines, message.New("swordfight.spent-edge", "Name", names[*s.spender]))
		}
		describe(s.effects)
	}
	return lines
}

func (s step) sentence(name string) message.Message {
	if isSetAside(s.roll) {
		return message.New("swordfight.set-aside", "Name", name, "First", -s.roll[0], "Second", -s.roll[1])
	}
	return message.New("swordfight.rolled."+string(s.call.Purpose), "Name", name,
		"First", s.roll[0], "Second", s.roll[1], "Total", total(s.roll), "Target", s.call.Target)
}

// Sentence asks the pilot of this name for the roll.
func (c Call) Sentence(name string) message.Message {
	return message.New("swordfight.call."+string(c.Purpose), "Name", name, "Hit", c.Hit, "Target", c.Target)
}
