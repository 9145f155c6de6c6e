package folder

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"sync"
	"time"

	"boutdesk/model/folder/ledger"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// digestOf hashes facts. Event files store the results, so for the same sheet they must never change.
// A fact is therefore a number, a text, or one of the fixed shapes in this package; or it
// is stored in event files itself, where a new field must be left out while it is zero.
func digestOf(facts ...any) ledger.Digest {
	hash := fnv.New32a()
	_ = json.NewEncoder(hash).Encode(facts) // such data always encodes
	return ledger.Digest(max(hash.Sum32(), 1))
}

// digester works out the present digests. Many folders share a unit, so it digests each once.
type digester struct {
	*Index
	// head digests what the head of every sheet says about the event.
	head   ledger.Digest
	units  map[*unit.Entry]ledger.Digest
	forces map[roster.ID][]ledger.Digest
	// openResults lists by table the results that are still to come.
	openResults func() map[int][]tournament.Result
	// games lists the event's games, with the index of the one that is due.
	games func() ([]tournament.Game, int)
}

func newDigester(b *Index) digester {
	details := b.event.Details
	openResults := sync.OnceValue(func() map[int][]tournament.Result {
		byTable := map[int][]tournament.Result{}
		for _, r := range tournament.InState(b.event.Results(), tournament.Open) {
			byTable[r.Table] = append(byTable[r.Table], r)
		}
		return byTable
	})
	games := sync.OnceValues(func() ([]tournament.Game, int) {
		all := playerforce.Games(b.event)
		return all, max(slices.Index(all, playerforce.DueGame(b.event)), 0)
	})
	head := []any{details.Name, details.Date.Format(time.DateOnly)}
	if !details.LastDay.IsZero() {
		head = append(head, details.LastDay.Format(time.DateOnly))
	}
	return digester{b, digestOf(head...), map[*unit.Entry]ledger.Digest{}, map[roster.ID][]ledger.Digest{}, openResults, games}
}

// folder returns a folder's digests by sheet number.
func (s digester) folder(round, number int) []ledger.Digest {
	switch {
	case round == sheetcode.Slips:
		return s.slips(number)
	case round == sheetcode.RosterLogs:
		return s.rosterLogs(roster.Number(number))
	case round == sheetcode.ByName:
		return s.forceSheets(s.ByName(roster.ID(number)))
	case round != sheetcode.Preliminary:
		return mainFolderDigests(s.event, round, number)
	case number == 0:
		return s.notices()
	}
	settings, contents := s.event.Settings, s.Contents(roster.Number(number))
	digests := s.forceSheets(contents)
	digests[sheetcode.Cover] = digestOf(s.head, holderFacts(contents.Player), settings.Bouts, settings.MechsPerBout)
	if len(contents.Force) > 0 {
		digests[sheetcode.Cover] = digestOf(digests[sheetcode.Cover], contents.SheetCount(settings))
	}
	if contents.Player.ID != 0 {
		digests[sheetcode.TournamentSheet] = s.tournamentSheet(contents)
	}
	for _, bout := range contents.Bouts {
		for i := range bout.Units {
			digests[RecordSheet(settings, bout.Bout, i)] = s.recordSheet(bout.Bout, &bout.Units[i])
		}
		joinSmallUnits(digests[RecordSheet(settings, bout.Bout, 0):], bout.Units)
	}
	return digests
}

// joinSmallUnits makes the digests of a list's small units depend on each other. They share
// pages, so changing one of them outdates the sheets of the others too.
func joinSmallUnits(digests []ledger.Digest, entries []unit.Entry) {
	small := map[int]ledger.Digest{}
	for i := range entries {
		if entries[i].Unit.SharesPage() {
			small[i] = digests[i]
		}
	}
	if len(small) < 2 {
		return
	}
	all := digestOf(small)
	for i := range small {
		digests[i] = digestOf(digests[i], all)
	}
}

func (s digester) recordSheet(bout int, entry *unit.Entry) ledger.Digest {
	if _, known := s.units[entry]; !known {
		s.units[entry] = digestOf(s.head, bout, entry, rulesOnSheet(s.event.Settings, *entry))
	}
	return s.units[entry]
}

// rulesOnSheet lists the house rules in use that a unit's record sheet shows.
func rulesOnSheet(s rules.Settings, entry unit.Entry) []rules.HouseRule {
	var shown []rules.HouseRule
	switch {
	case entry.Unit.Sheet != nil:
	case entry.Unit.Descriptor().Class == unit.Vehicles:
		shown = []rules.HouseRule{rules.VehicleEffectiveness}
	default:
		shown = []rules.HouseRule{rules.FloatingCritical, rules.ShotDownConditions}
	}
	if !s.FollowsTotalWarfare() {
		return []rules.HouseRule{"other-book"}
	}
	return slices.DeleteFunc(shown, func(rule rules.HouseRule) bool { return !s.Uses(rule) })
}

