package printing

import (
	"slices"
	"strings"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// missingLetters points out the event's texts that the font cannot print as typed.
func missingLetters(e *tournament.Event, l *locale.Locale, group Group) []message.Message {
	const shown = 5
	var texts []string
	for _, text := range typedTexts(e, l, group) {
		if len(page.Missing(text)) > 0 && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	var notes []message.Message
	for _, text := range texts[:min(len(texts), shown)] {
		letters := strings.Split(string(page.Missing(text)), "")
		notes = append(notes, message.New("printing.missing-letters", "Letters", letters, "Text", text, "Printed", page.Clean(text)))
	}
	if len(texts) > shown {
		notes = append(notes, message.New("printing.more-missing-letters", "Count", len(texts)-shown))
	}
	return notes
}

// typedTexts lists the users' own words that the documents of a group may show.
func typedTexts(e *tournament.Event, l *locale.Locale, group Group) []string {
	texts := append([]string{e.Details.Name, e.Details.Place}, organisersTexts(e, l, group)...)
	if group == RulesGroup {
		return texts
	}
	for _, p := range e.Players {
		texts = append(texts, p.Name(), p.Nickname, p.Club, p.City, p.Account.Note)
	}
	for _, table := range e.Tables {
		texts = append(texts, table.Name, table.Map)
	}
	for _, ruling := range e.Rulings {
		texts = append(texts, ruling.Reason)
	}
	var entries []unit.Entry
	for _, pool := range e.Pools {
		entries = slices.Concat(entries, pool.A, pool.B)
	}
	for _, plan := range e.Main.Plans {
		entries = append(entries, plan.Pool...)
	}
	for _, entry := range entries {
		texts = append(texts, entry.Name(), entry.Crew.Name)
	}
	return texts
}

// organisersTexts lists the words of the pack and the organisers in one language, and running text word by word.
func organisersTexts(e *tournament.Event, l *locale.Locale, group Group) []string {
	pack, own := e.Settings.Own, e.Settings.Texts
	var names, running []message.Text
	for _, s := range pack.Scenarios {
		names, running = append(names, s.Name, s.Map), append(running, s.Briefing)
	}
	for _, s := range pack.Scores {
		names = append(names, s.Label, s.Short)
	}
	for _, a := range pack.Awards {
		names = append(names, a.Label)
	}
	for _, prize := range e.Prizes {
		names = append(names, prize.Name)
	}
	for _, reading := range own.Readings {
		running = append(running, reading.Text)
	}
	if group == RulesGroup || group == DeskGroup {
		names, running = append(names, pack.Name, message.Text{EN: pack.Book}), append(running, own.Handout)
		for _, slot := range e.Timetable {
			names = append(names, slot.Title)
		}
	}
	if group == FinishGroup || group == DeskGroup {
		running = append(running, own.Certificate)
	}
	texts := xslices.Map(names, func(name message.Text) string { return l.Say(name) })
	for _, text := range running {
		texts = append(texts, strings.Fields(l.Say(text))...)
	}
	return texts
}
