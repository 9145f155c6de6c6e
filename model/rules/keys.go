package rules

import (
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

// KeyID names a key in a pack.
type KeyID struct {
	Kind KeyKind
	// Of is the score that the key is about, if its kind needs one.
	Of ScoreID
}

// KeyKind is a way to compare players.
type KeyKind string

// The kinds of key.
const (
	ByPoints KeyKind = "points"
	BySum    KeyKind = "sum"
	ByRatio  KeyKind = "ratio"
)

var keyKinds = map[KeyKind]func(p Pack, of ScoreID) Key{
	ByPoints: func(Pack, ScoreID) Key { return pointsKey{} },
	BySum:    func(p Pack, of ScoreID) Key { return sumKey{p.column(of)} },
	ByRatio:  func(p Pack, of ScoreID) Key { return ratioKey{p.column(of)} },
}

func (p Pack) keys() []Key {
	return xslices.Map(p.Ranking, func(id KeyID) Key { return keyKinds[id.Kind](p, id.Of) })
}

func against(own message.Message, above int) message.Message {
	return message.New("reason.against", "Own", own, "Above", above)
}

type pointsKey struct{}

func (pointsKey) Values(level []*Record) []Fraction {
	return xslices.Map(level, func(r *Record) Fraction { return whole(r.Points) })
}

func (k pointsKey) Explain(own, above Rating) message.Message {
	return against(k.Shared(own, own), above.Points)
}

func (pointsKey) Shared(own, _ Rating) message.Message {
	return message.New("reason.points", "Count", own.Points)
}

// sumKey is how much of a score was made.
type sumKey struct{ made Column }

func (k sumKey) Values(level []*Record) []Fraction {
	return xslices.Map(level, func(r *Record) Fraction { return whole(r.Tally.Get(k.made)) })
}

func (k sumKey) Explain(own, above Rating) message.Message {
	return against(k.made.Amount(own.Tally.Get(k.made)), above.Tally.Get(k.made))
}

func (k sumKey) Shared(own, above Rating) message.Message {
	// "No kills" shows why it does not matter that the two conceded different amounts.
	if own.Tally.Get(k.made) == 0 && own.Tally.Lead(k.made) != above.Tally.Lead(k.made) {
		return message.New("score." + k.made.Name() + ".none")
	}
	return k.made.Amount(own.Tally.Get(k.made))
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

func (k ratioKey) Explain(own, above Rating) message.Message {
	return against(message.New("score."+k.made.Name()+".conceded", "Count", k.conceded(own.Record)), k.conceded(above.Record))
}

func (k ratioKey) Shared(own, above Rating) message.Message {
	if k.conceded(own.Record) != k.conceded(above.Record) {
		return message.Message{}
	}
	return k.made.Opposite().Amount(k.conceded(own.Record))
}
