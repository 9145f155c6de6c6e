package rules

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// A Key is one step of a ranking, with its comparison and its reason.
type Key interface {
	// Values rates the players who are still level. More is better.
	Values(level []*Record) []Fraction
	// Explain says why one player stands below another: "5 kills against 6".
	Explain(own, above Rating) message.Message
	// Shared words what two players with the same value have in common, if that is worth saying: "6 kills".
	Shared(own, above Rating) message.Message
}

// Rating is a player's record with its value under one key.
type Rating struct {
	*Record
	Value Fraction
}

// KeyKind is a way to compare players. Its words are "ranking.key.KIND" and "ranking.key.KIND.rule".
type KeyKind string

// The kinds of key.
const (
	ByPoints     KeyKind = "points"
	ByWins       KeyKind = "wins"
	BySum        KeyKind = "sum"
	ByDifference KeyKind = "difference"
	ByRatio      KeyKind = "ratio"
	BySchedule   KeyKind = "strength-of-schedule"
	ByHeadToHead KeyKind = "head-to-head"
	ByAward      KeyKind = "award"
	ByLot        KeyKind = "lot"
	// BySwordFight has no Key, as the fights are held once the other keys are done.
	BySwordFight KeyKind = "sword-fight"
)

// offer is a key that a pack can rank by.
type offer struct {
	id KeyID
	// subject names the score or award that the key is about.
	subject message.Source
	key     Key
}

// offers lists every key that is possible with the pack's scores and awards.
func (p Pack) offers() []offer {
	offers := []offer{
		{id: ByPoints.Key(), key: countKey{func(r *Record) int { return r.Points }, counted("reason.points")}},
		{id: ByWins.Key(), key: countKey{func(r *Record) int { return r.Wins }, counted("reason.wins")}},
		{id: ByHeadToHead.Key(), key: headToHeadKey{}},
		{id: BySchedule.Key(), key: scheduleKey{}},
	}
	for _, made := range p.Made() {
		id := made.Score.ID
		offers = append(offers, offer{BySum.Of(id), made, sumKey{made}}, offer{ByDifference.Of(id), made, differenceKey{made}}, offer{ByRatio.Of(id), made, ratioKey{made}})
	}
	for i, award := range p.Awards {
		marks := func(n int) message.Message { return message.New("reason.award", "Count", n, "Award", award) }
		offers = append(offers, offer{ByAward.Of(ScoreID(award.ID)), award, countKey{func(r *Record) int { return r.Marks[i] }, marks}})
	}
	return append(offers, offer{id: ByLot.Key(), key: lotKey{}}, offer{id: BySwordFight.Key()})
}

func against(own message.Message, above any) message.Message {
	return message.New("reason.against", "Own", own, "Above", above)
}

func counted(key string) func(int) message.Message {
	return func(n int) message.Message { return message.New(key, "Count", n) }
}

func wholeValues(level []*Record, count func(*Record) int) []Fraction {
	return xslices.Map(level, func(r *Record) Fraction { return whole(count(r)) })
}

// countKey is something that is simply counted: points, wins, or the marks of an award.
type countKey struct {
	count func(*Record) int
	words func(int) message.Message
}

func (k countKey) Values(level []*Record) []Fraction { return wholeValues(level, k.count) }

func (k countKey) Explain(own, above Rating) message.Message {
	return against(k.Shared(own, own), k.count(above.Record))
}

func (k countKey) Shared(own, _ Rating) message.Message { return k.words(k.count(own.Record)) }

// sumKey is how much of a score was made.
type sumKey struct{ made Column }

func (k sumKey) Values(level []*Record) []Fraction {
	return wholeValues(level, func(r *Record) int { return r.Tally.Get(k.made) })
}

func (k sumKey) Explain(own, above Rating) message.Message {
	return against(k.made.Amount(own.Tally.Get(k.made)), above.Tally.Get(k.made))
}

func (k sumKey) Shared(own, above Rating) message.Message {
	// "No kills" shows why it does not matter that the two conceded different amounts.
	if own.Tally.Get(k.made) == 0 && own.Tally.Lead(k.made) != above.Tally.Lead(k.made) {
		return k.made.words("none")
	}
	return k.made.Amount(own.Tally.Get(k.made))
}

// differenceKey is made less conceded.
type differenceKey struct{ made Column }