func (s digester) tournamentSheet(contents Contents) ledger.Digest {
	settings := s.event.Settings
	facts := []any{
		s.head, holderFacts(contents.Player), settings.MechsPerBout, settings.Points, settings.Walkover,
		settings.Minutes.Bout, settings.Edge, settings.Uses(rules.InitiativeBonus),
	}
	if own := settings.Own; !settings.IsChampionship() {
		facts = append(facts, own.Scores, own.Outcome)
		for _, bout := range contents.Bouts {
			facts = append(facts, s.scenario(bout.Bout))
		}
	}
	for _, bout := range contents.Bouts {
		facts = append(facts, seatFacts(bout)...)
		for i := range bout.Units {
			facts = append(facts, bout.Units[i].Name())
		}
	}
	return digestOf(facts...)
}

// scenario digests what a sheet says of a bout's scenario. The briefing has a page of its own.
func (s digester) scenario(bout int) ledger.Digest {
	scenario := s.event.Settings.Own.Scenario(bout)
	scenario.Briefing = message.Text{}
	return digestOf(scenario, s.event.Settings.BoutMinutes(bout))
}

// slips digests a table's result slips by bout. A slip is of no more use once its result is in.
func (s digester) slips(table int) []ledger.Digest {
	e, digests := s.event, make([]ledger.Digest, s.paired+1)
	for _, r := range s.openResults()[table] {
		digests[r.Bout] = digestOf(s.head, e.Label(r.A), e.Label(r.B), e.Table(table), e.Settings.Pack().Scores, s.scenario(r.Bout))
		if playerforce.SlipsListUnits(e) && len(s.members(r.A))+len(s.members(r.B)) > 0 {
			digests[r.Bout] = digestOf(digests[r.Bout], s.force(r.A), s.force(r.B))
		}
	}
	return digests
}

func holderFacts(p roster.Player) []string { return []string{p.Name(), p.Nickname, p.Club} }

func seatFacts(bout Bout) []any {
	switch bout.Seating {
	case AtTable:
		return []any{bout.Seating, bout.Table, bout.Opponent.Label(), bout.Split, bout.Split && bout.Side == tournament.SideB}
	case OpponentAway:
		return []any{bout.Seating, bout.Opponent.Label()}
	case NotYetPaired, HasBye, PlayerAway:
	}
	return []any{bout.Seating}
}

// notices digests the seeded lists until the round is closed, and the bracket
// from then on. Only its seeds count: results are added to it by hand.
func (s digester) notices() []ledger.Digest {
	digests := make([]ledger.Digest, BracketSheet+1)
	if e := s.event; e.Closed() {
		digests[BracketSheet] = digestOf(s.head, e.Labels(e.Seeds))
	} else if e.Drawn() {
		digests[SeededListSheet] = s.seededList()
		digests[SeededListByNameSheet] = digests[SeededListSheet]
	}
	if s.event.HasResults() {
		digests[StandingsSheet] = s.standings()
	}
	return digests
}

func (s digester) standings() ledger.Digest {
	facts, pack := []any{s.head}, s.event.Settings.Pack()
	for _, row := range s.event.Standings().Rows {
		facts = append(facts, row.Place, row.Player.Label(), row.Points)
		for _, figure := range pack.Figures(row.Tally) {
			facts = append(facts, figure)
		}
	}
	return digestOf(facts...)
}

func (s digester) seededList() ledger.Digest {
	facts := []any{s.head, s.event.Details.Place}
	for _, number := range s.Numbers() {
		contents := s.Contents(number)
		facts = append(facts, contents.Player.Label(), contents.Player.Club)
		for _, bout := range contents.Bouts {
			facts = append(facts, seatFacts(bout)...)
		}
	}
	return digestOf(facts...)
}

// onlyLacksPairings is true of a Swiss tournament sheet that was printed with
// blanks for bouts that have since been paired. The player fills those in.
func (s digester) onlyLacksPairings(folder ledger.Entry, sheet int) bool {
	if s.event.Settings.Pairing != rules.Swiss || folder.Round != sheetcode.Preliminary || sheet != sheetcode.TournamentSheet {
		return false
	}
	contents := s.Contents(roster.Number(folder.Number))
	for bout := len(contents.Bouts); bout > 1; bout-- {
		contents.Bouts[bout-1] = s.unpaired(bout)
		if s.tournamentSheet(contents) == folder.Printed[sheet] {
			return true
		}
	}
	return false
}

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
	if len(plan.Specs.More) > 0 {
		choice = digestOf(choice, plan.Specs.More)
	}
	digests := []ledger.Digest{
		digestOf(place, folder.Table),
		digestOf(choice, folder.Table, tournament.MinutesOf(s, folder.Bout), s.Edge == rules.NoEdge, s.Uses(rules.InitiativeBonus), s.WipedOutLoses),
		choice,
	}
	for _, entry := range plan.Pool {
		digests = append(digests, digestOf(folder.Bout, folder.Label, entry, s.RulesOff))
	}
	joinSmallUnits(digests[sheetcode.LineUpLog+1:], plan.Pool)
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
