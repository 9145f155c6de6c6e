package knockout

import (
	"reflect"
	"slices"

	"boutdesk/model/message"
)

// ValidFacts returns the facts without those that a correction has left behind:
// results of pairings that no longer exist, and logs of players who no longer reach that round.
// An exclusion stays, as it holds for the rest of the tournament.
func (b *Bracket) ValidFacts() Facts {
	facts := b.draft()
	facts.Results = slices.DeleteFunc(facts.Results, func(r Result) bool {
		bout, ok := b.Bout(r.Bout)
		return !ok || !bout.accepts(r)
	})
	facts.Logs = slices.DeleteFunc(facts.Logs, func(l Log) bool {
		_, there := b.Corner(l.Round, l.Player)
		return !there
	})
	facts.Signals = slices.DeleteFunc(facts.Signals, func(s Signal) bool { return s.Round > b.First })
	return facts
}

// Consequences is what a change does to the rest of the main round.
type Consequences struct {
	Lines []message.Message
	// Serious says that the change discards or overturns something, so that the desk must see it first.
	Serious bool
}

func (c *Consequences) add(serious bool, line message.Message) {
	c.Lines = append(c.Lines, line)
	c.Serious = c.Serious || serious
}

// Compare lists what becomes different from one bracket to the other.
// The bout that the desk is editing, if any, is not listed, as that change is intended.
func Compare(before, after *Bracket, edited BoutID) Consequences {
	var c Consequences
	for _, old := range before.Bouts {
		now, _ := after.Bout(old.ID)
		_, begun := before.Signal(old.ID.Round)
		c.comparePairings(old, now, begun)
		for _, corner := range old.Corners {
			c.compareLogs(corner, after)
		}
		switch {
		case !old.HasResult || old.ID == edited:
		case !now.HasResult:
			c.add(true, message.New("knockout.consequence.result-discarded", "Bout", old.ID, "Verdict", old))
		case now.Verdict.Winner != old.Verdict.Winner:
			c.add(true, message.New("knockout.consequence.verdict", "Bout", old.ID, "Verdict", now))
		}
	}
	return c
}

func (c *Consequences) comparePairings(old, now Bout, begun bool) {
	replaced := func(i int) bool { return old.Corners[i].ID != 0 && now.Corners[i].ID != old.Corners[i].ID }
	if side := only(replaced(0), replaced(1)); side != Nobody {
		c.add(begun, message.New("knockout.consequence.replaced", "Bout", old.ID, "Old", old.Corner(side), "New", now.Corner(side)))
	} else if replaced(0) {
		c.add(begun, message.New("knockout.consequence.paired", "Bout", old.ID, "A", now.Corner(A), "B", now.Corner(B)))
	}
}

func (c *Consequences) compareLogs(old Corner, after *Bracket) {
	now, there := after.Corner(old.Bout.Round, old.ID)
	switch {
	case !there && old.Log.IsIn() && !old.Carried:
		c.add(true, message.New("knockout.consequence.log-discarded", "Bout", old.Bout, "Player", old.Name))
	case there && old.Legal() && len(now.Breaches) > 0 && reflect.DeepEqual(old.Log, now.Log):
		c.add(!old.Carried, message.New("knockout.consequence.illegal", "Bout", old.Bout, "Player", old.Name, "Breaches", now.Breaches))
	}
}