func (k differenceKey) Values(level []*Record) []Fraction {
	return wholeValues(level, func(r *Record) int { return r.Tally.Lead(k.made) })
}

func (k differenceKey) Explain(own, above Rating) message.Message {
	return against(k.Shared(own, own), signed(above.Tally.Lead(k.made)))
}

func (k differenceKey) Shared(own, _ Rating) message.Message {
	return message.New("reason.difference", "Score", k.made, "Value", signed(own.Tally.Lead(k.made)))
}

func signed(n int) message.Message {
	return message.New("reason.signed", "Sign", [...]string{"−", "±", "+"}[1+cmp.Compare(n, 0)], "Value", max(n, -n))
}

// ratioKey is made over conceded, so that 5:0 beats 5:1 and 0:0 is level with 0:3.
type ratioKey struct{ made Column }

func (k ratioKey) Values(level []*Record) []Fraction {
	return xslices.Map(level, func(r *Record) Fraction {
		if r.Tally.Get(k.made) == 0 {
			return whole(0)
		}
		return Fraction{int64(r.Tally.Get(k.made)), int64(k.conceded(r))}
	})
}

func (k ratioKey) conceded(r *Record) int { return r.Tally.Get(k.made.Opposite()) }

// sameMade always holds in the championship, which compares kills first. The reason then names only the losses.
func (k ratioKey) sameMade(own, above Rating) bool {
	return k.made.Score.Label.IsZero() && own.Tally.Get(k.made) == above.Tally.Get(k.made)
}

func (k ratioKey) ratio(r Rating) message.Message {
	return message.New("reason.ratio", "Score", k.made, "Pair", r.Tally.Pair(k.made))
}

func (k ratioKey) Explain(own, above Rating) message.Message {
	if k.sameMade(own, above) {
		return against(k.made.words("conceded", "Count", k.conceded(own.Record)), k.conceded(above.Record))
	}
	return against(k.ratio(own), above.Tally.Pair(k.made))
}

func (k ratioKey) Shared(own, above Rating) message.Message {
	switch {
	case !k.sameMade(own, above):
		return k.ratio(own)
	case k.conceded(own.Record) != k.conceded(above.Record):
		return message.Message{}
	}
	return k.made.Opposite().Amount(k.conceded(own.Record))
}

// scheduleKey is the strength of schedule.
type scheduleKey struct{}

func (scheduleKey) Values(level []*Record) []Fraction { return xslices.Map(level, (*Record).Schedule) }

func (scheduleKey) Explain(own, above Rating) message.Message {
	const mostPlaces = 9
	places := 2
	for places < mostPlaces && own.Value.rounded(places) == above.Value.rounded(places) {
		places++
	}
	return message.New("reason.schedule", "Own", own.Value.Decimal(places), "Above", above.Value.Decimal(places))
}

func (scheduleKey) Shared(own, _ Rating) message.Message {
	return message.New("reason.schedule_level", "Value", own.Schedule())
}

// headToHeadKey is the bout points won among the level players, if each of them has met each other one.
type headToHeadKey struct{}

func (headToHeadKey) Values(level []*Record) []Fraction {
	among := make(map[*Record]bool, len(level))
	for _, r := range level {
		among[r] = true
	}
	values := make([]Fraction, len(level))
	for i, r := range level {
		met, points := map[*Record]bool{}, 0
		for _, m := range r.Meetings {
			if among[m.Opponent] {
				met[m.Opponent], points = true, points+m.Points
			}
		}
		if values[i] = whole(points); len(met) < len(level)-1 {
			return slices.Repeat([]Fraction{whole(0)}, len(level))
		}
	}
	return values
}

func (headToHeadKey) Explain(own, above Rating) message.Message {
	return message.New("reason.head_to_head", "Count", own.Value.Num, "Above", above.Value.Num)
}

func (headToHeadKey) Shared(_, _ Rating) message.Message { return message.Message{} }

// lotKey lets the lower lot go first.
type lotKey struct{}

func (lotKey) Values(level []*Record) []Fraction {
	return wholeValues(level, func(r *Record) int { return -r.Lot })
}

func (lotKey) Explain(own, above Rating) message.Message {
	return message.New("reason.lot", "Own", own.Lot, "Above", above.Lot)
}

func (lotKey) Shared(_, _ Rating) message.Message { return message.Message{} }
