// Package printing is the catalogue of everything that Boutdesk puts on paper,
// with one file for each document.
//
// A Document turns a Job into a list of pages. NewPlan narrows and orders that
// list, and preview, printer and file all take their pages from the Plan.
package printing

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// Document is one entry of the catalogue. Its texts are "document.ID.title"
// and, in one sentence on what it is for, "document.ID.about".
type Document struct {
	// ID is the document's name on the command line.
	ID     string
	Group  Group
	Offers Choice
	// Handout marks a document that can be added to every folder.
	Handout bool
	// pages lays the document out, or says what it waits for.
	pages func(*Job) ([]page.Page, error)
	needs need
	// DocumentsOf sets underPack for an event that is not the championship, and withForces if its players bring their units.
	underPack, withForces bool
}

// Title names the document.
func (d Document) Title() message.Message { return message.New("document." + d.ID + ".title") }

// About says what the document is for.
func (d Document) About() message.Message {
	if d.withForces && slices.Contains([]string{"folders", "record-sheets"}, d.ID) {
		return message.New("document." + d.ID + ".about-forces")
	}
	if d.underPack && slices.Contains(otherUnderPack, d.ID) {
		return message.New("document." + d.ID + ".about-pack")
	}
	return message.New("document." + d.ID + ".about")
}

// otherUnderPack lists the documents whose usual description fits only the championship.
var otherUnderPack = []string{"standings", "bout-sheets", "final-standings", "report", "rules"}

// Group is a heading in the print centre.
type Group string

// The groups, in the order of the day.
const (
	FolderGroup      Group = "folders"
	PreliminaryGroup Group = "preliminary"
	MainRoundGroup   Group = "main-round"
	FinishGroup      Group = "finish"
	RulesGroup       Group = "rules"
	DeskGroup        Group = "desk"
)

// Message names the group.
func (g Group) Message() message.Message { return message.New("printing.group." + string(g)) }

// Choice is a set of the parts of a Selection that a document heeds. Language,
// paper, pages and two-sided printing apply to every document.
type Choice uint

// The choices, each named after its field of Selection.
const (
	ChoosePlayers Choice = 1 << iota
	ChooseBouts
	ChooseRound
	ChooseSpares
	ChooseCopies
	ChooseCovers
	ChooseHandouts
	ChooseByUnit
	ChooseBlank
	// ChooseA3 adds A3 to the papers.
	ChooseA3
)

// Has reports whether a choice is in the set.
func (c Choice) Has(choice Choice) bool { return c&choice != 0 }

// Find returns the document with this id.
func Find(id string) (Document, error) {
	if document, ok := xslices.Find(append(Catalogue(), singleSheets()), func(d Document) bool { return d.ID == id }); ok {
		return document, nil
	}
	return Document{}, message.New("printing.unknown-document", "Name", id, "Known", IDs())
}

// IDs lists the ids of the catalogue's documents.
func IDs() []string { return xslices.Map(Catalogue(), func(d Document) string { return d.ID }) }

// Catalogue lists every document, group by group in the order of the day.
func Catalogue() []Document {
	const assembling = ChooseBouts | ChooseCovers | ChooseHandouts | ChooseByUnit
	return []Document{
		{ID: "folders", Group: FolderGroup, Offers: ChoosePlayers | assembling, pages: playerFolders, needs: needsRecordSheets},
		{ID: "record-sheets", Group: FolderGroup, Offers: ChoosePlayers | ChooseSpares | assembling, pages: recordSheetsByNumber, needs: needsRecordSheets},
		{ID: "tournament-sheets", Group: FolderGroup, Offers: ChoosePlayers, pages: tournamentSheets},
		{ID: "force-summaries", Group: FolderGroup, Offers: ChoosePlayers, pages: forceSummaries, needs: needsForces},
		{ID: "covers", Group: FolderGroup, Offers: ChoosePlayers | ChooseSpares, pages: folderCovers, needs: needsRecordSheets},
		{ID: "spare-sheets", Group: FolderGroup, Offers: ChooseBouts | ChooseCopies | ChooseByUnit, pages: spareSheets},
		{ID: "outdated-sheets", Group: FolderGroup, pages: outdatedSheets},
		{ID: "check-in-list", Group: PreliminaryGroup, pages: checkInList},
		{ID: "seeded-list", Group: PreliminaryGroup, Offers: ChooseBouts | ChooseA3, pages: seededListByTable},
		{ID: "seeded-list-by-name", Group: PreliminaryGroup, Offers: ChooseBouts | ChooseA3, pages: seededListByName},
		{ID: "pairings", Group: PreliminaryGroup, Offers: ChooseBouts | ChooseA3, pages: pairingLists, needs: needsSlips},
		{ID: "result-slips", Group: PreliminaryGroup, Offers: ChooseBouts | ChooseBlank, pages: resultSlips, needs: needsSlips},
		{ID: "line-up-logs", Group: PreliminaryGroup, Offers: ChoosePlayers | ChooseBouts, pages: rosterLogs, needs: needsLineUps},
		{ID: "table-cards", Group: PreliminaryGroup, pages: tableCards},
		{ID: "standings", Group: PreliminaryGroup, Offers: ChooseA3, pages: preliminaryStandings},
		{ID: "sword-fight-slips", Group: PreliminaryGroup, Offers: ChooseBlank, pages: swordFightSlips, needs: needsSwordFights},
		{ID: "main-folders", Group: MainRoundGroup, Offers: ChooseRound | ChoosePlayers | ChooseHandouts | ChooseByUnit, pages: mainFolders, needs: needsMainPool},
		{ID: "bout-sheets", Group: MainRoundGroup, Offers: ChooseRound, pages: boutSheets, needs: needsKnockOut},
		{ID: "bracket", Group: MainRoundGroup, Offers: ChooseBlank | ChooseA3, pages: bracketPages, needs: needsKnockOut},
		{ID: "final-standings", Group: FinishGroup, pages: finalStandings},
		{ID: "certificates", Group: FinishGroup, Offers: ChoosePlayers | ChooseBlank, pages: certificates},
		{ID: "award-rankings", Group: FinishGroup, Offers: ChooseBlank, pages: awardRankings, needs: needsAwards},
		{ID: "award-certificates", Group: FinishGroup, Offers: ChoosePlayers | ChooseBlank, pages: awardCertificates, needs: needsAwards},
		{ID: "report", Group: FinishGroup, pages: eventReport},
		{ID: "rules", Group: RulesGroup, Offers: ChooseCopies, Handout: true, pages: rulesHandout},
		{ID: "briefings", Group: RulesGroup, Offers: ChooseBouts | ChooseCopies, pages: briefings, needs: needsScenarios},
		{ID: "tables", Group: RulesGroup, Offers: ChooseCopies, Handout: true, pages: tablesHandout, needs: needsTotalWarfare},
		{ID: "reference", Group: RulesGroup, Offers: ChooseCopies, Handout: true, pages: referenceHandout, needs: needsTotalWarfare},
		{ID: "vehicles-40k", Group: RulesGroup, Offers: ChooseCopies, Handout: true, pages: vehicles40kHandout},
		{ID: "checklist", Group: DeskGroup, pages: checklist},
		{ID: "paper-kit", Group: DeskGroup, pages: paperKit},
		{ID: "log", Group: DeskGroup, Offers: ChoosePlayers | ChooseBouts, pages: logPages},
	}
}
