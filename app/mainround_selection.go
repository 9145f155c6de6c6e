package app

import (
	"strings"
	"time"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
)

// selectionNow counts whole seconds, so that a log is late only if the times shown say so.
func (d *Desk) selectionNow() time.Time { return d.Now().Truncate(time.Second) }

// GiveSignal starts the selection of a knock-out round.
func (d *Desk) GiveSignal(round knockout.Round) error {
	now, length := d.selectionNow(), d.Event().Settings.SelectionTime()
	return d.actOnMainRound(mainRoundChange{
		kind:  "signal-given",
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.GiveSignal(round, now, length) }),
		what: func(_, _ *knockout.Bracket) message.Message {
			return message.New("knockout.log.signal", "Round", round, "Time", knockout.TimeOfDay(now), "Deadline", knockout.TimeOfDay(now.Add(length)))
		},
	})
}

// ExtendSelection gives all players of a round more time, or less.
func (d *Desk) ExtendSelection(round knockout.Round, more time.Duration) error {
	return d.actOnMainRound(mainRoundChange{
		kind:  "selection-extended",
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.ExtendSelection(round, more) }),
		what: func(before, _ *knockout.Bracket) message.Message {
			old, _ := before.Signal(round)
			return message.New("knockout.log.deadline", "Round", round,
				"Old", knockout.TimeOfDay(old.Deadline), "New", knockout.TimeOfDay(old.Deadline.Add(more)))
		},
	})
}

// HandInLog notes that a player hands in their line-up log now.
func (d *Desk) HandInLog(round knockout.Round, player roster.ID) error {
	now := d.selectionNow()
	return d.actOnMainRound(mainRoundChange{
		kind: "log-stamped", players: []roster.ID{player},
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.HandIn(round, player, now) }),
		what: aboutCorner(round, player, func(_, c knockout.Corner) message.Message {
			return message.New("knockout.log.stamped", "Bout", c.Bout, "Player", c.Name, "Time", knockout.TimeOfDay(now))
		}),
	})
}

// MainFolder finds the knock-out folder that a scanned sheet belongs to.
func (d *Desk) MainFolder(code sheetcode.Code) (knockout.Folder, error) {
	folder, ok := d.Event().Bracket().Folder(code.Round, code.Folder)
	switch {
	case !ok:
		return folder, message.New("knockout.error.no-such-folder", "Code", code)
	case folder.ID == 0:
		return folder, message.New("knockout.error.folder-without-player", "Place", folder.Label, "Round", folder.Bout.Round)
	}
	return folder, nil
}

// CorrectHandIn sets when a log was handed in. The zero time takes the stamp back.
func (d *Desk) CorrectHandIn(round knockout.Round, player roster.ID, at time.Time, reason string) error {
	if reason = strings.TrimSpace(reason); reason == "" {
		return knockout.ErrNoReason
	}
	stamp := func(c knockout.Corner) message.Message {
		if c.Log.HandedIn.IsZero() {
			return message.New("knockout.log.no-stamp")
		}
		return message.Plain(knockout.TimeOfDay(c.Log.HandedIn))
	}
	return d.actOnMainRound(mainRoundChange{
		kind: "stamp-corrected", players: []roster.ID{player}, reason: reason,
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetHandedIn(round, player, at) }),
		what: aboutCorner(round, player, func(old, c knockout.Corner) message.Message {
			return message.New("knockout.log.stamp-corrected", "Bout", c.Bout, "Player", c.Name, "Old", stamp(old), "New", stamp(c))
		}),
	})
}

// TypeLineUp stores the pool numbers on a player's log as they were written, legal or not.
func (d *Desk) TypeLineUp(round knockout.Round, player roster.ID, lineUp []int) error {
	return d.actOnMainRound(mainRoundChange{
		kind: "line-up-typed", players: []roster.ID{player},
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetLineUp(round, player, lineUp) }),
		what: aboutCorner(round, player, func(old, c knockout.Corner) message.Message {
			if old.Log.Typed {
				return message.New("knockout.log.line-up-corrected", "Bout", c.Bout, "Player", c.Name, "Old", old.LineUpWords(), "New", c.LineUpWords())
			}
			return message.New("knockout.log.line-up", "Bout", c.Bout, "Player", c.Name, "New", c.LineUpWords())
		}),
	})
}

// SetReady ticks a player off as ready at their table, or takes the tick back.
func (d *Desk) SetReady(round knockout.Round, player roster.ID, ready bool) error {
	return d.actOnMainRound(mainRoundChange{
		kind: "readiness-set", players: []roster.ID{player},
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetReady(round, player, ready) }),
		what: aboutCorner(round, player, func(_, c knockout.Corner) message.Message {
			if ready {
				return message.New("knockout.log.ready", "Bout", c.Bout, "Player", c.Name)
			}
			return message.New("knockout.log.not-ready", "Bout", c.Bout, "Player", c.Name)
		}),
	})
}

func aboutCorner(round knockout.Round, player roster.ID, what func(old, now knockout.Corner) message.Message) func(before, after *knockout.Bracket) message.Message {
	return func(before, after *knockout.Bracket) message.Message {
		old, _ := before.Corner(round, player)
		now, _ := after.Corner(round, player)
		return what(old, now)
	}
}
