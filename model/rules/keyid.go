package rules

import (
	"slices"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Ranking is the order in which players are compared.
type Ranking struct {
	Keys []KeyID `json:"keys" toml:"keys"`
}

// KeyID names a key in a pack: "wins", or with its subject "sum:vp".
type KeyID string

// Key names the key of a kind that needs no subject.
func (k KeyKind) Key() KeyID { return KeyID(k) }

// Of names the key of this kind for a score or an award.
func (k KeyKind) Of(subject ScoreID) KeyID { return KeyID(string(k) + ":" + string(subject)) }

// Kind is the key's way to compare.
func (id KeyID) Kind() KeyKind {
	kind, _, _ := strings.Cut(string(id), ":")
	return KeyKind(kind)
}

// IsFinal reports whether the key parts any two players, so that no other can follow it.
func (id KeyID) IsFinal() bool { return id.Kind() == ByLot || id.Kind() == BySwordFight }

// RanksBy reports whether a kind of key is part of the ranking.
func (p Pack) RanksBy(kind KeyKind) bool {
	return slices.ContainsFunc(p.Ranking.Keys, func(id KeyID) bool { return id.Kind() == kind })
}

// PossibleKeys lists every key that the pack could rank by.
func (p Pack) PossibleKeys() []KeyID {
	return xslices.Map(p.offers(), func(o offer) KeyID { return o.id })
}

// KeyName names a key: "difference in Victory points".
func (p Pack) KeyName(id KeyID) message.Message { return p.keyWords(id, "") }

// KeyRule says in a sentence what a key compares.
func (p Pack) KeyRule(id KeyID) message.Message { return p.keyWords(id, ".rule") }

func (p Pack) keyWords(id KeyID, form string) message.Message {
	o, _ := xslices.Find(p.offers(), func(o offer) bool { return o.id == id })
	words := message.New("ranking.key." + string(id.Kind()) + form)
	if o.subject != nil {
		return words.With("Subject", o.subject)
	}
	return words
}

func (p Pack) keys() (keys []Key) {
	offers := p.offers()
	for _, id := range p.Ranking.Keys {
		if o, _ := xslices.Find(offers, func(o offer) bool { return o.id == id }); o.key != nil {
			keys = append(keys, o.key)
		}
	}
	return keys
}
