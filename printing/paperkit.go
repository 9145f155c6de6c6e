package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/rulebook"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// kit gathers what the desk needs to finish the event without the laptop:
// first its own few pages, then every folder sheet that is not on paper yet.
type kit struct {
	*Job
	// stage is where the event really stands, which may be before the draw that the kit shows.
	stage    tournament.Stage
	sections []kitSection
	// gaps say what the kit should hold but cannot.
	gaps []message.Message
}

type kitSection struct {
	title string
	pages []page.Page
}

func paperKit(j *Job) ([]page.Page, error) {
	own := *j
	own.Selection = Selection{Language: j.Selection.Language, Paper: j.Paper}
	k := &kit{Job: &own, stage: j.Event.Stage()}
	switch k.stage {
	case tournament.Registration:
		k.add("check-in-list")
		drawn, err := j.Event.DrawnInOrder()
		if err != nil {
			return nil, err
		}
		k.Event = drawn
		k.addPreliminaryRound()
	case tournament.Preliminary:
		k.addPreliminaryRound()
	case tournament.Main:
		k.addMainRound()
	case tournament.Finished:
		k.add("final-standings", "bracket", "certificates", "award-rankings", "award-certificates")
	}
	j.notes = append(j.notes, k.gaps...)
	return k.bind(), nil
}

func (k *kit) addPreliminaryRound() {
	if k.Event.Settings.IsChampionship() {
		k.sections = append(k.sections, kitSection{k.T("kit.worksheet"), k.worksheet()})
	} else {
		k.sections = append(k.sections, kitSection{k.T("packkit.worksheet"), k.packWorksheet()})
	}
	k.add("seeded-list")
	if k.Event.HasResults() {
		k.add("standings")
	}
	if !k.Event.Settings.IsChampionship() {
		k.addBlank("result-slips", "award-rankings")
	}
	k.add("sword-fight-slips", "bracket", "rules", "briefings", "line-up-logs")
	k.addBlank("certificates", "award-certificates")
	if folder.HasRecordSheets(k.Event) {
		k.addUnprinted(k.T("kit.folders"), "folders")
	} else {
		k.addUnprinted(k.T("packkit.sheets"), "tournament-sheets")
	}
	k.addMainFolders()
}

func (k *kit) addMainRound() {
	k.add("bracket")
	if bracket := k.Event.Bracket(); bracket.LineUpsArePublic(bracket.Current()) || !k.Event.Settings.IsChampionship() {
		k.add("bout-sheets")
	}
	k.add("final-standings", "sword-fight-slips", "rules", "briefings")
	k.addBlank("certificates", "award-certificates")
	k.addMainFolders()
}

func (k *kit) addBlank(ids ...string) {
	k.Blank = true
	k.add(ids...)
	k.Blank = false
}

func (k *kit) addMainFolders() {
	bracket := k.Event.Bracket()
	for i, round := range bracket.Rounds() {
		// Rounds are named by how many play in them, so later ones are smaller.
		if round <= bracket.Current() {
			k.Round = i + 1
			k.addUnprinted(k.T("kit.main-folders", "Round", round), "main-folders")
		}
	}
}

func (k *kit) add(ids ...string) {
	for _, id := range ids {
		title := k.Say(Document{ID: id}.Title())
		k.sections = append(k.sections, kitSection{title, k.pagesOrGap(title, id)})
	}
}

func (k *kit) addUnprinted(title, id string) {
	outdated := map[sheetcode.Code]bool{}
	for _, code := range folder.OutdatedSheets(k.Event) {
		outdated[code] = true
	}
	printed := folder.Ledger(k.Event)
	isDue := func(code sheetcode.Code) bool {
		return outdated[code] || !printed.Entry(code.Round, code.Folder).IsPrinted(code.Sheet)
	}
	k.sections = append(k.sections, kitSection{title, slices.DeleteFunc(k.pagesOrGap(title, id), func(p page.Page) bool {
		return p.Code != "" && !slices.ContainsFunc(codesOf(p), isDue)
	})})
}

// pagesOrGap leaves out a document that cannot be printed yet and notes the gap, so that the rest still prints.
func (k *kit) pagesOrGap(title, id string) []page.Page {
	if document, _ := Find(id); !document.Used(k.Event) {
		return nil
	}
	job := *k.Job // Its pages are drawn later, when the kit's choices have moved on.
	pages, err := job.pagesOf(id)
	if err != nil {
		k.gaps = append(k.gaps, message.New("kit.gap", "Title", title, "Why", err))
	}
	return pages
}

