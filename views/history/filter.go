package history

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/journal"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// filterBar narrows the log to a player, a bout and some words.
type filterBar struct {
	ctx          *ui.Context
	player, text *widgets.Entry
	// bout has "all" first, so its index is the bout's number.
	bout    *widgets.Choice
	changed func()
	// searchable holds the entries' words. The log only grows, so they are translated once.
	searchable []roster.Text
}

func newFilterBar(c *ui.Context, list widgets.KeyTarget, changed func()) *filterBar {
	return &filterBar{
		ctx: c, changed: changed,
		player: widgets.NewSearch(c.T("history.player"), list, func(string) { changed() }),
		text:   widgets.NewSearch(c.T("history.search"), list, func(string) { changed() }),
		bout:   widgets.NewChoice([]string{c.T("history.all-bouts")}, func(int) { changed() }),
	}
}

func (f *filterBar) refresh() {
	f.bout.SetOptions(slices.Insert(widgets.Numbers(1, f.ctx.Event().Settings.Bouts), 0, f.ctx.T("history.all-bouts")))
}

func (f *filterBar) set(target ui.Target) {
	p, _ := f.ctx.Event().Player(target.Player)
	f.text.SetText("")
	f.player.SetText(widgets.NumberOr(p.Number, p.Name()))
	f.bout.SetIndex(target.Bout)
	f.changed()
}

// players returns whom the typed number or name means, and whether anything is typed.
func (f *filterBar) players() (found []roster.Player, typed bool) {
	text, all := strings.TrimSpace(f.player.Text), f.ctx.Event().Players
	if text == "" {
		return nil, false
	}
	if number, err := strconv.Atoi(text); err == nil {
		return xslices.Filter(all, func(p roster.Player) bool { return p.Number != 0 && int(p.Number) == number }), true
	}
	return roster.Search(all, text), true
}

func (f *filterBar) bouts() []int {
	if f.bout.Index == 0 {
		return nil
	}
	return []int{f.bout.Index}
}

func (f *filterBar) apply(log journal.Log) []journal.Entry {
	players, typed := f.players()
	if typed && len(players) == 0 {
		return nil
	}
	ids := xslices.Map(players, func(p roster.Player) roster.ID { return p.ID })
	entries := log.Select(journal.Filter{Players: ids, Bouts: f.bouts()})
	if strings.TrimSpace(f.text.Text) == "" {
		return entries
	}
	for _, e := range log[len(f.searchable):] {
		f.searchable = append(f.searchable, roster.NewText(f.ctx.Translate(e.What), e.Reason))
	}
	query := roster.NewQuery(f.text.Text)
	return slices.DeleteFunc(entries, func(e journal.Entry) bool { return !query.Matches(f.searchable[e.Number-1]) })
}

// selection is the filter by player and bout as the printed log takes it.
func (f *filterBar) selection() printing.Selection {
	s := printing.Selection{Bouts: f.bouts()}
	players, _ := f.players()
	for _, p := range players {
		if p.Number != 0 {
			s.Players = append(s.Players, int(p.Number))
		}
	}
	s.Players = slices.Compact(slices.Sorted(slices.Values(s.Players)))
	return s
}
