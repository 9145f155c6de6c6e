package knockout

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// Format is the part of an event's settings that shapes the main round.
type Format struct {
	First Round
	// Cut, if it is set, leaves the places of higher seeds empty even before the qualifiers are known.
	Cut            int
	ThirdPlaceBout bool
	CarryLineUps   bool
	WipedOutLoses  bool
	// Pack, unless it is empty, decides the bouts by its outcome rule in place of the verdict table.
	Pack rules.Pack
}

// Bracket is the main round as it stands.
type Bracket struct {
	Format
	// Qualifiers is empty, and every corner pending, until the preliminary round is closed.
	Qualifiers []Qualifier
	// Bouts runs round by round, each from the top down; the bout for third place follows the final.
	Bouts []Bout

	facts Facts
}

// Derive works out who meets whom, and every verdict. The qualifiers come in the order of their seeds.
func Derive(format Format, qualifiers []Qualifier, facts Facts) *Bracket {
	b := &Bracket{Format: format, Qualifiers: qualifiers, facts: facts}
	for _, round := range b.Rounds() {
		count := int(round) / 2
		if round == Final && format.ThirdPlaceBout && format.First > Final {
			count++
		}
		plan := b.Plan(round)
		pool := plan.Units()
		bouts := make([]Bout, count)
		for i := range bouts {
			bouts[i] = b.bout(BoutID{round, i}, pool, plan.Specs)
		}
		seat(bouts)
		b.Bouts = append(b.Bouts, bouts...)
	}
	return b
}

// Rounds lists the rounds, the first one first.
func (b *Bracket) Rounds() []Round { return b.First.Onward() }

// Bout finds a bout.
func (b *Bracket) Bout(id BoutID) (Bout, bool) {
	return xslices.Find(b.Bouts, func(bout Bout) bool { return bout.ID == id })
}

// BoutsOf lists a round's bouts from the top down.
func (b *Bracket) BoutsOf(round Round) []Bout {
	return xslices.Filter(b.Bouts, func(bout Bout) bool { return bout.ID.Round == round })
}

// Corner finds a player's place in a round.
func (b *Bracket) Corner(round Round, player roster.ID) (Corner, bool) {
	for _, bout := range b.BoutsOf(round) {
		if i := slices.IndexFunc(bout.Corners[:], func(c Corner) bool { return c.ID == player }); i >= 0 && player != 0 {
			return bout.Corners[i], true
		}
	}
	return Corner{}, false
}

// Current is the first round with an open bout, or the final once all is over.
func (b *Bracket) Current() Round {
	if open, ok := xslices.Find(b.Bouts, Bout.Open); ok {
		return open.ID.Round
	}
	return Final
}

// Progress counts the bouts that are decided, and all that there are. Byes are left out.
func (b *Bracket) Progress() (decided, all int) {
	atTables := xslices.Filter(b.Bouts, func(bout Bout) bool { return bout.Table != 0 })
	return len(atTables) - xslices.Count(atTables, Bout.Open), len(atTables)
}

// Finished reports whether every bout is decided.
func (b *Bracket) Finished() bool { return !slices.ContainsFunc(b.Bouts, Bout.Open) }

// Champion is the winner of the final. There is none if both finalists are out.
func (b *Bracket) Champion() (Qualifier, bool) {
	final, _ := b.Bout(TheFinal)
	return final.Winner(), final.Winner().ID != 0
}

func (b *Bracket) bout(id BoutID, pool Force, specs Specs) Bout {
	bout := Bout{ID: id, format: &b.Format}
	for i, side := range Sides() {
		if bout.Corners[i] = b.place(id, side); bout.Corners[i].ID != 0 {
			b.equip(&bout.Corners[i], pool, specs)
		}
	}
	bout.Result, bout.HasResult = xslices.Find(b.facts.Results, bout.accepts)
	played := bout.HasResult && bout.Judge(bout.Result).Decided()
	for i, corner := range bout.Corners {
		exit, out := xslices.Find(b.facts.Exits, func(x Exit) bool { return x.Player == corner.ID && x.Round >= id.Round })
		if !out && !played && corner.Gone != "" && !b.playedAfter(id.Round, corner.ID) {
			exit = Exit{Round: id.Round, Player: corner.ID, Ground: corner.Gone}
		}
		bout.Corners[i].Exit = exit
	}
	bout.Verdict = bout.Judge(bout.Result)
	return bout
}

