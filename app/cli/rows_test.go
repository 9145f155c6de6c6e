package cli

import (
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// The rows as a script reads them.

type playerRow struct {
	Number    roster.Number `json:"number"`
	FirstName string        `json:"first_name"`
	LastName  string        `json:"last_name"`
	Nickname  string        `json:"nickname"`
	Club      string        `json:"club"`
	City      string        `json:"city"`
	CheckedIn bool          `json:"checked_in"`
	Left      roster.Cause  `json:"left"`
}

type pairingRow struct {
	Bout     int                    `json:"bout"`
	Table    int                    `json:"table"`
	Player   roster.Number          `json:"player"`
	Opponent roster.Number          `json:"opponent"`
	State    tournament.ResultState `json:"state"`
	Kills    int                    `json:"kills"`
	Losses   int                    `json:"losses"`
}

type standingRow struct {
	Place       int           `json:"place"`
	Number      roster.Number `json:"number"`
	Name        string        `json:"name"`
	Points      int           `json:"points"`
	Kills       int           `json:"kills"`
	Losses      int           `json:"losses"`
	SwordFight  bool          `json:"sword_fight"`
	Reason      string        `json:"reason"`
	Provisional bool          `json:"provisional"`
}

type bracketRow struct {
	// Round counts from 1.
	Round      int    `json:"round"`
	Table      int    `json:"table"`
	SeedA      int    `json:"seed_a"`
	SeedB      int    `json:"seed_b"`
	WinnerSeed int    `json:"winner_seed"`
	Reason     string `json:"reason"`
	Bout       string `json:"bout"`
	PlayerA    string `json:"player_a"`
	PlayerB    string `json:"player_b"`
}

type finalRow struct {
	Place   int           `json:"place"`
	Number  roster.Number `json:"number"`
	Name    string        `json:"name"`
	Seed    int           `json:"seed"`
	Outcome string        `json:"outcome"`
}

type logRow struct {
	Number      int    `json:"number"`
	Time        string `json:"time"`
	Action      string `json:"action"`
	Description string `json:"description"`
	Reason      string `json:"reason"`
}

type snapshotRow struct {
	Number     int    `json:"number"`
	Time       string `json:"time"`
	Cause      string `json:"cause"`
	LogEntries int    `json:"log_entries"`
	Holds      string `json:"holds"`
	File       string `json:"file"`
}

type unitRow struct {
	File       string   `json:"file"`
	Name       string   `json:"name"`
	Type       string   `json:"type"`
	Tons       int      `json:"tons"`
	BV         int      `json:"bv"`
	Warnings   []string `json:"warnings"`
	TechBase   string   `json:"tech_base"`
	RulesLevel int      `json:"rules_level"`
	Walk       int      `json:"walk"`
	Run        int      `json:"run"`
	Jump       int      `json:"jump"`
	Armour     int      `json:"armour"`
	Structure  int      `json:"structure"`
	Crew       string   `json:"crew"`
	Gunnery    int      `json:"gunnery"`
	Piloting   int      `json:"piloting"`
	AdjustedBV int      `json:"adjusted_bv"`
}

type folderRow struct {
	Number    int    `json:"number"`
	Name      string `json:"name"`
	State     string `json:"state"`
	Unprinted string `json:"unprinted"`
	Outdated  string `json:"outdated"`
	Missing   string `json:"missing"`
	Illegible string `json:"illegible"`
}
