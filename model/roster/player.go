// Package roster describes the people in an event.
package roster

import (
	"fmt"
	"strings"
)

// ID identifies a player for good. It is neither their name nor their number,
// as both can change. Zero means nobody.
type ID int

// Number is the number on a player's folder. Zero means none yet.
type Number int

// String gives the number as it stands on paper: "07".
func (n Number) String() string { return fmt.Sprintf("%02d", int(n)) }

// Person is what a registration list says about somebody.
type Person struct {
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name"`
	Nickname  string `json:"nickname,omitempty"`
	Club      string `json:"club,omitempty"`
	City      string `json:"city,omitempty"`
	// Email is never printed; it tells two people of one name apart.
	Email string `json:"email,omitempty"`
	// T3Number and Faction are kept for the T3 result file.
	T3Number string `json:"t3_number,omitempty"`
	Faction  string `json:"faction,omitempty"`
}

// Name is "First Last", or the nickname of somebody who gave no name.
func (p Person) Name() string {
	if name := strings.TrimSpace(p.FirstName + " " + p.LastName); name != "" {
		return name
	}
	return p.Nickname
}

// Player is a person's part in an event.
type Player struct {
	Person
	ID        ID     `json:"id"`
	Number    Number `json:"number,omitempty"`
	CheckedIn bool   `json:"checked_in,omitempty"`
	// FixedTable keeps the player at one table all day. Zero means any table.
	FixedTable int `json:"fixed_table,omitempty"`
	// StandIn plays in place of a bye and is not ranked.
	StandIn bool `json:"stand_in,omitempty"`
	// JoinsAt is the first bout of a latecomer, substitute or stand-in, else zero.
	JoinsAt int       `json:"joins_at,omitempty"`
	Left    Departure `json:"left,omitzero"`
	Account Account   `json:"account,omitzero"`
}

// Label names a player in a sentence: "07 Jan Möllenkrüger".
func (p Player) Label() string {
	if p.Number == 0 {
		return p.Name()
	}
	return p.Number.String() + " " + p.Name()
}

// NameAmong is the player's name, or their Label if another of the players has that name too.
func (p Player) NameAmong(players []Player) string {
	for i := range players {
		if other := &players[i]; other.ID != p.ID && strings.EqualFold(other.LastName, p.LastName) && strings.EqualFold(other.Name(), p.Name()) {
			return p.Label()
		}
	}
	return p.Name()
}

// HasLeft reports whether the player is out of the event, for whatever cause.
func (p Player) HasLeft() bool { return p.Left.Cause != "" }

// Attends reports whether the player is there to play a preliminary bout.
func (p Player) Attends(bout int) bool {
	return p.Number != 0 && bout >= p.JoinsAt && (!p.HasLeft() || bout < p.Left.FromBout)
}

// Departure says why and when a player left the preliminary round.
type Departure struct {
	Cause Cause `json:"cause"`
	// FromBout is the first bout that the player no longer plays.
	FromBout int    `json:"from_bout"`
	Reason   string `json:"reason,omitempty"`
	// AfterClosing leaves the player's place in the standings as it was announced.
	AfterClosing bool `json:"after_closing,omitempty"`
}

// Cause is why a player left.
type Cause string

// The ways to leave.
const (
	NoShow    Cause = "no-show"
	Withdrawn Cause = "withdrawn"
	Excluded  Cause = "excluded"
	Replaced  Cause = "replaced"
)
