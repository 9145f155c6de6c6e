package printing

import (
	"slices"
	"strings"

	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// rosterLogs has a line-up log for each player in the chosen bouts, or else in the game that is due.
func rosterLogs(j *Job) ([]page.Page, error) {
	e := j.Event
	if !e.Drawn() {
		return nil, message.New("draw.not_drawn")
	}
	if err := j.checkBouts(); err != nil {
		return nil, err
	}
	var pages []page.Page
	due := playerforce.DueGame(e)
	for i, game := range playerforce.Games(e) {
		for _, p := range playerforce.Players(e, game) {
			code := sheetcode.Code{Event: e.Details.Code, Round: sheetcode.RosterLogs, Folder: int(p.Number), Sheet: i + 1}
			wanted := slices.Contains(j.Bouts, game.Bout) || slices.Contains(j.Sheets, code) || len(j.Bouts)+len(j.Sheets) == 0 && game == due
			if members := e.Forces.Of(p.ID).Members; wanted && j.Players.HasPlayer(p.Number) && len(members) > 0 {
				log := j.rosterLog(code, game, p, force.Price(members, armoury.Table()))
				pages = append(pages, bindFolder(page.Dotted(j.Say(game), p.Label()), []page.Page{log})...)
			}
		}
	}
	if len(pages) == 0 {
		return nil, message.New("forcepaper.no-logs")
	}
	return pages, nil
}

func (j *Job) rosterLog(code sheetcode.Code, game tournament.Game, holder roster.Player, units []force.Unit) page.Page {
	head := j.folderHead(j.T("mainpaper.log.title"))
	head.Badge, head.Code, head.Owner = holder.Number.String(), code.String(), page.Dotted(j.T("foldersheet.player", "Number", holder.Number), j.Say(game))
	limits := xslices.Map(j.Event.Settings.Own.Force.On(forcerule.Fielded), func(r forcerule.Rule) string {
		r.On = "" // the panel's title says so
		return j.Say(r)
	})
	return j.lineUpPage(lineUpForm{
		head: head, code: code, bout: game.Bout, holder: holder, how: j.T("forcepaper.log.how"),
		units: xslices.Map(units, func(u force.Unit) lineUpUnit { return lineUpUnit{u.Name(), u.Unit.Tons, u.Adjusted} }),
		limits: func(c *page.Canvas, r page.Rect) {
			c.Text(c.Panel(r, j.T("forcepaper.log.limits")), strings.Join(limits, " "), page.Style{Size: 12, Floor: page.FloorSize, Bold: true, Wrap: true})
		},
	})
}
