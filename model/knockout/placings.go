package knockout

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
)

// Placing is how far a qualifier came.
type Placing struct {
	Qualifier
	// Place is 0 while the player is still in, or bouts of their last round are open.
	Place int
	// Last is the last bout that they reached.
	Last Bout
	// Out is set for a player who was excluded or absent.
	Out Ground
}

// Won reports whether the player won their last bout: the final, or the bout for third place.
func (p Placing) Won() bool { return p.Last.Winner().ID == p.ID }

// Message says how the player's main round ended.
func (p Placing) Message() message.Message {
	switch {
	case p.Out != "":
		return message.New("knockout.placing.out", "Bout", p.Last.ID, "Out", p.Out.Outcome())
	case !p.Last.Verdict.Decided():
		return message.New("knockout.placing.playing", "Bout", p.Last.ID)
	case p.Won() && p.Last.ID == TheFinal:
		return message.New("knockout.placing.champion")
	case p.Won():
		return message.New("knockout.placing.won", "Bout", p.Last.ID)
	}
	return message.New("knockout.placing.lost", "Bout", p.Last.ID, "Winner", p.Last.Winner().Name)
}

// round is the one in which the player was knocked out.
func (p Placing) round() Round {
	if p.Last.ID == ThirdPlace {
		return SemiFinal
	}
	return p.Last.ID.Round
}

// rank orders those who went out in one round: a winner first, the excluded last.
func (p Placing) rank() int {
	switch {
	case p.Won() || !p.Last.Verdict.Decided():
		return 0
	case p.Out.Excludes():
		return 2
	}
	return 1
}

// Placings lists every qualifier once, the best first. Those who went out in the same round are placed by seed.
func (b *Bracket) Placings() []Placing {
	placings := make([]Placing, len(b.Qualifiers))
	for i, q := range b.Qualifiers {
		exit, _ := b.ExitOf(q.ID)
		p := Placing{Qualifier: q}
		for _, bout := range b.Bouts {
			side := slices.IndexFunc(bout.Corners[:], func(c Corner) bool { return c.ID == q.ID })
			if side < 0 {
				continue
			}
			p.Last, p.Out = bout, cmp.Or(exit.Ground, bout.Corners[side].Exit.Ground)
			if bout.Corners[side].Out() {
				break // the bout for third place still lists a semi-finalist who is out
			}
		}
		if p.Out == "" && q.Gone.Excludes() && !p.Won() {
			p.Out = q.Gone
		}
		placings[i] = p
	}
	slices.SortFunc(placings, func(x, y Placing) int {
		return cmp.Or(cmp.Compare(x.round(), y.round()), cmp.Compare(x.rank(), y.rank()), cmp.Compare(x.Seed, y.Seed))
	})
	for i, p := range placings {
		if b.placesAreSettled(p.round()) {
			placings[i].Place = i + 1
		}
	}
	return placings
}

func (b *Bracket) placesAreSettled(round Round) bool {
	return !slices.ContainsFunc(b.Bouts, func(bout Bout) bool {
		counts := bout.ID.Round >= round
		if bout.ID == ThirdPlace {
			counts = round == SemiFinal
		}
		return counts && !bout.Verdict.Decided()
	})
}
