package printing

import (
	"slices"

	"boutdesk/model/folder"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// need is what an event's rules must have for a document to belong to them. The zero value is always met.
type need struct {
	// id names the reason for a refusal: "printing.unused.ID".
	id  string
	met func(*tournament.Event) bool
}

var (
	needsRecordSheets = need{"pools", folder.HasRecordSheets}
	needsForces       = need{"forces", folder.HasForces}
	needsLineUps      = need{"line-ups", func(e *tournament.Event) bool { return e.Settings.Own.Force.HasLineUps() }}
	needsKnockOut     = need{"knock-out", func(e *tournament.Event) bool { return e.Settings.HasKnockOut() }}
	needsTotalWarfare = need{"book", func(e *tournament.Event) bool { return e.Settings.FollowsTotalWarfare() }}
	needsSwordFights  = need{"sword-fights", func(e *tournament.Event) bool { return e.Settings.Pack().RanksBy(rules.BySwordFight) }}
	needsScenarios    = need{"scenarios", func(e *tournament.Event) bool { return len(rulebook.Games(e.Settings)) > 0 }}
	needsAwards       = need{"awards", func(e *tournament.Event) bool { return len(e.Settings.Own.Awards)+len(e.Prizes) > 0 }}
	needsSlips        = need{"slips", func(e *tournament.Event) bool {
		return !e.Settings.IsChampionship() || e.Settings.Pairing == rules.Swiss
	}}
	needsMainPool = need{"main-pool", func(e *tournament.Event) bool {
		hasPool := slices.ContainsFunc(e.Main.Plans, func(p knockout.Plan) bool { return len(p.Pool) > 0 })
		return e.Settings.IsChampionship() || e.Settings.HasKnockOut() && hasPool
	}}
)

// Used reports whether the document belongs to the event's rules. Any other is refused.
func (d Document) Used(e *tournament.Event) bool { return d.needs.met == nil || d.needs.met(e) }

// DocumentsOf lists the documents that an event uses, described for its rules.
func DocumentsOf(e *tournament.Event) []Document {
	documents := xslices.Filter(Catalogue(), func(d Document) bool { return d.Used(e) })
	for i := range documents {
		documents[i].underPack, documents[i].withForces = !e.Settings.IsChampionship(), e.Settings.HasForces()
	}
	return documents
}

func (d Document) layOut(j *Job) ([]page.Page, error) {
	if !d.Used(j.Event) {
		return nil, message.New("printing.unused", "Document", d.Title(), "Why", message.New("printing.unused."+d.needs.id))
	}
	return d.pages(j)
}
