package scanimport

import (
	"slices"

	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
)

func rosterSubject(e *tournament.Event, spec form.Spec) (s scanned.Subject, outdated bool, err error) {
	holder, held := xslices.Find(e.Field(), func(p roster.Player) bool { return int(p.Number) == spec.Code.Folder })
	games := playerforce.Games(e)
	if !held || spec.Code.Sheet < 1 || spec.Code.Sheet > len(games) || games[spec.Code.Sheet-1].Bout != spec.FirstBout {
		return s, false, ErrNoPlace.With("Code", spec.Code)
	}
	game, names := games[spec.Code.Sheet-1], xslices.Map(playerforce.Units(e, holder.ID, armoury.Table()), force.Unit.Name)
	outdated = spec.Holders != form.Holders(rules.Pack{}, holder) || spec.UnitNames != form.FingerprintOf(names...)
	return scanned.Subject{Kind: scanned.RosterLog, Player: holder.ID, Bout: game.Bout, Round: game.Round}, outdated, nil
}

func appearanceOf(s scanned.Subject) tournament.Appearance {
	return tournament.Appearance{Player: s.Player, Game: tournament.Game{Bout: s.Bout, Round: s.Round}}
}

// rosterPlace is what a player fields of their own force in one game. A tick's number is its unit's in the force.
type rosterPlace struct {
	e  *tournament.Event
	at tournament.Appearance
}

func (p rosterPlace) stored() []int {
	lineUp, _ := xslices.Find(p.e.Forces.LineUps, func(l tournament.LineUp) bool { return l.Appearance == p.at })
	return lineUp.Units
}

func (p rosterPlace) compare(m scanned.Marks) (taken, same bool) {
	taken = len(p.stored()) > 0
	return taken, taken && slices.Equal(p.stored(), m.Ticks)
}

func (p rosterPlace) doubt(m scanned.Marks) scanned.Doubt {
	if !slices.ContainsFunc(playerforce.Players(p.e, p.at.Game), func(player roster.Player) bool { return player.ID == p.at.Player }) {
		return scanned.NotPlayed
	}
	if _, legal := p.judge(m); !legal {
		return scanned.Illegal
	}
	return ""
}

func (p rosterPlace) judge(m scanned.Marks) (verdict message.Message, legal bool) {
	trial := *p.e
	trial.Forces.LineUps = nil
	if err := (rosterPlace{&trial, p.at}).enter(m); err != nil {
		return message.Of(err), false
	}
	lineUp := playerforce.Fielded(&trial, p.at, armoury.Table())
	return lineUp.Message(), len(lineUp.Breaches) == 0
}

func (p rosterPlace) enter(m scanned.Marks) error {
	if len(m.Ticks) == 0 {
		return message.New("scan.needs-units")
	}
	return playerforce.SetLineUp(p.e, p.at, m.Ticks)
}

func (p rosterPlace) describe(m scanned.Marks) message.Message {
	return message.Plain(knockout.FormatLineUp(m.Ticks))
}

func (p rosterPlace) entry() message.Message {
	if len(p.stored()) == 0 {
		return message.Message{}
	}
	return p.describe(scanned.Marks{Ticks: p.stored()})
}

// missingRosterLogs lists the logs of the game that is due, once the first line-up for it is in.
func missingRosterLogs(e *tournament.Event, waiting map[scanned.Subject]bool) (missing []message.Message) {
	game := playerforce.DueGame(e)
	if !slices.ContainsFunc(e.Forces.LineUps, func(l tournament.LineUp) bool { return l.Game == game }) {
		return nil
	}
	for _, p := range playerforce.Players(e, game) {
		subject := scanned.Subject{Kind: scanned.RosterLog, Player: p.ID, Bout: game.Bout, Round: game.Round}
		if !playerforce.HasLineUp(e, appearanceOf(subject)) && !waiting[subject] {
			missing = append(missing, Title(e, subject))
		}
	}
	return missing
}