func (k *kit) bind() []page.Page {
	k.sections = slices.DeleteFunc(k.sections, func(s kitSection) bool { return len(s.pages) == 0 })
	pages := k.frontPages(len(k.frontPages(1)))
	for _, section := range k.sections {
		for i, p := range section.pages {
			// Without their codes the sheets do not count as printed: a kit is often only kept as a file.
			p.Code, p.MoreCodes, p.Bookmark, p.Folder = "", nil, "", section.title+p.Folder
			if i == 0 {
				p.Bookmark = section.title
			}
			pages = append(pages, p)
		}
	}
	return pages
}

// frontPages say what to do and what follows, given how many they are themselves.
func (k *kit) frontPages(count int) []page.Page {
	blocks := []page.Block{page.Heading{Text: k.T("kit.steps")}}
	for i, step := range k.steps() {
		blocks = append(blocks, page.Paragraph{Bullet: strconv.Itoa(i+1) + ".", Text: step, Style: page.Style{Size: 11.5}})
	}
	contents := page.Table{Size: 11, RowHeight: 7, Columns: []page.Column{{Title: k.T("kit.document")}, {Title: k.T("kit.pages"), Width: 30, Align: page.Right}}}
	for _, section := range k.sections {
		span := strconv.Itoa(count + 1)
		if count += len(section.pages); len(section.pages) > 1 {
			span += "–" + strconv.Itoa(count)
		}
		contents.Add(section.title, span)
	}
	blocks = append(blocks, page.Space(3), page.Heading{Text: k.T("kit.contents")}, contents)
	for _, gap := range k.gaps {
		blocks = append(blocks, page.Paragraph{Bullet: "•", Text: k.Say(gap)})
	}
	head := k.head(k.T("document.paper-kit.title"))
	head.Owner, head.Note = page.Dotted(k.Say(k.stage), k.T("kit.desk-only")), k.asOf()
	return k.flow(head, blocks...)
}

func (k *kit) steps() (steps []string) {
	s := k.Event.Settings
	if k.stage == tournament.Registration {
		steps = append(steps, k.T("kit.step.numbers"))
	}
	if !s.IsChampionship() && k.stage != tournament.Finished {
		return append(steps, k.packSteps()...)
	}
	if !k.Event.Closed() {
		steps = append(steps,
			k.T("kit.step.results", "Win", s.Points.Win, "Draw", s.Points.Draw, "Loss", s.Points.Loss, "Points", s.Walkover.Points, "Kills", s.Walkover.Kills))
		if k.Event.PairedBouts() < s.Bouts {
			steps = append(steps, k.T("kit.step.swiss"))
		}
		steps = append(steps, k.T("kit.step.rank", "Cut", s.Cut), k.T("kit.step.seeds"))
	}
	if k.stage == tournament.Finished {
		return []string{k.T("kit.step.certificates")}
	}
	return append(steps, k.T("kit.step.knock-out", "Minutes", s.Minutes.Selection), k.T("kit.step.places"), k.T("kit.step.afterwards"))
}

func (k *kit) packSteps() (steps []string) {
	s := k.Event.Settings
	if pack := s.Own; !k.Event.Closed() {
		steps = append(steps, k.T("packkit.step.results", "Rule", k.pointsGuide(), "Points", pack.Outcome.Bye, "Scores", pack.Totals(pack.Walkover().Tally)))
		if k.Event.PairedBouts() < s.Bouts {
			steps = append(steps, k.T("kit.step.swiss"))
		}
		for _, a := range pack.Awards {
			if a.Counts {
				steps = append(steps, k.T("packkit.step.award", "Award", a))
			}
		}
		steps = append(steps, k.T("packkit.step.rank", "Keys", xslices.Map(pack.Ranking.Keys, pack.KeyName)))
		if s.HasKnockOut() {
			steps = append(steps, k.T("kit.step.seeds"))
		}
	}
	if !s.HasKnockOut() {
		return append(steps, k.T("packkit.step.final"), k.T("kit.step.afterwards"))
	}
	return append(steps, k.T("packkit.step.knock-out", "Rule", k.sentences(rulebook.KnockOutOutcome(s.Own))), k.T("kit.step.places"), k.T("kit.step.afterwards"))
}