func (b *Bracket) playedAfter(round Round, player roster.ID) bool {
	return slices.ContainsFunc(b.facts.Results, func(r Result) bool {
		return r.Bout.Round < round && slices.Contains(r.Players[:], player)
	})
}

// place fills a corner from the seeds, or from the round before.
func (b *Bracket) place(id BoutID, side Side) Corner {
	corner := Corner{Bout: id, Side: side}
	if id.Round == b.First {
		seed := id.Round.seedOrder()[corner.Slot()-1]
		corner.Label, corner.Pending = message.New("knockout.place.seed", "Seed", seed), len(b.Qualifiers) == 0 && (b.Cut == 0 || seed <= b.Cut)
		if seed <= len(b.Qualifiers) {
			corner.Qualifier = b.Qualifiers[seed-1]
		}
		corner.Seed = seed
		return corner
	}
	feeder, _ := b.Bout(id.Feeder(side))
	corner.Pending, corner.Qualifier = !feeder.Verdict.Decided(), feeder.Winner()
	switch {
	case id == ThirdPlace:
		corner.Label, corner.Qualifier = message.New("knockout.place.loser", "Bout", feeder.ID), feeder.Loser()
	case feeder.ID.Round == b.First:
		corner.Label = message.New("knockout.place.winner-of-seeds", "A", feeder.Corners[0].Seed, "B", feeder.Corners[1].Seed)
	default:
		corner.Label = message.New("knockout.place.winner", "Bout", feeder.ID)
	}
	return corner
}

// equip gives a player their log and the force that it names.
func (b *Bracket) equip(c *Corner, pool Force, specs Specs) {
	round := c.Bout.Round
	c.Log, _ = xslices.Find(b.facts.Logs, func(l Log) bool { return l.Round == round && l.Player == c.ID })
	if b.CarryLineUps && !c.Log.Typed {
		if earlier, ok := xslices.Find(b.facts.Logs, func(l Log) bool { return l.Round > round && l.Player == c.ID && l.Typed }); ok {
			c.Carried, c.Log.Typed, c.Log.LineUp = true, true, earlier.LineUp
		}
	}
	if c.Log.Typed {
		c.Force, c.Breaches = specs.Check(pool, c.Log.LineUp)
	}
	if signal, given := b.Signal(round); given && c.Log.HandedIn.After(signal.Deadline) {
		c.Late = c.Log.HandedIn.Sub(signal.Deadline)
	}
}

// seat gives a round's bouts their tables from the top down, except that a player with a fixed table keeps it.
func seat(bouts []Bout) {
	for i := range bouts {
		bouts[i].Table = i + 1
	}
	kept := map[int]bool{}
	for i := range bouts {
		for _, corner := range bouts[i].Corners {
			if corner.FixedTable == 0 || kept[corner.FixedTable] {
				continue
			}
			if holder := slices.IndexFunc(bouts, func(b Bout) bool { return b.Table == corner.FixedTable }); holder >= 0 {
				bouts[holder].Table = bouts[i].Table
			}
			bouts[i].Table, kept[corner.FixedTable] = corner.FixedTable, true
			break
		}
	}
	for i, bout := range bouts {
		if bout.Corners[0].Empty() || bout.Corners[1].Empty() {
			bouts[i].Table = 0
		}
	}
}

// CheckFormat refuses a change of settings that the bouts played so far have locked.
func (b *Bracket) CheckFormat(next Format) error {
	played := func(id BoutID) bool {
		bout, _ := b.Bout(id)
		return bout.HasResult
	}
	switch {
	case next.ThirdPlaceBout != b.ThirdPlaceBout && played(TheFinal):
		return message.New("knockout.locked.third-place")
	case !next.ThirdPlaceBout && played(ThirdPlace):
		return message.New("knockout.locked.third-place-played")
	case next.WipedOutLoses != b.WipedOutLoses && len(b.facts.Results) > 0:
		return message.New("knockout.locked.wiped-out")
	case next.CarryLineUps != b.CarryLineUps && b.laterForcesAreFixed():
		return message.New("knockout.locked.carry")
	}
	return nil
}

// laterForcesAreFixed reports whether a line-up has been typed for, or has fought in, a round after the first.
func (b *Bracket) laterForcesAreFixed() bool {
	return slices.ContainsFunc(b.facts.Logs, func(l Log) bool { return l.Typed && l.Round < b.First }) ||
		slices.ContainsFunc(b.facts.Results, func(r Result) bool { return r.Report.HasFates() && r.Bout.Round < b.First })
}
