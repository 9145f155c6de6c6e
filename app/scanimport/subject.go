package scanimport

import (
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/scanned"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
)

// Why a form that was read has no place in the event.
var (
	ErrOtherEvent = message.New("scan.other-event")
	ErrNoPlace    = message.New("scan.no-place")
	ErrSpare      = message.New("scan.spare")
)

// subjectOf finds what a line of a form is about, and whether the form was printed for something else.
func subjectOf(e *tournament.Event, spec form.Spec, bout int) (s scanned.Subject, outdated bool, err error) {
	switch {
	case spec.Code.Event != e.Details.Code:
		return s, false, ErrOtherEvent.With("Code", spec.Code)
	case spec.Kind == form.LineUpLog && spec.Code.Round == sheetcode.RosterLogs:
		return rosterSubject(e, spec)
	case spec.Kind == form.LineUpLog:
		return logSubject(e, spec)
	case spec.Scales != form.ScalesOf(e.Settings.Pack()) || bout < 1 || bout > e.Settings.Bouts:
		return s, false, ErrNoPlace.With("Code", spec.Code)
	case spec.Kind == form.Slip:
		return slipSubject(e, spec)
	case spec.Code.Folder == 0:
		return s, false, ErrSpare
	}
	holder, held := xslices.Find(e.Field(), func(p roster.Player) bool { return int(p.Number) == spec.Code.Folder })
	if !held {
		return s, false, ErrNoPlace.With("Code", spec.Code)
	}
	pairing, _ := e.PairingOf(bout, holder.ID)
	seat := spec.Seats[bout-spec.FirstBout]
	outdated = spec.Holders != form.Holders(e.Settings.Pack(), holder) || seat != form.Unpaired && seat != form.Against(pairing.Opponent(holder.ID))
	return scanned.Subject{Kind: scanned.TournamentSheet, Player: holder.ID, Bout: bout}, outdated, nil
}

func slipSubject(e *tournament.Event, spec form.Spec) (s scanned.Subject, outdated bool, err error) {
	pairing, paired := xslices.Find(e.Bout(spec.FirstBout), func(p tournament.Pairing) bool { return p.Table == spec.Code.Folder && !p.IsBye() })
	if !paired {
		return s, false, ErrNoPlace.With("Code", spec.Code)
	}
	a, _ := e.Player(pairing.A)
	b, _ := e.Player(pairing.B)
	outdated = spec.Holders != form.Holders(e.Settings.Pack(), a, b) || spec.Units != [2]int{} && spec.UnitNames != enemyNames(e, pairing)
	return scanned.Subject{Kind: scanned.ResultSlip, Player: a.ID, Bout: pairing.Bout}, outdated, nil
}

func logSubject(e *tournament.Event, spec form.Spec) (s scanned.Subject, outdated bool, err error) {
	bracket := e.Bracket()
	folder, found := bracket.Folder(spec.Code.Round, spec.Code.Folder)
	switch {
	case !found:
		return s, false, ErrNoPlace.With("Code", spec.Code)
	case folder.ID == 0:
		return s, false, message.New("knockout.error.folder-without-player", "Place", folder.Label, "Round", folder.Bout.Round)
	}
	names := xslices.Map(bracket.Plan(folder.Bout.Round).Units(), func(u knockout.Unit) string { return u.Name })
	return scanned.Subject{Kind: scanned.LineUpLog, Player: folder.ID, Round: folder.Bout.Round}, spec.UnitNames != form.FingerprintOf(names...), nil
}

// A place is where in the event the values of a line go.
type place interface {
	// compare says whether the event has an entry here, and whether that says just what the marks say.
	compare(m scanned.Marks) (taken, same bool)
	// doubt says why clear marks need the desk's word, apart from an entry that is there.
	doubt(m scanned.Marks) scanned.Doubt
	// enter replaces what is there.
	enter(m scanned.Marks) error
	// describe words the marks, and entry what the event has.
	describe(m scanned.Marks) message.Message
	entry() message.Message
}

// A logPlace is the place of a line-up.
type logPlace interface {
	place
	// judge words the line-up that the marks would give, and says whether it is legal.
	judge(m scanned.Marks) (verdict message.Message, legal bool)
}

func placeOf(e *tournament.Event, s scanned.Subject) place {
	if s.Kind.IsLog() {
		return logPlaceOf(e, s)
	}
	return resultPlace{e, s}
}

func logPlaceOf(e *tournament.Event, s scanned.Subject) logPlace {
	if s.Kind == scanned.RosterLog {
		return rosterPlace{e, appearanceOf(s)}
	}
	return lineUpPlace{e, s}
}

// Title names what a line is about.
func Title(e *tournament.Event, s scanned.Subject) message.Message {
	pairing, _ := e.PairingOf(s.Bout, s.Player)
	switch s.Kind {
	case scanned.LineUpLog, scanned.RosterLog:
	case scanned.ResultSlip:
		return message.New("scan.subject.slip", "Bout", s.Bout, "Table", pairing.Table)
	case scanned.TournamentSheet:
		return message.New("scan.subject.sheet", "Player", e.Label(s.Player), "Bout", s.Bout)
	}
	return message.New("scan.subject.log", "Player", e.Label(s.Player), "Round", appearanceOf(s).Game)
}
