package folder

import (
	"cmp"
	"slices"

	"boutdesk/model/folder/ledger"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// HasRecordSheets reports whether folders hold more than a tournament sheet.
func HasRecordSheets(e *tournament.Event) bool {
	return e.Settings.HasPools() || HasForces(e)
}

// HasForces reports whether any player has brought units.
func HasForces(e *tournament.Event) bool {
	return e.Settings.HasForces() && slices.ContainsFunc(e.Forces.Lists, func(l tournament.PlayerList) bool { return len(l.Members) > 0 })
}

// ByName returns what a player's folder holds whichever number they draw.
func (b *Index) ByName(id roster.ID) Contents {
	contents := Contents{Player: b.Player(id)}
	if contents.Player.ID != 0 && b.event.Settings.HasForces() {
		contents.Force = b.event.Forces.Of(id).Members
	}
	return contents
}

// Set is one record sheet for each unit of a force.
type Set struct {
	// Bout is 0 for a set that serves the whole day.
	Bout int
	// First is the number of the first unit's sheet.
	First int
}

// Sets lists the sets of a force's record sheets. There are fewer than bouts if the sheets' numbers run out.
func (c Contents) Sets(s rules.Settings) (sets []Set) {
	first, size := sheetcode.ForceSummary+1, len(c.Force)
	switch {
	case size == 0:
		return nil
	case !s.Own.Force.FreshSheets:
		return []Set{{0, first}}
	}
	for bout := 1; bout <= s.Bouts && first+size-1 <= sheetcode.MaxSheet; bout++ {
		sets, first = append(sets, Set{bout, first}), first+size
	}
	return sets
}

// SheetCount counts all sheets of this folder but its cover.
func (c Contents) SheetCount(s rules.Settings) int {
	if len(c.Force) == 0 {
		return SheetCount(s)
	}
	return sheetcode.ForceSummary + len(c.Sets(s))*len(c.Force)
}

// forceSheets digests the summary and the record sheets. They leave out the
// folder's number, so that sheets printed before the draw stay good.
func (s digester) forceSheets(c Contents) []ledger.Digest {
	settings := s.event.Settings
	digests := make([]ledger.Digest, c.SheetCount(settings)+1)
	if len(c.Force) == 0 {
		return digests
	}
	entries := xslices.Map(c.Force, func(m force.Member) unit.Entry { return m.Entry })
	units, name := s.members(c.Player.ID), c.Player.Name()
	digests[sheetcode.ForceSummary] = digestOf(s.head, holderFacts(c.Player), s.force(c.Player.ID), settings.Own.Scores)
	for _, set := range c.Sets(settings) {
		for i, entry := range entries {
			digests[set.First+i] = digestOf(s.head, name, set.Bout, i, units[i], rulesOnSheet(settings, entry))
		}
		joinSmallUnits(digests[set.First:], entries)
	}
	return digests
}

// members digests each unit of a player's force with its crew.
func (s digester) members(id roster.ID) []ledger.Digest {
	if _, known := s.forces[id]; !known {
		s.forces[id] = xslices.Map(s.event.Forces.Of(id).Members, func(m force.Member) ledger.Digest { return digestOf(m.Entry) })
	}
	return s.forces[id]
}

// force digests all that the prices of a player's units depend on.
func (s digester) force(id roster.ID) ledger.Digest {
	return digestOf(s.members(id), xslices.Map(s.event.Forces.Of(id).Members, func(m force.Member) int { return m.Network }))
}

// rosterLogs digests a player's line-up logs by game. A log is of no more use once its line-up is in.
func (s digester) rosterLogs(number roster.Number) []ledger.Digest {
	e, contents := s.event, s.ByName(s.holders[number])
	if len(contents.Force) == 0 || !e.Settings.Own.Force.HasLineUps() || contents.Player.HasLeft() {
		return nil
	}
	games, due := s.games()
	digests := make([]ledger.Digest, len(games)+1)
	for i := due; i < len(games); i++ {
		if !playerforce.HasLineUp(e, tournament.Appearance{Game: games[i], Player: contents.Player.ID}) {
			digests[i+1] = digestOf(s.head, contents.Player.Name(), games[i], s.force(contents.Player.ID), e.Settings.Own.Force.On(forcerule.Fielded))
		}
	}
	return digests
}

// Ledger is the event's ledger, with what was printed by name moved into the folders once they have holders.
func Ledger(e *tournament.Event) ledger.Ledger {
	isByName := func(f ledger.Entry) bool { return f.Round == sheetcode.ByName }
	if !e.Drawn() || !slices.ContainsFunc(e.Folders, isByName) {
		return e.Folders
	}
	all := slices.DeleteFunc(slices.Clone(e.Folders), isByName)
	for _, p := range e.Field() {
		early := e.Folders.Entry(sheetcode.ByName, int(p.ID)).Printed
		if len(early) == 0 {
			continue
		}
		folder := all.Edit(sheetcode.Preliminary, int(p.Number))
		folder.Printed = slices.Concat(folder.Printed, make([]ledger.Digest, max(0, len(early)-len(folder.Printed))))
		for sheet, digest := range early {
			folder.Printed[sheet] = cmp.Or(folder.Printed[sheet], digest)
		}
	}
	return all
}
