package rules

import (
	"slices"
	"time"
)

// Settings are an event's format: the championship's with its changes, or else a pack of the event's own.
type Settings struct {
	Pairing      PairingSystem `json:"pairing"`
	Bouts        int           `json:"bouts"`
	MechsPerBout int           `json:"mechs_per_bout"`
	Points       Points        `json:"points"`
	// Walkover is the score for a bye or a win by forfeit.
	Walkover       Walkover `json:"walkover"`
	Minutes        Minutes  `json:"minutes"`
	Cut            int      `json:"cut"`
	ThirdPlaceBout bool     `json:"third_place_bout,omitempty"`
	CarryLineUps   bool     `json:"carry_line_ups,omitempty"`
	WipedOutLoses  bool     `json:"wiped_out_loses,omitempty"`
	Edge           EdgeRule `json:"edge"`
	MayRollDice    bool     `json:"may_roll_dice,omitempty"`
	// RulesOff lists the house rules that this event does without.
	RulesOff []HouseRule `json:"rules_off,omitempty"`
	Texts    Texts       `json:"texts,omitzero"`
	// Own is empty in the championship. Otherwise it takes the place of Points and Walkover.
	Own Pack `json:"pack,omitzero"`
}

// PairingSystem is how preliminary opponents are found.
type PairingSystem string

// The pairing systems.
const (
	Fixed PairingSystem = "fixed"
	Swiss PairingSystem = "swiss"
	// RoundRobin has as many bouts as it takes for everybody to meet everybody.
	RoundRobin PairingSystem = "round-robin"
)

// PairingSystems lists those that the event can have.
func (s Settings) PairingSystems() []PairingSystem {
	if s.IsChampionship() {
		return []PairingSystem{Fixed, Swiss}
	}
	return []PairingSystem{Fixed, Swiss, RoundRobin}
}

// Points are awarded for a preliminary bout.
type Points struct {
	Win  int `json:"win"`
	Draw int `json:"draw"`
	Loss int `json:"loss"`
}

// Walkover is a win without a fight.
type Walkover struct {
	Points int `json:"points"`
	Kills  int `json:"kills"`
}

// Minutes are the lengths of the timed parts of the day.
type Minutes struct {
	Bout      int `json:"bout"`
	KnockOut  int `json:"knock_out"`
	Final     int `json:"final"`
	Selection int `json:"selection"`
}

// EdgeRule is how many Edge points a player has.
type EdgeRule string

// The Edge rules.
const (
	EdgePerBout  EdgeRule = "per-bout"
	EdgePerRound EdgeRule = "per-round"
	NoEdge       EdgeRule = "none"
)

// HouseRule is a rule at the table that an event can switch off. Edge has a setting of its own.
type HouseRule string

// The house rules.
const (
	OrganisersDice       HouseRule = "dice"
	SetUpAtMapEdge       HouseRule = "set-up"
	InitiativeBonus      HouseRule = "initiative"
	FloatingCritical     HouseRule = "floating-critical"
	VehicleEffectiveness HouseRule = "vehicle-effectiveness"
	ShotDownConditions   HouseRule = "shot-down"
)

// HouseRules lists every house rule in the handout's order.
func HouseRules() []HouseRule {
	return []HouseRule{OrganisersDice, SetUpAtMapEdge, InitiativeBonus, FloatingCritical, VehicleEffectiveness, ShotDownConditions}
}

// Uses reports whether a house rule is on.
func (s Settings) Uses(rule HouseRule) bool { return !slices.Contains(s.RulesOff, rule) }

// DefaultSettings are those of the championship.
func DefaultSettings() Settings {
	return Settings{
		Pairing:      Fixed,
		Bouts:        4,
		MechsPerBout: 2,
		Points:       Points{Win: 2, Draw: 1},
		Walkover:     Walkover{Points: 2, Kills: 1},
		Minutes:      Minutes{Bout: 45, KnockOut: 80, Final: 120, Selection: 10},
		Cut:          8,
		Edge:         EdgePerBout,
	}
}

// SelectionTime is how long players have to pick their units.
func (s Settings) SelectionTime() time.Duration {
	return time.Duration(s.Minutes.Selection) * time.Minute
}
