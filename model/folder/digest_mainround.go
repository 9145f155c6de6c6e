package folder

import (
	"boutdesk/model/folder/ledger"
	"boutdesk/model/knockout"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

// mainFolderDigests returns a knock-out folder's digests by sheet number, or nil if there is no such folder.
// These folders carry no names, so that one printed before the cut stays good.
func mainFolderDigests(e *tournament.Event, round, number int) []ledger.Digest {
	bracket := e.Bracket()
	folder, ok := bracket.Folder(round, number)
	if !ok {
		return nil
	}
	plan, s := bracket.Plan(folder.Bout.Round), e.Settings
	place := digestOf(folder.Bout, folder.Label, s.Minutes.Selection, folder.Picks)
	choice := digestOf(place, poolFacts(plan), limitFacts(plan))
	digests := []ledger.Digest{
		digestOf(place, folder.Table),
		digestOf(choice, folder.Table, tournament.MinutesOf(s, folder.Bout), s.Edge == rules.NoEdge, s.Uses(rules.InitiativeBonus), s.WipedOutLoses),
		choice,
	}
	for _, entry := range plan.Pool {
		digests = append(digests, digestOf(folder.Bout, folder.Label, entry, s.RulesOff))
	}
	return digests
}

// unitFact and limitFact fix what is hashed, so that the types of package knockout can change freely.
type unitFact struct {
	Number  int    `json:"Number"`
	Name    string `json:"Name"`
	BV      int    `json:"BV"`
	Tons    int    `json:"Tons"`
	Points  int    `json:"Points"`
	Mech    bool   `json:"Mech"`
	Vehicle bool   `json:"Vehicle"`
}

type limitFact struct {
	Measure string `json:"Measure"`
	Value   int    `json:"Value"`
}

func poolFacts(plan knockout.Plan) []unitFact {
	facts := []unitFact{}
	for _, u := range plan.Units() {
		facts = append(facts, unitFact{u.Number, u.Name, u.BV, u.Tons, u.Points, u.Mech, u.Vehicle})
	}
	return facts
}

func limitFacts(plan knockout.Plan) []limitFact {
	facts := []limitFact{}
	for _, l := range plan.Specs.Limits() {
		facts = append(facts, limitFact{string(l.Measure), l.Value})
	}
	return facts
}
